//! Censuses of Domineering.

use std::path::Path;

use crate::measure::{Hollyhock, Result, measure};

pub fn run_all(hollyhock: &Hollyhock, peer: &Path) -> Result<()> {
    let census = |size, threads, runs| {
        hollyhock
            .measure(&["census", "domineering", size, "--threads", threads, "--memory", "2G"], runs)
    };
    let (own, theirs) = (census("4x5", "1", 5)?, measure(peer, &["census", "4", "5"], 3)?);
    let (count, hottest) = theirs.output.trim().split_once(' ').ok_or("the peer gave no census")?;
    if !own.output.contains(&format!("values: {count}\n"))
        || !own.output.trim().ends_with(&format!(" {hottest}"))
    {
        return Err("the censuses of 4x5 differ".into());
    }
    println!("\n| census | Hollyhock, ms | MB | cgt, ms | ratio |\n|---|--:|--:|--:|--:|");
    println!(
        "| 4x5 | {own} | {} | {theirs} | {:.1} |",
        own.megabytes(),
        theirs.median() / own.median()
    );
    let (one, two) = (census("5x5", "1", 3)?, census("5x5", "2", 3)?);
    if one.output != two.output {
        return Err("the censuses of 5x5 differ".into());
    }
    println!("| 5x5 | {one} | {} | | |", one.megabytes());
    println!("| 5x5, on two threads | {two} | {} | | |\n\n{}", two.megabytes(), two.output);
    Ok(())
}
