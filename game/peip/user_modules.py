"""Import a user's own file or module. Only a child process does this."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType


def load_module(source: str, folder: str) -> ModuleType:
    """`source` is a `.py` file or a module's name. Its own imports are looked for in `folder`."""
    if folder:
        sys.path.insert(0, folder)
        sys.meta_path.append(_UnlistedFolder(Path(folder)))
    if not source.endswith(".py"):
        return import_module(source)
    stem = Path(source).stem
    taken = stem in sys.modules or stem in sys.stdlib_module_names
    spec = spec_from_file_location(f"{stem}_agent" if taken else stem, source)
    assert spec
    assert spec.loader
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


class _UnlistedFolder:
    """Finds modules by name in a folder that confinement does not let the usual finder list."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        candidates = self._folder / name / "__init__.py", self._folder / f"{name}.py"
        found = [file for file in candidates if path is None and file.is_file()]
        return spec_from_file_location(name, found[0]) if found else None
