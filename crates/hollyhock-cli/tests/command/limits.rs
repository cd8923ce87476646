//! Limits and interruption.

use crate::{run, run_with_input};

#[test]
fn a_limit_gives_status_3_and_the_next_statement_runs() {
    for (option, amount, cause) in [
        ("--timeout", "300ms", "time limit of 300ms"),
        ("--memory", "16M", "memory limit of 16 MiB"),
    ] {
        let run = run(&[option, amount, "snort(path(200))", "domineering(2,3)"]);
        assert_eq!((run.status, run.out.as_str()), (3, "{2|-1/2}\n"));
        assert!(run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn input_over_the_limit_gives_status_3() {
    let run = run_with_input(&[], vec![b'1'; (64 << 20) + 1]);
    assert!(run.status == 3 && run.err.contains("64 MiB"), "{}", run.err);
}

#[cfg(unix)]
#[test]
fn an_interrupt_gives_status_130() {
    use std::io::{BufRead, BufReader};

    let mut child = crate::start(&["--timeout", "60s", "0", "domineering(9,9)"]);
    // Once the first answer is out, the handler is in place.
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    let signal = format!("kill -INT {}", child.id());
    assert!(std::process::Command::new("sh").args(["-c", &signal]).status().unwrap().success());
    let run = crate::finish(child);
    assert!(run.status == 130 && run.err.contains("interrupted"), "{}", run.err);
}
