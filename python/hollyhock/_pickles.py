"""The stored form of values and positions."""

from typing import Any

from . import _core
from ._engine import ask, wrap

_VERSION = 1


def stored(kind: str, data: object) -> tuple[object, ...]:
    """What `__reduce__` gives."""
    return restore, (_VERSION, kind, data)


def restore(version: int, kind: str, *data: Any) -> Any:
    """Open a pickle. Pickles name this function, so it stays here."""
    if version != _VERSION:
        raise ValueError(f"this pickle has version {version}, which needs a later release of hollyhock")
    if kind == "position":
        return wrap(_core.assemble(data[0]))
    return ask("value" if kind == "game" else "position", data[0], {})
