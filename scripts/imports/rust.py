"""The imports within each Rust crate: every path that it writes, followed to the file that defines the item."""

from collections.abc import Iterator
from pathlib import Path

from .rust_syntax import Module, Names, read
from .sources import Import, files


def load(file: Path, folder: Path, parent: Module | None) -> Module:
    """The module in `file`, with a child for each file in `folder`, since a macro may be what declares them."""
    module = Module(file, parent)
    read(module)
    for child in sorted([*folder.glob("*.rs"), *folder.glob("*/mod.rs")]):
        place = child.parent if child.name == "mod.rs" else child.with_suffix("")
        if child != file and not (parent is None and child.name in ("lib.rs", "main.rs")):
            module.children[place.name] = load(child, place, module)
    return module


def family(module: Module) -> Iterator[Module]:
    yield module
    for child in module.children.values():
        yield from family(child)


def definers(module: Module, path: Names, passed: frozenset[tuple[Module, str]] = frozenset()) -> Iterator[Module]:
    """The modules that define what `path` names in `module`. A path that ends in "*" gives the module that it names."""
    name, rest = path[0], path[1:]
    if name == "*":
        yield module
    elif name in ("crate", "self", "super"):
        start = module.parent or module if name == "super" else module
        while name == "crate" and start.parent:
            start = start.parent
        if rest:
            yield from members(start, rest, passed)
    elif rest and name in module.children:
        yield from members(module.children[name], rest, passed)
    elif name in module.defined:
        yield module
    elif (module, name) not in passed:
        passed |= {(module, name)}
        for target in module.bound.get(name, []):
            yield from definers(module, target + rest, passed)
        if name not in module.bound and (module, "*") not in passed:
            for glob in module.bound.get("*", []):
                for source in definers(module, (*glob, "*"), passed | {(module, "*")}):
                    yield from definers(source, path, passed)


def members(module: Module, path: Names, passed: frozenset[tuple[Module, str]]) -> Iterator[Module]:
    """As `definers`, for a path that is known to be in `module`, where a macro may have defined or re-exported it."""
    found = list(definers(module, path, passed))
    name = path[0]
    if not found and name not in (*module.bound, "super"):
        found = [child for child in module.children.values() if name in child.defined]
        if not found and name not in module.children and "*" not in module.bound:
            found = [module]
    yield from found


def imports(root: Path) -> Iterator[Import]:
    for file in files(root, ".rs"):
        if file.name in ("lib.rs", "main.rs"):
            for module in family(load(file, file.parent, None)):
                for line, path in module.named:
                    for target in definers(module, path):
                        if target.file != module.file:
                            yield Import(module.file, line, path[-1], target.file)
                # A macro that declares modules does so to list their items.
                for name, child in module.children.items():
                    if name not in module.declared and child.file != module.file:
                        yield Import(module.file, 1, name, child.file)
