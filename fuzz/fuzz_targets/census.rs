//! Census files. The input is two files with a zero byte between them. They are merged as shards, and
//! then the first is resumed, with the second as its log.

#![no_main]

use std::fs;
use std::task::Poll;

use hollyhock::{Error, Result};
use hollyhock_census::{Given, Host, Item, Question, Survey, is_finished, merge, run};
use hollyhock_formats::Warning;
use hollyhock_fuzz::{hasty_solver, is_limit};
use hollyhock_search::SolverPool;

/// Gives the positions of the frozen sample of a stopped census.
struct Heaps(std::ops::RangeInclusive<u8>);

impl Host for Heaps {
    fn next_item(&mut self, _may_wait: bool) -> Result<Poll<Option<Given>>> {
        let item = self.0.next().map(|heap| Item::Line(format!("nim({heap})")));
        Ok(Poll::Ready(item.map(|item| Given { item, identity: None, lines_before: 0 })))
    }

    fn bad_line(&mut self, _line: &str, _lines_before: usize, error: Error) -> Result<()> {
        Err(error)
    }

    fn doubtful_line(&mut self, _line: &str, _lines_before: usize, _: &Warning) -> Result<()> {
        Ok(())
    }

    fn progress(&mut self, _done: u64) -> Result<()> {
        Ok(())
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let folder = tempfile::tempdir().unwrap();
    let paths = ["rows", "rows.resume"].map(|name| folder.path().join(name));
    for (path, content) in paths.iter().zip(bytes.splitn(2, |&byte| byte == 0).chain([&[][..]])) {
        fs::write(path, content).unwrap();
    }
    let merged = folder.path().join("merged");
    assert_eq!(merge(&paths, Some(&merged), || Ok(())).is_ok(), merged.exists());

    let question =
        Question { ruleset: "nim".into(), size: None, filter: None, values: false, shard: None };
    let survey = Survey::of_ruleset(question.clone()).unwrap();
    let before = fs::read(&paths[0]).unwrap();
    match run(&survey, &SolverPool::like(&hasty_solver()), &mut Heaps(1..=3), Some(&paths[0])) {
        Ok(_) => assert!(is_finished(&paths[0], &question).is_ok_and(|it| it)),
        Err(fault) if is_limit(&fault.error) => {}
        Err(fault) => assert!(fs::read(&paths[0]).unwrap() == before, "{}", fault.error),
    }
});
