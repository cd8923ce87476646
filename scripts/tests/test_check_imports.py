"""scripts/check-imports on small made-up projects."""

import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parent.parent / "check-imports"


def faults(root: Path, files: dict[str, str]) -> list[str]:
    """The first line of each fault that the script finds among these files."""
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    result = subprocess.run([sys.executable, SCRIPT, root], capture_output=True, text=True, check=False)
    *found, summary = result.stdout.split("\n\n")
    assert summary.startswith("Checked") and result.returncode == bool(found), result.stderr
    return [fault.splitlines()[0] for fault in found]


def crate(b: str) -> dict[str, str]:
    """A crate in which a.rs imports b.rs, which holds this text too."""
    return {
        "src/lib.rs": "mod a; mod b; mod c; pub use a::{A, make as build}; pub use c::*;",
        "src/a.rs": "use crate::b::B; pub struct A(B); pub fn make() {} pub enum Kind { One }",
        "src/b.rs": f"pub struct B; {b}",
        "src/c.rs": "pub use crate::a::Kind; pub struct C;",
    }


@pytest.mark.parametrize(
    "text",
    [
        "use crate::a::A;",
        "use super::{b::{self}, a::{Kind, A as Other},};",
        "use crate::A;",
        "use crate::build;",
        "use crate::Kind::One;",
        "pub use crate::a::A;",
        "fn f() { crate::a::make() }",
        "fn f() -> Vec<super::A> {}",
        "fn f() { use crate::a::make; }",
        "use crate::a; fn f() { a::make() }",
        "use crate::a::{self as other}; fn f() { other::make() }",
        "use super::*; fn f(_: A) {}",
        "mod inner { use super::super::A; }",
        "macro_rules! m { () => { $crate::A } }",
        "fn f<'a>(_: &'a u8) -> char { '\"' } use crate::A; const S: &str = \"\";",
        "fn f() -> impl Sized + use<> { crate::build() }",
        "fn f() { for _ in 0..crate::a::make() {} }",
    ],
)
def test_each_way_to_import_closes_a_circle(tmp_path: Path, text: str) -> None:
    assert faults(tmp_path, crate(text)) == ["A circle in src: a.rs -> b.rs -> a.rs"]


@pytest.mark.parametrize(
    "text",
    [
        "// use crate::A;",
        "/// See [`A`](crate::A).\nfn f() {}",
        "/* /* nested */ use crate::A; */",
        'const S: &str = "\\" crate::A";',
        'const S: &str = r#"" crate::A"#;',
        "use other::a::A;",
        "mod tests { use super::*; fn f(_: B) {} }",
    ],
)
def test_other_text_is_no_import(tmp_path: Path, text: str) -> None:
    assert faults(tmp_path, crate(text)) == []


@pytest.mark.parametrize("head", ["src/x/mod.rs", "src/x.rs"])
def test_folders_form_a_circle_though_their_files_do_not(tmp_path: Path, head: str) -> None:
    files = {
        "src/lib.rs": "mod x; mod y;",
        head: "mod high; mod low; pub use low::Low;",
        "src/x/high.rs": "use crate::y::Middle;",
        "src/x/low.rs": "pub struct Low;",
        "src/y/mod.rs": "use crate::x::Low; pub struct Middle;",
    }
    assert faults(tmp_path, files) == ["A circle in src: x/ -> y/ -> x/"]


def test_a_parent_may_declare_a_child_that_imports_it_but_not_import_that_child(tmp_path: Path) -> None:
    files = {"src/lib.rs": "mod x;", "src/x/mod.rs": "mod y; struct X;", "src/x/y.rs": "use super::X; pub fn f() {}"}
    assert faults(tmp_path, files) == []
    files["src/x/mod.rs"] += "fn g() { y::f() }"
    assert faults(tmp_path, files) == ["A circle in src/x: mod.rs -> y.rs -> mod.rs"]


def test_a_macro_that_declares_modules_imports_them(tmp_path: Path) -> None:
    files = {"src/lib.rs": "list! { a } struct Entry;", "src/a.rs": "use crate::Entry;"}
    assert faults(tmp_path, files) == ["A circle in src: a.rs -> lib.rs -> a.rs"]


def test_javascript(tmp_path: Path) -> None:
    files = {
        "page/a.js": 'import {\n  b,\n} from "./b.js";',
        "page/b.js": 'export { c } from "./c.js";',
        "page/c.js": '/** @import { A } from "./a.js" */\nconst accept = "image/*";',
    }
    assert faults(tmp_path, files) == []
    files["page/c.js"] += 'await import("./a.js"); /* */'
    assert faults(tmp_path, files) == ["A circle in page: a.js -> b.js -> c.js -> a.js"]


@pytest.mark.parametrize("text", ["from . import A", "from . import a", "import p.a", "def f():\n from p.a import A"])
def test_python(tmp_path: Path, text: str) -> None:
    files = {
        "p/__init__.py": "from .a import A",
        "p/a.py": "from .b import B",
        "p/b.py": "if TYPE_CHECKING:\n from .a import A\n",
    }
    assert faults(tmp_path, files) == []
    files["p/b.py"] += text
    assert faults(tmp_path, files) == ["A circle in p: a.py -> b.py -> a.py"]


def test_crates_keep_to_the_layout(tmp_path: Path) -> None:
    files = crate("") | {
        "crates/a/Cargo.toml": 'package.name = "hollyhock-search"\ndependencies.hollyhock-values = "1"',
        "crates/b/Cargo.toml": 'package.name = "hollyhock-values"\ntarget.unix.dependencies.hollyhock-rules = "1"',
        "crates/c/Cargo.toml": 'package.name = "stranger"',
    }
    assert faults(tmp_path, files) == [
        "The crate hollyhock-values depends on hollyhock-rules, which is below it in the layout.",
        "The crate stranger has no place in the layout. Give it one in scripts/imports/crates.py.",
    ]
