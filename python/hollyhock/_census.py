"""Censuses, on one machine or on a Dask cluster."""

import importlib
import json
import os
import pickle
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from . import _core
from ._games import Number, Position, evaluate
from ._limits import Bounds, bounds
from ._ruleset import Ruleset

FileName = str | os.PathLike[str]


@dataclass(frozen=True)
class Census:
    """The totals of a census. `hottest` is the text of a position, and its temperature."""

    positions: int
    distinct_values: int
    hottest: tuple[str, Number] | None
    rows: int
    out: Path | None

    def records(self) -> Iterator[dict[str, Any]]:
        """The rows, read from the file one at a time. `pandas.DataFrame` takes them as they are."""
        if self.out is None:
            raise ValueError("this census kept no rows; give it a file with out=")
        with self.out.open(encoding="utf-8") as lines:
            yield from (record for record in map(json.loads, lines) if "index" in record)


def _totals(summary: str, out: Path | None) -> Census:
    data = json.loads(summary)
    hottest = data["hottest"] and (data["hottest"]["position"], evaluate(data["hottest"]["temperature"]))
    return Census(data["positions"], data["distinct_values"], hottest, data["rows"], out)


@dataclass(frozen=True)
class _Plan:
    ruleset: str | Ruleset
    size: Any
    positions: Iterable[str | Position] | None
    where: str | None
    values: bool
    shard: tuple[int, int] | None
    bounds: Bounds

    def run(self, out: Path | None) -> str:
        rules, size = self.ruleset, self.size
        if isinstance(rules, str):
            name, given = rules, self.positions or ()
            size = "x".join(map(str, size)) if isinstance(size, tuple) else size
        else:
            name = type(rules).__name__
            given = map(rules.position, rules.positions(size) if self.positions is None else self.positions)
        size = None if size is None else str(size)
        question = {"ruleset": name, "size": size, "where": self.where, "values": self.values, "shard": self.shard}
        return _core.census(json.dumps(question), isinstance(rules, str), map(_item, given), out, self.bounds)


def _run_shard(pickled: bytes, shard: tuple[int, int]) -> bytes:
    """The file of a shard, from a worker that may share no disk with the client.

    The plan is opened here, so that a module which the worker lacks is an error. Dask would wait for ever.
    """
    with TemporaryDirectory() as folder:
        replace(pickle.loads(pickled), shard=shard).run(path := Path(folder, "shard"))
        return zlib.compress(path.read_bytes(), 1)


def _item(item: str | Position) -> _core.Board | str:
    return item._handle if isinstance(item, Position) and isinstance(item._handle, _core.Board) else str(item).strip()


def _on_cluster(plan: _Plan, client: Any, shards: int, out: Path | None) -> str:
    as_completed = importlib.import_module("distributed").as_completed
    if plan.positions is not None:
        plan = replace(plan, positions=list(plan.positions))
    pickled = importlib.import_module("cloudpickle").dumps(plan)
    with TemporaryDirectory(dir=out and out.parent) as folder:
        paths = {
            client.submit(_run_shard, pickled, (shard, shards), pure=False): Path(folder, str(shard))
            for shard in range(1, shards + 1)
        }
        files = list(paths.values())
        try:
            for future in as_completed(list(paths)):
                paths.pop(future).write_bytes(zlib.decompress(future.result()))
        finally:
            client.cancel(list(paths))
        return _core.merge(files, out)


def census(
    ruleset: str | Ruleset,
    size: Any = None,
    *,
    positions: Iterable[Any] | None = None,
    where: str | None = None,
    values: bool = False,
    out: FileName | None = None,
    shard: tuple[int, int] | None = None,
    client: Any = None,
    shards: int | None = None,
) -> Census:
    """Evaluate every position of a size, or these `positions`, as `hollyhock census` does.

    With a Dask `client`, so many `shards` run on its workers: by default four a thread, and at least 16.
    """
    if (size is None) == (positions is None):
        raise ValueError("give a size or positions, and not both")
    plan, path = _Plan(ruleset, size, positions, where, values, shard, bounds.get()), None if out is None else Path(out)
    if client is None:
        return _totals(plan.run(path), path)
    if shard is not None:
        raise ValueError("a cluster runs all the shards, so give a client or a shard, and not both")
    return _totals(_on_cluster(plan, client, shards or max(16, 4 * sum(client.nthreads().values())), path), path)


def merge_census(files: Iterable[FileName], out: FileName | None = None) -> Census:
    """Join all the shards of a census."""
    path = None if out is None else Path(out)
    return _totals(_core.merge([Path(file) for file in files], path), path)
