"""One census, or one shard of it, ready to run in any process."""

import json
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from . import _core
from ._limits import Bounds
from ._position import Position
from ._ruleset import Ruleset

# A file knows a ruleset in Python by the moves of so many first positions, and of one in so many after.
# Stored files depend on both numbers.
_FIRST_SAMPLED = 256
_SAMPLED_EVERY = 61

Item = tuple[_core.Board | str, str | None]


def _built_in(item: str | Position) -> Item:
    if not isinstance(item, str | Position):
        raise TypeError(f"expected a Position or a line of text, but this is {type(item).__name__}")
    return (item._handle, str(item)) if isinstance(item, Position) else (item.strip(), None)


def _foreign(rules: Ruleset, states: Iterable[Hashable]) -> Iterator[Item]:
    for index, state in enumerate(states):
        identity: list[object] = [rules.spelling(state)]
        if index < _FIRST_SAMPLED or index % _SAMPLED_EVERY == 0:
            identity += [sorted(map(rules.spelling, rules._options(state, is_left))) for is_left in (True, False)]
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

    def run(self, out: Path | None) -> str:
        """Run or resume it, and give its summary as JSON. With a finished file, this only checks the input."""
        rules, given = self.ruleset, self.positions
        if isinstance(rules, str):
            items: Iterator[Item] = map(_built_in, () if given is None else given)
        else:
            items = _foreign(rules, rules.positions(self.size) if given is None else given)
        return self.question().answer(items, out, self.bounds)
