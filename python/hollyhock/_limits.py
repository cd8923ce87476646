"""What the work in hand may use, and what it keeps."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from numbers import Integral, Real

from . import _core

Bounds = tuple[int | None, int | None, float | None]
bounds: ContextVar[Bounds] = ContextVar("bounds", default=(None, None, None))
memory: ContextVar[_core.Memory | None] = ContextVar("memory", default=None)


@contextmanager
def limits(*, threads: int | None = None, memory: int | None = None, timeout: float | None = None) -> Iterator[None]:
    """Limit each call within a `with` block to so many threads, bytes and seconds.

    By default a call has every core, three quarters of the machine's memory, and any time.
    In a census, the seconds are for each position.
    """
    given: list[tuple[object, type, str]] = [
        (threads, Integral, "threads is an int"),
        (memory, Real, "memory is a number of bytes"),
        (timeout, Real, "timeout is a number of seconds"),
    ]
    for limit, kind, rule in given:
        if limit is not None and not isinstance(limit, kind):
            raise TypeError(f"{rule}, but this is {limit!r}")
    if any(limit is not None and not limit > 0 for limit in (threads, memory, timeout)):
        raise ValueError("a limit must be positive")
    outer = bounds.get()
    token = bounds.set((threads or outer[0], int(min(memory, 2**62)) if memory else outer[1], timeout or outer[2]))
    try:
        yield
    finally:
        bounds.reset(token)


@contextmanager
def remembering() -> Iterator[None]:
    """Have the calls within a `with` block share their tables, so that no position is solved twice.

    The rules of a `Ruleset` must not change within the block. The tables are freed at its end, when
    the limits change, and when they fill a quarter of the memory limit.
    """
    token = memory.set(memory.get() or _core.Memory())
    try:
        yield
    finally:
        memory.reset(token)
