"""scripts/check-api on a small made-up workspace, whose API moves to other crates after its release."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parent.parent / "check-api"

VALUES = """
#[derive(Clone)]
pub struct Game(u8);
impl Game {
    pub fn zero() -> Self { Self(0) }
    pub fn times(&self, count: u32) -> u32 { u32::from(count) * u32::from(self.0) }
}
pub enum Player { Left, Right }
#[non_exhaustive]
pub enum Format { Text }
pub struct Size { pub rows: u8 }
"""
SEARCH = """
pub struct Position(Vec<u8>);
pub fn zero() -> u8 { 0 }
impl From<Game> for Position { fn from(_: Game) -> Self { Self(Vec::new()) } }
pub trait Ruleset { fn moves(&self); fn size(&self) {} }
"""
FACADE = """
pub use hollyhock_search::{Position, Ruleset, zero};
pub use hollyhock_values::{Format, Game, Player, Size};
"""


def check(root: Path, sources: dict[str, str], *flags: str) -> subprocess.CompletedProcess[str]:
    """Writes a crate for each source, each depending on those before it, and runs the script."""
    (root / "Cargo.toml").write_text('[workspace]\nmembers = ["crates/*"]\nresolver = "3"')
    dependencies = ""
    for name, source in (sources | {"hollyhock-lang": "pub fn read(_: &hollyhock::Game) {}"}).items():
        crate = root / "crates" / name
        (crate / "src").mkdir(parents=True, exist_ok=True)
        (crate / "src" / "lib.rs").write_text(source)
        (crate / "Cargo.toml").write_text(
            f'[package]\nname = "{name}"\nedition = "2024"\n[dependencies]\n{dependencies}'
        )
        dependencies += f'{name}.path = "../{name}"\n'
    variables = os.environ | {"CARGO_TARGET_DIR": str(root / "target")}
    command = [sys.executable, str(SCRIPT), str(root), *flags]
    return subprocess.run(command, env=variables, capture_output=True, text=True, check=False)


def moved(*changes: tuple[str, str]) -> dict[str, str]:
    """The same API in three crates, with some of its text replaced."""
    sources = {
        "hollyhock-values": f"mod inner {{ {VALUES} }} pub use inner::*; pub struct Unreleased;",
        "hollyhock-search": f"use hollyhock_values::Game; {SEARCH}",
        "hollyhock": FACADE,
    }
    for old, new in changes:
        sources = {name: source.replace(old, new) for name, source in sources.items()}
    return sources


@pytest.fixture
def released(tmp_path: Path) -> Path:
    result = check(tmp_path, {"hollyhock": VALUES + SEARCH}, "--accept", "--release")
    assert result.returncode == 0, result.stderr
    return tmp_path


def test_moving_items_changes_nothing_and_an_addition_must_be_accepted(released: Path) -> None:
    sources = moved(("count", "copies"), ("{ Text }", "{ Text, Json }"))
    result = check(released, sources)
    assert result.returncode == 1 and result.stdout.startswith("New."), result.stdout + result.stderr
    assert result.stdout.splitlines()[1:] == ["  Format::Json is built as Format::Json", "  Format::Json: variant"]
    assert check(released, sources, "--accept").returncode == 0
    assert check(released, sources).returncode == 0


def test_each_break_is_named_and_cannot_be_accepted(released: Path) -> None:
    breaks = {
        ("pub fn zero() -> Self", "fn zero() -> Self"): ["Game::zero: fn() -> Game"],
        ("count: u32", "count: u8"): ["Game::times: fn(self: &Game, u32) -> u32"],
        ("#[derive(Clone)]", ""): ["Game implements std::Clone"],
        ("<u8>", "<*mut u8>"): ["Position implements std::Send", "Position implements std::Sync"],
        ("impl From<Game>", "#[cfg(false)] impl From<Game>"): ["Position implements std::From<Game>"],
        ("fn moves(&self);", "fn moves(&self); fn name(&self);"): ["Ruleset requires only {moves}"],
        ("Left, Right", "Left, Right, Nobody"): ["Player is one of Left, Right"],
        ("pub rows: u8", "pub rows: u8, pub columns: u8"): ["Size is built as Size{rows}"],
        ("Position, Ruleset, zero", "Position, Ruleset"): ["hollyhock::zero: pub function zero", "zero: fn() -> u8"],
    }
    result = check(released, moved(*breaks), "--accept")
    assert result.returncode == 1 and result.stdout.startswith("Released, and now gone"), result.stderr
    assert result.stdout.splitlines()[1:] == sorted(f"  {line}" for lines in breaks.values() for line in lines)
