"""Runs rustdoc on the workspace, and follows re-exports from one crate's JSON into another's."""

import json
import os
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Json = Any
# An item's kind and the path where it is defined, which are the same in every crate's JSON.
Key = tuple[str, ...]


@dataclass(frozen=True)
class Crate:
    json: Json

    def item(self, number: int) -> Json:
        return self.json["index"][str(number)]

    def key(self, number: int) -> Key:
        entry = self.json["paths"][str(number)]
        return (entry["kind"], *entry["path"])


class Api:
    """The items that the public crates give a path to, wherever they are defined."""

    def __init__(self, crates: dict[str, Crate], public: list[str]) -> None:
        self.crates = crates
        self.items = {
            crate.key(item["id"]): (crate, item)
            for crate in crates.values()
            for number, item in crate.json["index"].items()
            if item["crate_id"] == 0 and number in crate.json["paths"]
        }
        self.exports = sorted(export for name in public for export in self.members(name, ("module", name)))
        # An item with several paths goes by the first of them, without its crate.
        self.names = {key: path.split("::", 1)[1] for path, key in reversed(self.exports)}

    def members(self, path: str, module: Key) -> Iterator[tuple[str, Key]]:
        crate, parent = self.items[module]
        inner = parent["inner"][module[0]]
        for item in map(crate.item, inner["variants" if module[0] == "enum" else "items"]):
            use = item["inner"].get("use")
            key = crate.key((use or item)["id"])
            if use and use["is_glob"]:
                yield from self.members(path, key)
            elif key in self.items or key[1] not in self.crates:
                name = f"{path}::{(use or item)['name']}"
                yield name, key
                if key[0] == "module" and key in self.items:
                    yield from self.members(name, key)


def load(workspace: Path, public: list[str]) -> Api:
    def cargo(*arguments: str, **variables: str) -> bytes:
        result = subprocess.run(
            ["cargo", *arguments], cwd=workspace, env=os.environ | variables, stdout=subprocess.PIPE, check=False
        )
        if result.returncode:
            raise SystemExit(f"cargo {arguments[0]} failed.")
        return result.stdout

    metadata = json.loads(cargo("metadata", "--no-deps", "--format-version=1"))
    packages = {package["name"]: package for package in metadata["packages"]}
    needed = list(public)
    for name in needed:
        used = {each["name"] for each in packages[name]["dependencies"] if each["kind"] is None}
        needed.extend(sorted(used & packages.keys() - set(needed)))

    # The JSON is a nightly feature. Allowing it changes how dependencies build, so they get a folder of their own.
    target = Path(metadata["target_directory"], "public-api")
    cargo(
        *("doc", "--quiet", "--no-deps", "--lib", f"--target-dir={target}", *(f"--package={name}" for name in needed)),
        RUSTC_BOOTSTRAP="1",
        RUSTDOCFLAGS="-Z unstable-options --output-format=json --cap-lints=allow",
    )
    names = [name.replace("-", "_") for name in needed]
    crates = {name: Crate(json.loads((target / "doc" / f"{name}.json").read_bytes())) for name in names}
    return Api(crates, names[: len(public)])
