"""Values and positions, and how they pass to the engine and back."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from html import escape
from numbers import Rational
from typing import Any, Self

from . import _core
from ._limits import bounds
from ._players import Outcome, Player

Number = int | Fraction
_PICKLE_VERSION = 1


def ask(kind: str, text: str, names: Mapping[str, object], **settings: object) -> Any:
    """Put one question to the engine."""
    given = {name: _to_engine(item) for name, item in names.items()}
    return _from_engine(_core.ask(kind, text, given, json.dumps(settings), bounds.get()))


def _to_engine(item: object) -> object:
    if isinstance(item, Game | Position):
        return item._handle
    if isinstance(item, Expression | Outcome):
        return _core.Written(str(item))
    if isinstance(item, str | bool):
        return item
    if isinstance(item, Rational):
        # Decimal, unlike str, writes integers of any length.
        return _core.Written(f"{Decimal(int(item.numerator))}/{Decimal(int(item.denominator))}")
    if isinstance(item, Iterable) and not isinstance(item, Mapping | bytes):
        return [_to_engine(inner) for inner in item]
    raise TypeError(f"expected a game, an int, a Fraction, a string or a list, but this is {type(item).__name__}")


def _from_engine(item: Any) -> Any:
    if isinstance(item, _core.Value):
        return Game._of(item)
    if isinstance(item, _core.Board):
        return Position._of(item)
    if isinstance(item, _core.Written):
        return Expression(str(item))
    if isinstance(item, tuple):
        return Outcome(item[0])
    return [_from_engine(inner) for inner in item] if isinstance(item, list) else item


def plain(item: Any) -> Any:
    """An answer, with its numbers as int or Fraction."""
    if isinstance(item, list):
        return [plain(inner) for inner in item]
    text = item._handle.number() if isinstance(item, Game) else None
    if text is None:
        return item
    number = Fraction(*(int(Decimal(part)) for part in text.split("/")))
    return number.numerator if number.denominator == 1 else number


def evaluate(text: str, /, **names: object) -> Any:
    """The answer to any text of the command's language, in which the keywords are defined."""
    return plain(ask("value", text, names))


def _restore(version: int, kind: str, text: str, names: dict[str, object]) -> Game | Position:
    """Open a pickle. Pickles name this function, so it stays here."""
    if version != _PICKLE_VERSION:
        raise ValueError(f"this pickle has version {version}, which needs a later release of hollyhock")
    return Game(text) if kind == "game" else Position(text, **names)


@dataclass(frozen=True)
class Expression:
    """A graph, a heap rule or anything else of the language that has no class here, as its text."""

    text: str

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, repr=False)
class Drawing:
    """A picture, which a notebook shows."""

    svg: str
    tikz: str

    def _repr_svg_(self) -> str:
        return self.svg


class _Ordered:
    """What values and positions share. Games may be confused, so that neither is greater."""

    def _holds(self, relation: str, other: object) -> bool:
        if not isinstance(other, _Ordered | Rational):
            return NotImplemented  # type: ignore[no-any-return]
        return bool(ask("value", f"a {relation} b", {"a": self, "b": other}))

    def __lt__(self, other: Game | Position | Number) -> bool:
        return self._holds("<", other)

    def __le__(self, other: Game | Position | Number) -> bool:
        return self._holds("<=", other)

    def __gt__(self, other: Game | Position | Number) -> bool:
        return self._holds(">", other)

    def __ge__(self, other: Game | Position | Number) -> bool:
        return self._holds(">=", other)

    def is_confused_with(self, other: Game | Position | Number) -> bool:
        """Whether the first player wins the difference."""
        return not (self <= other or self >= other)

    @property
    def outcome(self) -> Outcome:
        """Who wins under normal play."""
        return Outcome(evaluate("outcome(g)", g=self))

    def draw(self, view: str = "position") -> Drawing:
        """A picture of the "position", its "tree" or its "thermograph"."""
        return Drawing(*ask("draw", "g", {"g": self}, view=view))

    @property
    def thermograph(self) -> Drawing:
        """The thermograph, with the scaffolds of the options."""
        return self.draw("thermograph")

    def _derive(self, text: str, **others: object) -> Self:
        raise NotImplementedError

    def _combine(self, text: str, other: object) -> Self:
        if not isinstance(other, Game | Rational | type(self)):
            return NotImplemented  # type: ignore[no-any-return]
        return self._derive(text, b=other)

    def __add__(self, other: Self | Game | Number) -> Self:
        return self._combine("a + b", other)

    def __radd__(self, other: Game | Number) -> Self:
        return self._combine("b + a", other)

    def __sub__(self, other: Self | Game | Number) -> Self:
        return self._combine("a - b", other)

    def __rsub__(self, other: Game | Number) -> Self:
        return self._combine("b - a", other)

    def __mul__(self, count: Number) -> Self:
        return self._combine("b * a", count)

    __rmul__ = __mul__

    def __neg__(self) -> Self:
        return self._derive("-a")


class Game(_Ordered):
    """A value, from text such as "{2|-1}", an int, a Fraction or a position.

    A number is equal to its int or Fraction, and has the same hash.
    """

    _handle: _core.Value

    def __init__(self, source: str | Number | Game | Position = 0) -> None:
        text, names = (source, {}) if isinstance(source, str) else ("g", {"g": source})
        game = ask("value", text, names)
        if not isinstance(game, Game):
            raise ValueError(f"{source!r} is no game")  # noqa: TRY004
        self._handle = game._handle

    @classmethod
    def _of(cls, handle: _core.Value) -> Self:
        game = cls.__new__(cls)
        game._handle = handle
        return game

    @classmethod
    def from_options(cls, left: Iterable[Game | Number], right: Iterable[Game | Number]) -> Self:
        """The value of the game with these options."""
        return cls._of(ask("value", "{a | b}", {"a": left, "b": right})._handle)

    def _derive(self, text: str, **others: object) -> Self:
        return self._of(ask("value", text, {"a": self, **others})._handle)

    def __str__(self) -> str:
        return str(self._handle)

    def __repr__(self) -> str:
        return f"Game({str(self)!r})"

    def _repr_latex_(self) -> str:
        return f"${ask('latex', 'g', {'g': self})}$"

    def __reduce__(self) -> tuple[object, ...]:
        return _restore, (_PICKLE_VERSION, "game", str(self), {})

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Game):
            return self._handle == other._handle
        return self.number == other if isinstance(other, Rational | float) else NotImplemented

    def __hash__(self) -> int:
        number = self.number
        return hash(self._handle if number is None else number)

    def __bool__(self) -> bool:
        return self != 0

    def __int__(self) -> int:
        if not isinstance(number := self.number, int):
            raise ValueError(f"{self} is no integer")  # noqa: TRY004
        return number

    def _measure(self, function: str) -> Number:
        number: Number = evaluate(f"{function}(g)", g=self)
        return number

    @property
    def number(self) -> Number | None:
        """The int or Fraction that this is, if any."""
        number = plain(self)
        return None if number is self else number

    @property
    def temperature(self) -> Number:
        """The tax at which the game freezes."""
        return self._measure("temperature")

    @property
    def mean(self) -> Number:
        """What each of many copies is worth."""
        return self._measure("mean")

    @property
    def birthday(self) -> int:
        """The height of the canonical form."""
        return int(self._measure("birthday"))

    @property
    def atomic_weight(self) -> Game:
        """About how many ups an all-small game is worth."""
        return self._derive("atomic_weight(a)")

    def stop(self, player: Player) -> Number:
        """The number that play reaches if this player starts."""
        return self._measure(f"{Player(player)}_stop")

    def options(self, player: Player) -> list[Game]:
        """A player's options in the canonical form."""
        return list(ask("value", f"{Player(player)}_options(g)", {"g": self}))

    def cool(self, tax: Game | Number) -> Game:
        """The game with a tax on every move."""
        return self._derive("cool(a, b)", b=tax)

    def heat(self, bonus: Game | Number) -> Game:
        """The game with a bonus for every move."""
        return self._derive("heat(a, b)", b=bonus)


class Position(_Ordered):
    """A position with its real moves, from text in which the keywords are defined.

    It is solved only when asked. `==` compares values, as it does in the command.
    """

    _handle: _core.Board | _core.Value
    # How to build it again, where its text would not read back.
    _recipe: tuple[Any, ...] | None = None

    def __init__(self, text: str, /, **names: object) -> None:
        position = ask("position", text, names)
        if not isinstance(position, Position | Game):
            raise ValueError(f"{text!r} is no position that has a value")  # noqa: TRY004
        self._handle = position._handle
        if self._is_foreign:
            self._recipe = _restore, (_PICKLE_VERSION, "position", text, names)

    @classmethod
    def _of(cls, handle: _core.Board, recipe: tuple[Any, ...] | None = None) -> Self:
        position = cls.__new__(cls)
        position._handle, position._recipe = handle, recipe
        return position

    @property
    def _is_foreign(self) -> bool:
        return isinstance(self._handle, _core.Board) and self._handle.is_foreign

    def _derive(self, text: str, **others: object) -> Self:
        return type(self)(text, a=self, **others)

    def __str__(self) -> str:
        return str(self._handle)

    def __repr__(self) -> str:
        return f"Position({str(self)!r})"

    def _repr_html_(self) -> str:
        """The picture, unless that is too large, or takes long because it is a tree with values."""
        token = bounds.set((1, None, 1.0))
        try:
            return self.draw().svg
        except (OverflowError, TimeoutError):
            return f"<code>{escape(str(self))}</code>"
        finally:
            bounds.reset(token)

    def __reduce__(self) -> tuple[Any, ...]:
        return self._recipe or (_restore, (_PICKLE_VERSION, "position", str(self), {}))

    def __eq__(self, other: object) -> bool:
        return self._holds("==", other)

    def __hash__(self) -> int:
        return hash(self.value)

    @cached_property
    def value(self) -> Game:
        """The canonical form."""
        return Game(self)

    def moves(self, player: Player, most: int = 100_000) -> list[tuple[str, Position]]:
        """A player's first moves: the words of each, and the position that it leaves."""
        moves = ask("moves", "g", {"g": self}, left=Player(player) is Player.LEFT, moves=most)
        for index, (_, position) in enumerate(moves if self._is_foreign else []):
            position._recipe = _restore_move, (self, str(player), index)
        return [(words, position) for words, position in moves]


def _restore_move(before: Position, player: str, index: int) -> Position:
    """Open the pickle of what a move leaves. Pickles name this function, so it stays here."""
    return before.moves(Player(player), index + 1)[index][1]
