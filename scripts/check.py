#!/usr/bin/env python3
"""Sets up whatever is missing and runs every check.

Any arguments go to pytest, which runs from the root of the repository.
"""

import bootstrap

LINTERS = (
    ["ruff", "check", "."],
    ["ruff", "format", "--check", "."],
    ["mypy"],
    ["mypy", "--platform", "win32"],
    ["mypy", "--platform", "darwin"],
    ["mypy", "scripts"],
    ["lint-imports"],
)


def main(arguments: list[str]) -> int:
    environment = bootstrap.prepare(["window", "sound", "tests"], extras=["dev"])
    failed = []
    for program, *options in (*LINTERS, ["pytest", "--numprocesses=auto", *arguments]):
        step = " ".join([program, *options])
        print(f"\n==> {step}", flush=True)
        if bootstrap.run([str(environment.programs / program), *options], cwd=environment.root):
            failed.append(step)
    print(f"\nFailed: {'; '.join(failed)}" if failed else "\nEvery check holds.")
    return 1 if failed else 0


if __name__ == "__main__":
    bootstrap.exit_with(main)
