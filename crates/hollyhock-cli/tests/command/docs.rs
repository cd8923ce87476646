//! The examples in the README and the manual.

use std::path::{Path, PathBuf};
use std::process::Command;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Each `$ command` in a page's console blocks, with the output that the page shows for it.
fn examples(page: &str) -> Vec<(&str, Vec<&str>)> {
    let mut examples: Vec<(&str, Vec<&str>)> = Vec::new();
    for block in page.split("```console\n").skip(1) {
        for line in block.lines().take_while(|line| *line != "```") {
            match line.strip_prefix("$ ") {
                Some(command) => examples.push((command, Vec::new())),
                None => examples.last_mut().unwrap().1.push(line),
            }
        }
    }
    examples
}

#[cfg(unix)]
#[test]
fn every_console_example_prints_what_it_shows() {
    let programs = Path::new(env!("CARGO_BIN_EXE_hollyhock")).parent().unwrap();
    let path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
    let manual = root().join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut count = 0;
    for file in manual
        .filter(|it| it.extension().is_some_and(|it| it == "md"))
        .chain([root().join("README.md")])
    {
        for (command, shown) in examples(&std::fs::read_to_string(&file).unwrap()) {
            let output = Command::new("sh")
                .args(["-c", &format!("exec 2>&1; {command}")])
                .env("PATH", &path)
                .output()
                .unwrap();
            assert_eq!(
                String::from_utf8(output.stdout).unwrap().lines().collect::<Vec<_>>(),
                shown,
                "{}: {command}",
                file.display()
            );
            count += 1;
        }
    }
    assert!(count > 10);
}

#[test]
fn the_manual_shows_every_way_to_call_every_function() {
    let pages = ["expressions.md", "impartial.md", "rulesets.md"]
        .map(|page| std::fs::read_to_string(root().join("docs").join(page)).unwrap());
    let manual = pages.concat().replace("\\|", "|");
    for usage in hollyhock_lang::functions().flat_map(|function| function.usage()) {
        assert!(manual.contains(usage), "{usage}");
    }
}
