//! Heap games: Officers beside the plain mex loop, how time grows, and the published figures.

use std::path::Path;

use crate::measure::{Hollyhock, Measurement, Result, measure, run};

fn heaps(hollyhock: &Hollyhock, rule: &str, last: u64, threads: &str) -> Result<Measurement> {
    let last = last.to_string();
    hollyhock.measure(
        &["heaps", rule, "--to", &last, "--summary", "--format", "json", "--threads", threads],
        3,
    )
}

fn expect(measurement: &Measurement, wanted: &str) -> Result<()> {
    if measurement.output.contains(wanted) {
        Ok(())
    } else {
        Err(format!("expected {wanted} in {}", measurement.output).into())
    }
}

fn largest(value: &str, heap: &str) -> String {
    format!(r#""largest":{{"value":{value},"heap":{heap}}}"#)
}

pub fn run_all(hollyhock: &Hollyhock, plain: &Path) -> Result<()> {
    let row = |case: &str, it: &Measurement| println!("| {case} | {it} | {} |", it.megabytes());
    println!("\n| case | ms | MB |\n|---|--:|--:|");
    let (own, theirs) =
        (heaps(hollyhock, "officers", 500_000, "1")?, measure(plain, &["500000"], 3)?);
    let [value, heap, last] = theirs.output.split_whitespace().collect::<Vec<_>>()[..] else {
        return Err("the plain loop prints three numbers".into());
    };
    expect(&own, &largest(value, heap))?;
    if run(&hollyhock.path, &["nim_value(officers(500000))"], "")?.2.trim() != last {
        return Err("the values of the last heap differ".into());
    }
    row("Officers to 500,000, by the plain loop", &theirs);
    row(&format!("Officers to 500,000: {:.0} times as fast", theirs.median() / own.median()), &own);
    let mut fewer = heaps(hollyhock, "officers", 200_000, "1")?;
    row("Officers to 200,000", &fewer);
    for (last, name) in [(2_000_000, "2,000,000"), (20_000_000, "20,000,000")] {
        let more = heaps(hollyhock, "officers", last, "1")?;
        row(
            &format!(
                "Officers to {name}: {:.1} times the row above",
                more.median() / fewer.median()
            ),
            &more,
        );
        fewer = more;
    }
    let period =
        |start: u64, length: u64| format!(r#""period":{{"start":{start},"length":{length}}}"#);
    for (rule, last, case, wanted) in [
        (
            "officers",
            1 << 21,
            "Officers to 2^21: the largest value is 319, at 1,274,955",
            largest("319", "1274955"),
        ),
        (
            "grundys_game",
            1 << 21,
            "Grundy's game to 2^21: the largest is 231, at 763,622",
            largest("231", "763622"),
        ),
        ("0.56", 1 << 20, "0.56 has period 144 from 326,640", period(326_640, 144)),
        ("0.376", 5_000_000, "0.376 has period 4 from 2,268,248", period(2_268_248, 4)),
    ] {
        let found = heaps(hollyhock, rule, last, "1")?;
        expect(&found, &wanted)?;
        row(case, &found);
    }
    for (threads, name) in [("1", "one thread"), ("2", "two threads")] {
        row(
            &format!("0.007, which has no sparse space, to 100,000, on {name}"),
            &heaps(hollyhock, "0.007", 100_000, threads)?,
        );
    }
    Ok(())
}
