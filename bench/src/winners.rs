//! Who wins, beside MCGS 1.5. The variable `MCGS` gives the path of its binary, which finds its
//! endgame database, `database.bin`, in its own folder.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::measure::{Hollyhock, Measurement, Result, geometric_mean};

/// Each case for Hollyhock, and for MCGS if that finishes it.
fn cases() -> Vec<(String, Option<String>)> {
    let board = |row: &str, rows| vec![row; rows].join("|");
    let clobber = "xoxox|oxoxo|xoxox|oxoxo";
    vec![
        ("domineering(6,6)".into(), Some(format!("[domineering] {}", board("......", 6)))),
        (r#"clobber(repeat("xo",20))"#.into(), Some(format!("[clobber_1xn] {}", "XO".repeat(20)))),
        (format!("clobber(\"{clobber}\")"), Some(format!("[clobber] {}", clobber.to_uppercase()))),
        ("nogo(1,20)".into(), Some(format!("[nogo_1xn] {}", ".".repeat(20)))),
        ("domineering(7,7)".into(), None),
        ("domineering(8,8)".into(), None),
    ]
}

/// MCGS's own search time for both starting players, which leaves out its slow start.
fn peer(program: &Path, case: &str) -> Result<Measurement> {
    let (mut seconds, mut outcome) = (Vec::new(), "");
    for _ in 0..3 {
        let output = Command::new(program)
            .current_dir(program.parent().ok_or("no folder")?)
            .arg(format!("{case} {{B, W}}"))
            .output()?;
        let text = String::from_utf8(output.stdout)?;
        let fields = |name| text.lines().filter_map(move |line: &str| line.strip_prefix(name));
        seconds.push(
            fields("Time (ms): ").map(str::parse::<f64>).sum::<std::result::Result<f64, _>>()?
                / 1000.0,
        );
        outcome = match fields("Got: ").collect::<Vec<_>>()[..] {
            ["Win", "Win"] => "N\n",
            ["Win", "Loss"] => "L\n",
            ["Loss", "Win"] => "R\n",
            ["Loss", "Loss"] => "P\n",
            _ => return Err(format!("MCGS gave no answer for {case}").into()),
        };
    }
    Ok(Measurement::of(seconds, 0, outcome.into()))
}

pub fn run_all(hollyhock: &Hollyhock) -> Result<()> {
    let program =
        std::env::var_os("MCGS").map(PathBuf::from).map(std::path::absolute).transpose()?;
    println!(
        "\n| who wins | outcome | Hollyhock, ms | MB | MCGS, ms | ratio |\n|---|---|--:|--:|--:|--:|"
    );
    let mut ratios = Vec::new();
    for (case, theirs) in cases() {
        let own = hollyhock.measure(&["--threads", "1", &format!("outcome({case})")], 3)?;
        let peer =
            program.as_ref().zip(theirs).map(|(program, case)| peer(program, &case)).transpose()?;
        if own.output != peer.as_ref().map_or("N\n", |peer| &peer.output) {
            return Err(format!("the answers for {case} differ").into());
        }
        ratios.extend(peer.as_ref().map(|peer| peer.median() / own.median()));
        let beside = peer.map_or("| ".to_owned(), |peer| {
            format!("{peer} | {:.0} ", peer.median() / own.median())
        });
        println!(
            "| `{}` | {} | {own} | {} | {beside}|",
            case.replace('|', "\\|"),
            own.output.trim(),
            own.megabytes()
        );
    }
    if !ratios.is_empty() {
        println!("\nGeometric mean of the ratios: {:.0}.", geometric_mean(&ratios));
    }
    Ok(())
}
