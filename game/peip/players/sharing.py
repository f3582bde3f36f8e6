"""Whether two players in this process could leave notes for each other."""

from contextlib import suppress
from dis import get_instructions
from enum import Enum
from functools import partial
from numbers import Number
from pathlib import PurePath
from types import BuiltinMethodType, FunctionType, MethodType, ModuleType, NoneType

_CONSTANT = NoneType, Number, str, bytes, range, Enum, PurePath
_CODE = type, ModuleType  # all in a process share these, whatever they are given


def shared_by(first: object, second: object) -> object | None:
    """Something changeable that both are or carry. It does not look inside an instance."""
    theirs = _changeable(second)
    return next((each for key, each in _changeable(first).items() if key in theirs), None)


def _changeable(player: object) -> dict[int, object]:
    found, met, reached = dict[int, object](), set[int](), [player]
    for each in reached:
        if id(each) in met or isinstance(each, _CONSTANT + _CODE):
            continue
        met.add(id(each))
        if isinstance(each, tuple | frozenset):
            reached += each
        elif isinstance(each, MethodType | BuiltinMethodType):
            reached.append(each.__self__)
        elif isinstance(each, partial):
            reached += each.func, each.args, *each.keywords.values()
        elif isinstance(each, FunctionType) and not _remembers(each):
            reached += each.__defaults__, *(each.__kwdefaults__ or {}).values()
            for cell in each.__closure__ or ():
                with suppress(ValueError):  # it has no value yet
                    reached.append(cell.cell_contents)
        else:
            found[id(each)] = each
    return found


def _remembers(function: FunctionType) -> bool:
    """In an attribute, or in a `nonlocal` variable."""
    assigned = {op.argval for op in get_instructions(function) if op.opname == "STORE_DEREF"}
    attributes = vars(function).keys() - {"__wrapped__"}
    return bool(attributes or assigned.intersection(function.__code__.co_freevars))
