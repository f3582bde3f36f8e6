#!/usr/bin/env python3
"""Sets up whatever is missing and runs every check.

Any arguments go to pytest, which runs from the root of the repository.
"""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import bootstrap

SOURCES = "game", "agents", "assets_gen", "app"
LINTERS = (
    ["ruff", "check", "."],
    ["ruff", "format", "--check", "."],
    ["mypy"],
    ["mypy", "--platform", "win32"],
    ["mypy", "--platform", "darwin"],
    ["mypy", "scripts"],
    ["lint-imports"],
    ["biome", "ci", "--error-on-warnings"],
    ["tsc"],
)


def lint(environment: bootstrap.Environment, step: list[str]) -> tuple[int, bytes]:
    # A cache for each platform, or each run of mypy would undo the last one's.
    platform = step[-1] if "--platform" in step else "here"
    folders = environment.programs, environment.root / "node_modules" / ".bin"
    done = subprocess.run(
        [shutil.which(step[0], path=os.pathsep.join(map(str, folders))) or step[0], *step[1:]],
        cwd=environment.root,
        env=os.environ | {"MYPY_CACHE_DIR": f".mypy_cache/{platform}"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    return done.returncode, done.stdout


def install_browser_linters(environment: bootstrap.Environment) -> None:
    """package.json pins them, so no lock file is kept: it would hold a registry's address."""
    npm = shutil.which("npm")
    if not npm:
        raise bootstrap.SetupError(
            "The browser code is checked by tools from npm; install Node.js."
        )
    quiet = "--no-package-lock", "--no-audit", "--no-fund", "--prefer-offline", "--loglevel=error"
    if bootstrap.run([npm, "install", *quiet], cwd=environment.root):
        raise bootstrap.SetupError("npm could not install the checks for the browser code.")


def main(arguments: list[str]) -> int:
    environment = bootstrap.prepare(["window", "sound", "tests"], extras=["dev"])
    install_browser_linters(environment)
    failed = []
    with ThreadPoolExecutor(2) as pool:
        for step, (status, output) in zip(
            LINTERS, pool.map(partial(lint, environment), LINTERS), strict=True
        ):
            print(f"\n==> {' '.join(step)}", flush=True)
            sys.stdout.buffer.write(output)
            if status:
                failed.append(" ".join(step))
    # The tests start hundreds of processes, which may not be allowed to cache bytecode themselves.
    compiling = [str(environment.python), "-m", "compileall", "-qq", *SOURCES]
    bootstrap.run(compiling, cwd=environment.root)
    step = ["pytest", "--numprocesses=auto", *arguments]
    print(f"\n==> {' '.join(step)}", flush=True)
    if bootstrap.run([str(environment.programs / step[0]), *step[1:]], cwd=environment.root):
        failed.append(" ".join(step))
    print(f"\nFailed: {'; '.join(failed)}" if failed else "\nEvery check holds.")
    return 1 if failed else 0


if __name__ == "__main__":
    bootstrap.exit_with(main)
