// As much of Pyodide as the page uses. It is fetched only when a site is exported.

declare module "*/pyodide.mjs" {
  export function loadPyodide(options: { indexURL: string }): Promise<{
    unpackArchive(archive: ArrayBuffer, format: "zip"): void;
    pyimport(module: string): {
      Page(seed: string | undefined, tabSeed: string | undefined, storage: object, calm: boolean): Page;
    };
  }>;

  /** That of `page.py`. */
  export type Page = {
    press(control: string): void;
    restart(): void;
    follow(): boolean;
    frame(seconds: number): string;
  };
}
