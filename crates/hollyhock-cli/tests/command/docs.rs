//! The examples in the README and the manual.

use std::fs;
use std::path::{Path, PathBuf};
#[cfg(unix)]
use std::process::Command;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Checks a file against its fresh text or, under `HOLLYHOCK_BLESS=1`, writes that.
fn expect_file(file: &Path, fresh: &str) {
    if std::env::var_os("HOLLYHOCK_BLESS").is_some() {
        return fs::write(file, fresh).unwrap();
    }
    let kept = fs::read_to_string(file).unwrap_or_default();
    let first_difference = kept.lines().zip(fresh.lines()).find(|(kept, fresh)| kept != fresh);
    assert!(kept == fresh, "{} is out of date: {first_difference:#?}", file.display());
}

/// A page with the true output after each `$ command` of its console blocks.
#[cfg(unix)]
fn with_output(page: &str, folder: &Path) -> String {
    let programs = Path::new(env!("CARGO_BIN_EXE_hollyhock")).parent().unwrap();
    let path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
    let (mut fresh, mut in_block) = (String::new(), false);
    for line in page.split_inclusive('\n') {
        let command = line.strip_prefix("$ ").filter(|_| in_block);
        in_block &= line != "```\n";
        fresh += if in_block && command.is_none() { "" } else { line };
        in_block |= line == "```console\n";
        if let Some(command) = command {
            let output = Command::new("sh")
                .args(["-c", &format!("exec 2>&1; {command}")])
                .env("PATH", &path)
                .current_dir(folder)
                .output();
            fresh += &String::from_utf8(output.unwrap().stdout).unwrap();
        }
    }
    fresh
}

#[cfg(unix)]
fn files(folder: &Path, ending: &str) -> Vec<PathBuf> {
    let all = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    all.filter(|it| it.extension().is_some_and(|it| it == ending)).collect()
}

#[cfg(unix)]
#[test]
fn every_console_example_prints_and_draws_what_it_shows() {
    let (folder, docs) = (tempfile::tempdir().unwrap(), root().join("docs"));
    std::os::unix::fs::symlink(&docs, folder.path().join("docs")).unwrap();
    let pages = files(&docs, "md").into_iter().filter(|page| !page.ends_with("functions.md"));
    for page in pages.chain([root().join("README.md")]) {
        expect_file(&page, &with_output(&fs::read_to_string(&page).unwrap(), folder.path()));
    }
    let drawn = files(folder.path(), "svg");
    for picture in &drawn {
        expect_file(
            &docs.join("pictures").join(picture.file_name().unwrap()),
            &fs::read_to_string(picture).unwrap(),
        );
    }
    assert_eq!(drawn.len(), files(&docs.join("pictures"), "svg").len());
}

#[test]
fn the_function_reference_is_the_function_table() {
    expect_file(&root().join("docs/functions.md"), &hollyhock_present::help::reference());
}
