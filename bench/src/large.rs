//! The largest Domineering values, and how time grows with the board.

use crate::measure::{Hollyhock, Result};

const BOARDS: [(usize, usize); 10] =
    [(5, 6), (5, 7), (5, 8), (6, 6), (6, 7), (2, 22), (2, 24), (2, 26), (2, 28), (2, 30)];

pub fn run_all(hollyhock: &Hollyhock) -> Result<()> {
    println!("\n| board, on two threads | ms | MB |\n|---|--:|--:|");
    for (rows, columns) in BOARDS {
        let own = hollyhock.measure(
            &["--threads", "2", "--memory", "4G", &format!("domineering({rows},{columns})")],
            3,
        )?;
        println!("| {rows}x{columns} | {own} | {} |", own.megabytes());
    }
    Ok(())
}
