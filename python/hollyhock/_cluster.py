"""The shards of a census on a Dask cluster."""

import gzip
import importlib
import io
import pickle
import re
import shutil
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from . import _core
from ._plan import Plan
from ._progress import progress

_LEAST_SHARDS = 16
_SHARDS_A_THREAD = 4


def _run_shard(pickled: bytes, shard: tuple[int, int]) -> bytes:
    """The compressed file of a shard, from a worker that may share no disk with the client.

    The plan is opened here, so that a module which the worker lacks is an error. Dask would wait for ever.
    """
    plan, worker = pickle.loads(pickled), importlib.import_module("distributed").get_worker()
    threads, memory, seconds = plan.bounds
    # Dask pauses a worker at 80% of its memory.
    share = (worker.memory_manager.memory_limit or 0) * 3 // 4 // worker.state.nthreads
    plan = replace(plan, shard=shard, bounds=(threads or 1, memory or share or None, seconds))
    with TemporaryDirectory(dir=worker.local_directory) as folder:
        plan.run(path := Path(folder, "shard"))
        with path.open("rb") as rows, gzip.open(packed := io.BytesIO(), "wb", compresslevel=1) as packer:
            shutil.copyfileobj(rows, packer)
    return packed.getvalue()


def _gather(plan: Plan, client: Any, shards: int | None, folder: Path) -> list[Path]:
    """Fill a folder with all the shards, keeping those of an earlier run. A file is there whole, or not at all."""
    found = (re.fullmatch(r"(\d+)-of-(\d+)\.jsonl", path.name) for path in folder.iterdir())
    if earlier := next(filter(None, found), None):
        shards = int(earlier[2])
        # This checks that the earlier run had the same question and input. The merge checks the other shards.
        replace(plan, shard=(int(earlier[1]), shards)).run(folder / earlier[0])
    shards = shards or max(_LEAST_SHARDS, _SHARDS_A_THREAD * sum(client.nthreads().values()))
    files = [folder / f"{shard}-of-{shards}.jsonl" for shard in range(1, shards + 1)]
    pickled = importlib.import_module("cloudpickle").dumps(plan)
    # As a task's result, a long list of positions goes to each worker once, and survives the loss of any.
    sent = client.submit(bytes, pickled, pure=False)
    wanted = {
        client.submit(_run_shard, sent, (shard, shards), pure=False): path
        for shard, path in enumerate(files, 1)
        if not path.exists()
    }
    try:
        with progress(shards, "shards") as show:
            show(shards - len(wanted))
            for future in importlib.import_module("distributed").as_completed(list(wanted)):
                with gzip.open(io.BytesIO(future.result())) as rows, (folder / "arriving").open("wb") as file:
                    shutil.copyfileobj(rows, file)
                (folder / "arriving").replace(wanted.pop(future))
                show(shards - len(wanted))
    finally:
        client.cancel(list(wanted))
    return files


def run_on_cluster(plan: Plan, client: Any, shards: int | None, out: Path | None) -> str:
    """Run or resume a census, and give its summary as JSON."""
    if not hasattr(client, "submit"):
        raise TypeError("client is a Dask Client; a cluster gives one by get_client()")
    question = plan.question()
    if plan.positions is not None:
        plan = replace(plan, positions=list(plan.positions))
    if out is None:
        with TemporaryDirectory() as temporary:
            return _core.merge(_gather(plan, client, shards, Path(temporary)), None)
    if question.is_answered_in(out):
        return plan.run(out)
    folder = out.with_name(out.name + ".shards")
    folder.mkdir(exist_ok=True)
    try:
        summary = _core.merge(files := _gather(plan, client, shards, folder), out)
        for path in files:
            path.unlink()
    finally:
        with suppress(OSError):
            folder.rmdir()
    return summary
