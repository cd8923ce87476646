"""The limits of the work in hand."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Bounds = tuple[int | None, int | None, float | None]
bounds: ContextVar[Bounds] = ContextVar("bounds", default=(None, None, None))


@contextmanager
def limits(*, threads: int | None = None, memory: int | None = None, timeout: float | None = None) -> Iterator[None]:
    """Limit each call within a `with` block to so many threads, bytes and seconds."""
    if any(limit is not None and not limit > 0 for limit in (threads, memory, timeout)):
        raise ValueError("a limit must be positive")
    outer = bounds.get()
    token = bounds.set((threads or outer[0], int(memory) if memory else outer[1], timeout or outer[2]))
    try:
        yield
    finally:
        bounds.reset(token)
