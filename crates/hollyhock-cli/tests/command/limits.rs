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

/// Runs the command under a shell's `ulimit`.
#[cfg(target_os = "linux")]
fn run_under(ulimit: &str, arguments: &[&str]) -> crate::Run {
    use std::process::{Command, Stdio};

    let script = format!(r#"ulimit {ulimit}; exec "$0" "$@""#);
    let mut command = Command::new("sh");
    command.args(["-c", &script, env!("CARGO_BIN_EXE_hollyhock")]).args(arguments);
    crate::finish(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap())
}

#[cfg(target_os = "linux")]
#[test]
fn a_limit_of_the_shell_gives_status_3() {
    for ulimit in ["-v 200000", "-v 400000", "-d 100000"] {
        for text in
            ["cram(1,10^5)", "misere_outcome(10^9*^)", "len(1..10^7)", "f(n) = f(n+1); f(0)"]
        {
            let run = run_under(ulimit, &["--threads", "2", text, "1 + 1"]);
            assert_eq!((run.status, run.out.as_str()), (3, "2\n"), "{ulimit} {text}: {}", run.err);
            assert!(run.err.contains("limit of"), "{ulimit} {text}: {}", run.err);
        }
    }
    let run = run_under("-v 400000", &["--memory", "8G", "misere_outcome(10^9*^)"]);
    assert!(run.status == 3 && run.err.contains("--memory is lowered"), "{}", run.err);
    let run = run_under("-v 200000", &["domineering(8000,8000) + domineering(8001,8001)"]);
    assert!(run.status == 3 && run.err.contains("memory"), "{}", run.err);
}

#[test]
fn a_long_sum_takes_little_memory() {
    let run = run_with_input(&["--memory", "40M"], vec!["1/2"; 1 << 17].join("+"));
    assert_eq!((run.status, run.out.as_str()), (0, "65536\n"), "{}", run.err);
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
