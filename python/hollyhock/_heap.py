"""Handing freed memory back to the system.

The GNU C library keeps small blocks for reuse, and values are made of those. So it is asked to let
them go after a full garbage collection, if any value has been dropped.
"""

import gc

from . import _core

_OLDEST_GENERATION = 2


def trim_after_collections() -> None:
    """Start doing so, if this system needs it."""
    try:
        import ctypes

        trim = ctypes.CDLL("libc.so.6").malloc_trim
    except (ImportError, OSError, AttributeError):
        return

    def collected(phase: str, details: dict[str, int]) -> None:
        if phase == "stop" and details["generation"] == _OLDEST_GENERATION and _core.has_dropped_values():
            trim(ctypes.c_size_t(0))

    gc.callbacks.append(collected)
