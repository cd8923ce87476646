"""Tables of expressions, heap games and game graphs."""

import json
from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from html import escape
from itertools import product
from typing import Any

from ._games import Expression, ask, evaluate
from ._players import Outcome

_MOST_SHOWN = 200


@dataclass(frozen=True)
class Table:
    """Rows with named columns. `pandas.DataFrame(table.records)` takes them as they are."""

    records: list[dict[str, Any]]

    def __iter__(self) -> Iterator[dict[str, Any]]:
        return iter(self.records)

    def __len__(self) -> int:
        return len(self.records)

    def _repr_html_(self) -> str:
        def row(tag: str, cells: Iterable[object]) -> str:
            texts = ("–" if cell is None else escape(str(cell)) for cell in cells)
            return f"<tr>{''.join(f'<{tag}>{text}</{tag}>' for text in texts)}</tr>"

        shown = self.records[:_MOST_SHOWN]
        rows = [row("th", shown[0]), *(row("td", record.values()) for record in shown)] if shown else []
        more = f"<p>and {len(self) - len(shown)} more rows</p>" if len(self) > len(shown) else ""
        return f"<table>{''.join(rows)}</table>{more}"


@dataclass(frozen=True)
class Heaps(Table):
    """Each heap's outcome and nim value. The period is its start and length, if one is proved."""

    values: list[int] | None
    outcomes: str
    period: tuple[int, int] | None


def table(expression: str, /, **ranges: Iterable[object]) -> Table:
    """An expression's `value` for each choice from the ranges. Where it has none, `error` says why."""
    if ranges.keys() & {"value", "error"}:
        raise ValueError("value and error are the names of columns, so no range may have them")
    records: list[dict[str, Any]] = []
    for choice in product(*ranges.values()):
        names = dict(zip(ranges, choice, strict=True))
        try:
            records.append({**names, "value": evaluate(expression, **names), "error": None})
        except (ValueError, OverflowError) as error:
            records.append({**names, "value": None, "error": str(error)})
    if records and all(record["error"] for record in records):
        raise ValueError(records[0]["error"])
    if not any(record["error"] for record in records):
        for record in records:
            del record["error"]
    return Table(records)


def heaps(rule: str | Expression, to: int = 30, *, misere: bool = False) -> Heaps:
    """Heaps 0 to `to` under a rule such as "kayles", "subtraction([1,3,4])" or "0.77"."""
    data = json.loads(ask("heaps", str(rule), {}, to=to, misere=misere))
    values, outcomes, period = data["values"], data["outcomes"], data["period"]
    records = [
        {"heap": heap, "outcome": Outcome(outcome), "nim_value": values and values[heap]}
        for heap, outcome in enumerate(outcomes)
    ]
    return Heaps(records, values, outcomes, period and (period["start"], period["length"]))


def graph(moves: Mapping[Any, Iterable[Hashable]] | Any, *, misere: bool = False) -> Table:
    """Label a game from its moves: a dict from each position to its options, or a networkx DiGraph."""
    if hasattr(moves, "is_directed") and not moves.is_directed():
        raise ValueError("moves have a direction, so this needs a DiGraph")
    numbers: dict[Hashable, int] = {node: number for number, node in enumerate(moves)}
    if any(isinstance(moves[node], str) for node in moves):
        raise TypeError("the options of a position are a list, and no string")
    listed = {numbers[node]: [str(numbers.setdefault(it, len(numbers))) for it in moves[node]] for node in moves}
    if not listed:
        return Table([])
    nodes, labels = list(numbers), json.loads(ask("graph", json.dumps(listed), {}, misere=misere))["nodes"]
    return Table(
        [
            {
                "name": nodes[int(label["name"])],
                "outcome": Outcome(label["outcome"]),
                "nim_value": label["nim_value"],
                "winning_moves": [nodes[int(it)] for it in label["winning_moves"]],
            }
            for label in sorted(labels, key=lambda label: int(label["name"]))
        ]
    )
