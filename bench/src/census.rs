//! Censuses of Domineering, on one thread.

use std::path::Path;

use crate::measure::{Result, measure};

pub fn run_all(hollyhock: &Path, peer: &Path) -> Result<()> {
    let census = |size, runs| {
        measure(
            hollyhock,
            &["census", "domineering", size, "--threads", "1", "--memory", "2G"],
            runs,
        )
    };
    let (own, theirs) = (census("4x5", 5)?, measure(peer, &["census", "4", "5"], 3)?);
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
    let large = census("5x5", 1)?;
    println!("| 5x5 | {large} | {} | | |\n\n{}", large.megabytes(), large.output);
    Ok(())
}
