"""Who wins, how, and why."""

import json
from dataclasses import dataclass, field
from html import escape
from typing import Any, NamedTuple

from ._games import Game, Position, ask
from ._players import Outcome, Player


class Move(NamedTuple):
    """A move in words, and the text of the position that it leaves."""

    move: str
    position: str


@dataclass(frozen=True, repr=False)
class Solution:
    """A position's value, which misère play lacks, its outcome, and each player's winning moves."""

    value: Game | None
    outcome: Outcome | None
    winning_moves: dict[Player, list[Move]]
    more_winning_moves: dict[Player, bool]
    text: str
    latex: str

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return f"<pre>{escape(self.text)}</pre>"


@dataclass(frozen=True, repr=False)
class Explanation(Solution):
    """A solution with its argument, as the steps of the command's JSON."""

    steps: list[dict[str, Any]] = field(default_factory=list)


def _report(kind: str, position: str | Position | Game, **settings: object) -> tuple[Any, dict[str, Any]]:
    text, names = (position, {}) if isinstance(position, str) else ("position", {"position": position})
    written, words, latex = ask(kind, text, names, **settings)
    data = json.loads(written)
    moves, more = data.get("winning_moves") or {}, data.get("more_winning_moves") or {}
    value = None if data["value"] is None else ask("value", data["value"], {})
    return data, {
        "value": value if isinstance(value, Game) else None,
        "outcome": Outcome(data["outcome"]) if data.get("outcome") else None,
        "winning_moves": {side: [Move(it["move"], it["position"]) for it in moves.get(side, [])] for side in Player},
        "more_winning_moves": {side: bool(more.get(side)) for side in Player},
        "text": words,
        "latex": latex,
    }


def solve(position: str | Position | Game, *, misere: bool = False, moves: int | None = None) -> Solution:
    """Solve a position, and list up to so many winning moves for each player."""
    return Solution(**_report("solve", position, misere=misere, moves=moves)[1])


def explain(position: str | Position | Game, *, misere: bool = False, depth: int | None = None) -> Explanation:
    """Explain a position or an expression, and its parts and options so many levels down."""
    data, fields = _report("explain", position, misere=misere, depth=depth)
    return Explanation(**fields, steps=data["steps"])
