from collections.abc import Callable, Hashable, Iterator, Sequence
from pathlib import Path
from typing import Any, Self, TypeAlias, final

__all__ = [
    "VERSION",
    "Board",
    "Lines",
    "Memory",
    "Pace",
    "Question",
    "Value",
    "Written",
    "ask",
    "assemble",
    "command",
    "has_dropped_values",
    "lay_out",
    "merge",
    "position",
    "rulesets",
    "trimmed",
]

VERSION: str

_Bounds: TypeAlias = tuple[int | None, int | None, float | None]
_Node: TypeAlias = tuple[str, object, list[int]]

@final
class Value:
    def number(self) -> str | None: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Board:
    def nodes(self) -> list[_Node]: ...
    def unnamed(self) -> Board: ...
    def terms(self) -> list[Board] | None: ...
    def state(self) -> Any: ...

@final
class Written:
    def __new__(cls, text: str) -> Self: ...

@final
class Pace:
    def __new__(cls) -> Self: ...
    def line(self, done: int, total: int | None, things: str) -> str | None: ...

@final
class Memory:
    def __new__(cls) -> Self: ...

@final
class Lines:
    def __new__(cls, path: Path) -> Self: ...
    def __iter__(self) -> Self: ...
    def __next__(self) -> str: ...

@final
class Question:
    def __new__(cls, json: str, is_foreign: bool) -> Self: ...
    def answer(
        self,
        items: Iterator[tuple[Board | str | bytes, str | None]],
        out: Path | None,
        bounds: _Bounds,
        show: Callable[[int], None],
    ) -> str: ...
    def fillings(self) -> int | None: ...
    def is_answered_in(self, path: Path) -> bool: ...

def ask(
    asked: tuple[str, str, str],
    names: dict[str, object],
    formats: Sequence[str],
    is_typed: bool,
    bounds: _Bounds,
    memory: Memory | None,
) -> tuple[list[Any], list[str]]: ...
def lay_out(rows: Sequence[Sequence[str]]) -> str: ...
def position(rules: object, state: Hashable) -> Board: ...
def has_dropped_values() -> bool: ...
def assemble(nodes: Sequence[_Node]) -> Board: ...
def trimmed(line: str | bytes) -> str: ...
def merge(paths: Sequence[Path], out: Path | None) -> str: ...
def rulesets() -> list[tuple[str, str, bool]]: ...
def command(arguments: Sequence[str], launcher: Sequence[str]) -> int: ...
