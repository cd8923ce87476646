"""The imports among JavaScript modules. A type that a JSDoc comment names is no import."""

import re
from collections.abc import Iterator
from pathlib import Path

from .sources import Import, files

# Comments and strings are matched too, so that the search steps over what they hold.
PIECE = re.compile(
    r"""(?:\bfrom|\bimport)\s*\(?\s*["'](?P<path>\.\.?/[^"'\n]+)["']
      | //[^\n]* | /\*.*?\*/ | \\. | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*' | `(?:\\.|[^`\\])*`""",
    re.VERBOSE | re.DOTALL,
)


def imports(root: Path) -> Iterator[Import]:
    for file in files(root, ".js", ".mjs"):
        text = file.read_text(encoding="utf-8")
        for piece in PIECE.finditer(text):
            if path := piece["path"]:
                yield Import(file, text.count("\n", 0, piece.start()) + 1, path, (file.parent / path).resolve())
