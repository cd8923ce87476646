"""Finds circles among the entries of each folder. A subfolder is one entry, with the imports of all its files."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path

from .sources import Import

# For each entry, the entries of the same folder that it imports, and the imports that do so.
Graph = dict[Path, dict[Path, list[Import]]]


def place(file: Path) -> Path:
    """In Rust, x.rs beside a folder x is that folder's mod.rs."""
    folder = file.with_suffix("")
    return folder / "mod.rs" if file.suffix == ".rs" and any(folder.rglob("*.rs")) else file


def between_entries(imports: Iterable[Import]) -> Graph:
    graph: Graph = defaultdict(lambda: defaultdict(list))
    for each in sorted(set(imports)):
        source, target = place(each.source).parts, place(each.target).parts
        if source != target:
            depth = next(depth for depth, (a, b) in enumerate(zip(source, target), 1) if a != b)
            graph[Path(*source[:depth])][Path(*target[:depth])].append(each)
    return graph


def shortest_circle(graph: Graph, start: Path) -> list[Path] | None:
    seen, paths = {start}, deque([[start]])
    while paths:
        path = paths.popleft()
        for entry in graph.get(path[-1], {}):
            if entry == start:
                return [*path, start]
            if entry not in seen:
                seen.add(entry)
                paths.append([*path, entry])
    return None


def describe(imports: Iterable[Import], root: Path) -> Iterator[str]:
    """The shortest circle through each entry that is on one, with the first import of each step."""
    graph, shown = between_entries(imports), set()
    for start in sorted(graph):
        circle = shortest_circle(graph, start)
        if circle is None or frozenset(circle) in shown:
            continue
        shown.add(frozenset(circle))
        names = " -> ".join(entry.name + "/" * entry.is_dir() for entry in circle)
        lines = [f"A circle in {start.parent.relative_to(root).as_posix()}: {names}"]
        for source, target in pairwise(circle):
            first, *others = graph[source][target]
            lines.append(
                f"  {first.source.relative_to(root).as_posix()}:{first.line} imports {first.name}"
                f" from {first.target.relative_to(start.parent).as_posix()}"
                + (f" (and {len(others)} more)" if others else "")
            )
        yield "\n".join(lines)
