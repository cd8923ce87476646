"""The project's source files, and the record of one import between two of them."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, order=True)
class Import:
    source: Path
    line: int
    name: str
    target: Path


def files(root: Path, *suffixes: str) -> Iterator[Path]:
    """The files with these suffixes, leaving out hidden folders, builds and installed packages."""
    for folder, folders, names in os.walk(root):
        folders[:] = sorted(
            name
            for name in folders
            if name not in ("target", "node_modules")
            and not name.startswith(".")
            and not Path(folder, name, "pyvenv.cfg").exists()
        )
        yield from (Path(folder, name) for name in sorted(names) if name.endswith(suffixes))
