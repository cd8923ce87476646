//! Game graphs of 10 million moves, in each kind of file.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

use crate::measure::{Hollyhock, Result};

const MOVES: u64 = 10_000_000;

/// Writes a graph in which each position has this many moves, to scattered positions.
fn write(
    file: &Path,
    moves_each: u64,
    start: &str,
    line: fn(u64, &[u64]) -> String,
    end: &str,
) -> Result<()> {
    let (mut out, positions) = (BufWriter::new(File::create(file)?), MOVES / moves_each);
    out.write_all(start.as_bytes())?;
    for from in 1..=positions {
        let scattered = |index: u64| {
            ((from * moves_each + index).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 24) % from
        };
        writeln!(out, "{}", line(from, &(0..moves_each).map(scattered).collect::<Vec<_>>()))?;
    }
    Ok(out.write_all(end.as_bytes()).and_then(|()| out.flush())?)
}

fn each(targets: &[u64], write: impl Fn(&u64) -> String, between: &str) -> String {
    targets.iter().map(write).collect::<Vec<_>>().join(between)
}

pub fn run_all(hollyhock: &Hollyhock) -> Result<()> {
    type Line = fn(u64, &[u64]) -> String;
    let arrows: Line = |from, to| format!("p{from} -> {}", each(to, |it| format!("p{it}"), ", "));
    let cases: [(&str, u64, &str, Line, &str); 5] = [
        ("lines of moves", 5, "", arrows, ""),
        ("lines of moves", 1, "", arrows, ""),
        ("CSV", 5, "from,to\n", |from, to| each(to, |it| format!("p{from},p{it}"), "\n"), ""),
        (
            "DOT",
            5,
            "digraph {\n",
            |from, to| each(to, |it| format!("p{from} -> p{it};"), "\n"),
            "}",
        ),
        (
            "JSON",
            5,
            "{",
            |from, to| format!("\"p{from}\": [{}],", each(to, |it| format!("\"p{it}\""), ", ")),
            "\"p0\": []}",
        ),
    ];
    let file = std::env::temp_dir().join(format!("hollyhock-bench-{}", std::process::id()));
    println!("\n| file | positions | s | MB |\n|---|--:|--:|--:|");
    for (name, moves_each, start, line, end) in cases {
        write(&file, moves_each, start, line, end)?;
        let own = hollyhock.measure_with(name, 1, |program| {
            let started = Instant::now();
            let mut command = Command::new(program);
            command.args(["graph", "--format", "json"]).arg(&file).stdout(Stdio::null());
            let usage = command.spawn()?.wait4()?;
            if !usage.status.success() {
                return Err(format!("the graph in {name} failed").into());
            }
            Ok((started.elapsed().as_secs_f64(), usage.rusage.maxrss, String::new()))
        });
        std::fs::remove_file(&file)?;
        let (seconds, megabytes) = own.map(|own| (own.median(), own.megabytes()))?;
        println!(
            "| {name} | {} million | {seconds:.1} | {megabytes} |",
            MOVES / moves_each / 1_000_000
        );
    }
    Ok(())
}
