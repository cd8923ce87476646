"""The imports within Python packages, those in functions too. One under `if TYPE_CHECKING` never runs, and is none."""

import ast
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from .sources import Import, files


def statements(node: ast.AST) -> Iterator[ast.Import | ast.ImportFrom]:
    if isinstance(node, ast.Import | ast.ImportFrom):
        yield node
    is_for_types = isinstance(node, ast.If) and ast.unparse(node.test) in ("TYPE_CHECKING", "typing.TYPE_CHECKING")
    for child in node.orelse if isinstance(node, ast.If) and is_for_types else ast.iter_child_nodes(node):
        yield from statements(child)


@cache
def imported(file: Path) -> list[tuple[int, str, Path, str]]:
    """Each import's line, the name that it binds, its module as a path with no suffix, and its item if it has one."""
    top = next(folder for folder in file.parents if not (folder / "__init__.py").exists())
    found = []
    for statement in statements(ast.parse(file.read_bytes())):
        for alias in statement.names:
            if isinstance(statement, ast.Import):
                module, item = top.joinpath(*alias.name.split(".")), ""
            else:
                base = file.parents[statement.level - 1] if statement.level else top
                module, item = base.joinpath(*(statement.module or "").split(".")), alias.name
            found.append((statement.lineno, alias.asname or alias.name, module, item))
    return found


def file_of(module: Path) -> Path | None:
    """The file of a module. A native module is known by its stub."""
    candidates = [module / "__init__.py", module.with_suffix(".py"), module.with_suffix(".pyi")]
    return next((file for file in candidates if file.exists()), None)


def definer(module: Path, item: str, passed: tuple[Path, ...] = ()) -> Path | None:
    if item and (submodule := file_of(module / item)):
        return submodule
    file = file_of(module)
    if file and file.name == "__init__.py" and file not in passed:
        for _, name, source, original in imported(file):
            if name == item:
                return definer(source, original, (*passed, file))
    return file


def imports(root: Path) -> Iterator[Import]:
    for file in files(root, ".py"):
        for line, name, module, item in imported(file):
            if target := definer(module, item):
                yield Import(file, line, name, target)
