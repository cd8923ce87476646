"""Rulesets that are written in Python."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable
from typing import Any

from . import _core
from ._games import Position
from ._players import LEFT, RIGHT, Player


class Ruleset(ABC):
    """A game of your own. Its positions are any hashable objects, and only `moves` is required."""

    @abstractmethod
    def moves(self, position: Any, player: Player, /) -> Iterable[Hashable]:
        """The positions that a player can move to."""

    def components(self, position: Any, /) -> Iterable[Hashable] | None:
        """Independent positions whose sum has exactly the moves of this one, or None."""
        return None

    def positions(self, size: Any, /) -> Iterable[Hashable]:
        """The positions of a census, always in the same order."""
        raise NotImplementedError(f"a census needs {type(self).__name__}.positions(size)")

    def spelling(self, position: Any, /) -> str:
        """The position as text."""
        return f"{type(self).__name__}({position!r})"

    def position(self, position: Hashable, /) -> Position:
        """A position to solve, explain, or add to any other."""
        return Position._of(_core.position(self, position), (Ruleset.position, (self, position)))

    def _options(self, position: Hashable, is_left: bool) -> Iterable[Hashable]:
        return self.moves(position, LEFT if is_left else RIGHT)

    def _parts(self, position: Hashable) -> list[Hashable] | None:
        found = self.components(position)
        parts = [position] if found is None else list(found)
        return None if parts == [position] else parts


Ruleset.__module__ = Ruleset.position.__module__ = "hollyhock"
