"""One census, or one shard of it, ready to run in any process."""

import importlib
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from operator import length_hint
from pathlib import Path
from typing import Any

from . import _core
from ._limits import Bounds
from ._position import Position
from ._progress import progress
from ._ruleset import Ruleset

# A resumed census checks that a ruleset in Python still has the same moves, in a sample of positions: all
# of the first ones, and then some at regular steps. Stored files depend on both numbers, so neither may change.
_FIRST_SAMPLED = 256
_SAMPLED_EVERY = 61

Item = tuple[_core.Board | str | bytes, str | None]


def _built_in(items: Iterable[Any]) -> Iterator[Item]:
    for item in items:
        if hasattr(item, "edges"):
            item = importlib.import_module("networkx").to_graph6_bytes(item)
        if isinstance(item, Position):
            # The name of a defined function's call does not say what the position is.
            board = item._handle.unnamed() if isinstance(item._handle, _core.Board) else str(item)
            yield board, str(board)
        elif not isinstance(item, str | bytes):
            raise TypeError(f"expected a Position, a line or a networkx graph, but this is {type(item).__name__}")
        else:
            yield item, None


def _foreign(rules: Ruleset, items: Iterable[Any]) -> Iterator[Item]:
    for index, item in enumerate(items):
        state = item.state if isinstance(item, Position) else item
        if state is None and item is not None:
            raise TypeError(f"{item} is no single position of {type(rules).__name__}")
        identity: list[object] = [rules._text(state)]
        if index < _FIRST_SAMPLED or index % _SAMPLED_EVERY == 0:
            identity += [sorted(map(rules._text, rules._options(state, is_left))) for is_left in (True, False)]
        yield _core.position(rules, state), json.dumps(identity)


@dataclass(frozen=True)
class Plan:
    """The arguments of a census."""

    ruleset: str | Ruleset
    size: Any
    positions: Iterable[Any] | None
    where: str | None
    values: bool
    shard: tuple[int, int] | None
    bounds: Bounds

    def question(self) -> _core.Question:
        """What the census asks, checked."""
        name, size = self.ruleset, self.size
        if isinstance(name, str) and isinstance(size, tuple | list):
            size = "x".join(map(str, size))
        question = {
            "ruleset": name if isinstance(name, str) else type(name).__name__,
            "size": None if size is None else str(size),
            "where": self.where,
            "values": self.values,
            "shard": self.shard,
        }
        return _core.Question(json.dumps(question), not isinstance(name, str))

    def run(self, out: Path | None, *, is_shown: bool = False) -> str:
        """Run or resume it, and give its summary as JSON. With a finished file, this only checks the input."""
        rules, given, question = self.ruleset, self.positions, self.question()
        if given is None:
            given = () if isinstance(rules, str) else rules.positions(self.size)
        items = _built_in(given) if isinstance(rules, str) else _foreign(rules, given)
        with progress(question.fillings() or length_hint(given) or None, "positions") as show:
            return question.answer(items, out, self.bounds, show if is_shown else lambda _: None)
