"""What values and positions share: order, sums and pictures."""

from __future__ import annotations

from dataclasses import dataclass
from numbers import Rational
from typing import TYPE_CHECKING, Any, Literal, Self

from ._engine import Handle, Held, Number, ask, request, whole
from ._players import Outcome

if TYPE_CHECKING:
    from ._game import Game
    from ._position import Position


@dataclass(frozen=True, repr=False)
class Drawing:
    """A picture, as the text of an SVG file and as TikZ. A notebook shows it."""

    svg: str
    tikz: str

    def __repr__(self) -> str:
        return "<Drawing: see its svg or tikz>"

    def _repr_svg_(self) -> str:
        return self.svg


class Ordered(Held):
    """Games are only partly ordered: two may be confused, so that neither is greater."""

    @classmethod
    def _of(cls, handle: Handle) -> Self:
        made = cls.__new__(cls)
        made._handle = handle
        return made

    def __str__(self) -> str:
        return str(self._handle)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"

    def __format__(self, layout: str) -> str:
        return format(str(self), layout)

    def _ask(self, text: str, **others: object) -> Any:
        return ask("value", text, {"a": self, **others})

    def _holds(self, relation: str, other: object) -> bool:
        if not isinstance(other, Ordered | Rational):
            return NotImplemented  # type: ignore[no-any-return]
        return bool(self._ask(f"a {relation} b", b=other))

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
        return bool(self._ask("a <> b", b=other))

    @property
    def outcome(self) -> Outcome:
        """Who wins under normal play."""
        return Outcome(self._ask("outcome(a)"))

    def draw(self, view: Literal["position", "tree", "thermograph"] = "position", depth: int | None = None) -> Drawing:
        """A picture of the position, of its thermograph, or of its tree to a depth."""
        if view not in ("position", "tree", "thermograph"):
            raise ValueError("a view is position, tree or thermograph")
        fields: dict[str, Any] = {"as": view, "depth": whole("depth", depth)}
        svg, tikz, _ = request("draw", "a", {"a": self}, "text", "latex", **fields)
        return Drawing(svg, tikz)

    @property
    def thermograph(self) -> Drawing:
        """A picture of the thermograph, with the scaffolds of the options."""
        return self.draw("thermograph")

    def _derive(self, text: str, **others: object) -> Self:
        raise NotImplementedError

    def _joins(self, other: object) -> bool:
        """Whether a sum with this other has this one's type."""
        raise NotImplementedError

    def _combine(self, text: str, other: object) -> Self:
        return self._derive(text, b=other) if self._joins(other) else NotImplemented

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

    def __pos__(self) -> Self:
        return self

    def __neg__(self) -> Self:
        return self._derive("-a")
