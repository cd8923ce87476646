"""Reads a Rust file just far enough to know what each of its modules defines, binds with `use`, and names."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

Names = tuple[str, ...]

TOKEN = re.compile(
    r"""(?P<comment>/\*)
      | (?P<ignored>\s+ | //[^\n]* | [bc]?r(?P<hashes>\#*)".*?"(?P=hashes) | [bc]?"(?:\\.|[^"\\])*"
          | b?'(?:\\.[^']*|[^'\\])' | '\w+ | \$(?=crate\b) | r\#)
      | \$?\w+ | :: | \.\.=? | .""",
    re.VERBOSE | re.DOTALL,
)
COMMENT_MARK = re.compile(r"/\*|\*/")
DEFINERS = {"const", "enum", "fn", "static", "struct", "trait", "type", "union"}


@dataclass(eq=False)
class Module:
    file: Path
    parent: "Module | None" = None
    children: dict[str, "Module"] = field(default_factory=dict)
    # The children that `mod x;` declares in so many words, and not through a macro.
    declared: set[str] = field(default_factory=set)
    defined: set[str] = field(default_factory=set)
    # For each name that `use` binds, the paths that it stands for. Globs are under "*".
    bound: dict[str, list[Names]] = field(default_factory=lambda: defaultdict(list))
    # Every path in the module, with its line.
    named: list[tuple[int, Names]] = field(default_factory=list)


def tokens(text: str) -> Iterator[tuple[int, str]]:
    """Each token with its line, leaving out comments, strings, characters and lifetimes."""
    at, line = 0, 1
    while token := TOKEN.match(text, at):
        end = token.end()
        if token["comment"]:
            depth = 1
            for mark in COMMENT_MARK.finditer(text, end):
                depth, end = depth + (1 if mark[0] == "/*" else -1), mark.end()
                if depth == 0:
                    break
        elif not token["ignored"]:
            yield line, token[0]
        at, line = end, line + text.count("\n", at, end)


def leaves(tree: list[str]) -> Iterator[tuple[str, Names]]:
    """The names that a `use` tree binds, each with its path."""
    prefixes: list[Names] = [()]
    path: Names = ()
    name = None
    for before, word in zip(["", *tree], [*tree, ","]):
        if word == "{":
            prefixes.append(path)
        elif word in (",", "}"):
            if name:
                yield name, path
            if word == "}":
                prefixes.pop()
            path = prefixes[-1]
        elif before == "as" or word == "*":
            name = word
        elif word == "self" and path:
            name = path[-1]
        elif word not in ("::", "as"):
            name, path = word, (*path, word)
        if word in ("{", ",", "}"):
            name = None


def read(module: Module) -> None:
    """Fills in a file's module, and adds the modules that are written inside it."""
    found = list(tokens(module.file.read_text(encoding="utf-8")))
    words = [word for _, word in found] + ["", "", ""]
    # What each open brace belongs to: a module, or None for any other block.
    braces: list[Module | None] = [module]
    at = 0
    while at < len(found):
        (line, word), before, after = found[at], words[at - 1], words[at + 1]
        current = next(each for each in reversed(braces) if each)
        at += 1
        if word == "{":
            braces.append(None)
        elif word == "}":
            braces.pop()
        elif words[at - 1 : at + 3] == ["#", "[", "path", "="]:
            raise SystemExit(f"{module.file}:{line}: keep a module in the file of its name, with no #[path].")
        elif word == "mod" and words[at + 1] == "{":
            braces.append(current.children.setdefault(after, Module(module.file, current)))
            at += 2
        elif word == "mod":
            current.declared.add(after)
            at += 1
        elif word == "use" and after != "<":
            end = words.index(";", at)
            for name, path in leaves(words[at:end]):
                current.bound[name].append(path)
                if name != "*":
                    current.named.append((line, path))
            at = end
        elif word in DEFINERS and braces[-1]:
            current.defined.add(after)
        elif word == "macro_rules":
            current.defined.add(words[at + 1])
        elif word.isidentifier() and before not in (".", "::"):
            path = (word,)
            while words[at] == "::" and words[at + 1].isidentifier():
                path, at = (*path, words[at + 1]), at + 2
            # A lone name is mostly a variable. It can be an import only through a glob.
            if len(path) > 1 or ("*" in current.bound and after != ":" and word not in current.bound):
                current.named.append((line, path))
