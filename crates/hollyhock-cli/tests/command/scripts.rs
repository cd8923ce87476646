//! Scripts, lines that start with a subcommand, and the files that subcommands write.

use crate::{run, run_with_input};

#[test]
fn a_script_of_version_1_prints_what_it_always_did() {
    let ran = run(&["run", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/frozen/script-1.hh")]);
    assert_eq!(
        (ran.status, &ran.out[..], &ran.err[..]),
        (0, include_str!("../frozen/script-1.out"), "")
    );
}

#[test]
fn a_script_reads_the_same_however_it_is_saved() {
    let (script, clean) =
        (include_str!("../frozen/script-1.hh"), include_str!("../frozen/script-1.out"));
    let utf16: Vec<u8> =
        [0xfeff].into_iter().chain(script.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let texts = [
        format!("\u{feff}{}", script.replace('\n', "\r\n")),
        script.replace('\n', " \r"),
        script.trim().replace(' ', "\u{a0}"),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(run_with_input(&["run", "-"], bytes).out, clean);
    }
}

#[test]
fn a_script_stops_at_its_first_error_and_names_the_line() {
    for bad in ["1/3", "solve 1/3", "{0|\n1/3}", "table n", "play *"] {
        let ran = run_with_input(&["run", "-"], format!("1\n\n{bad}\n2\n"));
        assert_eq!((ran.status, &ran.out[..]), (1, "1\n"), "{bad}");
        assert!(
            !bad.contains('/') || ran.err.contains(&format!("line {}", 2 + bad.lines().count())),
            "{}",
            ran.err
        );
    }
}

#[test]
fn every_error_of_a_subcommand_s_line_names_the_line() {
    for (bad, cause) in [
        ("explain {0|1} --format latex", "--format holds for the whole run"),
        ("solve * --timeout=1s", "--timeout holds for the whole run"),
        ("solve * --mizere", "--misere"),
        ("solve * --moves many", "invalid value"),
        ("solve", "a position is needed"),
        ("solve ;", "there is no expression"),
        ("table n", "needs one range"),
        ("table n n=5..1", "it is empty"),
        ("table 1 up=1..5", "up is reserved"),
        ("table 1 if=1..5", "if is reserved"),
        ("heaps", "required"),
        ("draw * -o picture.png", "must end in .svg"),
        ("draw * -o no-such-folder/picture.svg", "cannot be written"),
        ("play *", "only at the prompt"),
        ("help nothing", "no built-in function"),
    ] {
        for arguments in [&["run", "-"][..], &["--format", "json"]] {
            let ran = run_with_input(arguments, format!("x = 1\n\n{bad}\n"));
            assert!(
                ran.status == 1 && ran.err.contains(cause) && ran.err.contains("line 3,"),
                "{bad}: {}",
                ran.err
            );
            assert_eq!(ran.out.contains(r#""line":3"#), arguments.contains(&"json"), "{bad}");
        }
    }
}

#[test]
fn a_warning_of_evaluation_is_shown_once_with_its_line() {
    for line in ["f(9)", "solve f(9)", "explain f(2)", "table f(n) n=1..9", "f(9); f(20)"] {
        let script = format!("f(n) = if n == 0 then 0 else impartial(f(n-1))\n\n{line}\n");
        let ran = run_with_input(&["run", "-"], script);
        assert_eq!((ran.status, ran.err.matches("warning:").count()), (0, 1), "{}", ran.err);
        assert!(
            ran.err.contains("(at `f(n-1)`, in f)") && ran.err.contains("line 3,"),
            "{}",
            ran.err
        );
    }
    let ran = run(&["table", "n", "n=[mex(0)]"]);
    assert!(ran.err.contains("in the range of n: mex") && !ran.err.contains("line"), "{}", ran.err);
}

#[test]
fn a_script_of_a_later_version_is_refused() {
    let ran = run_with_input(&["run", "-"], "# hollyhock script 2\n1\n");
    assert!(ran.status == 1 && ran.out.is_empty() && ran.err.contains("version 2"));
}

#[test]
fn a_line_s_options_hold_for_that_line_alone() {
    let ran =
        run_with_input(&[], "solve --misere nim(1) # lost\nsolve nim(1)\nsolve = 2\nsolve + 1\n");
    assert!(
        ran.out.find("second player wins").unwrap() < ran.out.find("first player wins").unwrap()
    );
    assert!(ran.out.ends_with("\n3\n"));
}

#[test]
fn a_picture_s_format_follows_its_name_and_a_failure_leaves_the_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let draw = |expression, name| {
        let file = folder.path().join(name);
        (
            run(&["draw", expression, "-o", file.to_str().unwrap()]).status,
            std::fs::read_to_string(file).unwrap_or_default(),
        )
    };
    let (_, picture) = draw("-nim(2)", "a.SVG");
    assert!(picture.starts_with("<svg"));
    assert!(draw("nim(2)", "a.tex").1.contains("\\begin{tikzpicture}"));
    assert_eq!(draw("nim(1/2)", "a.SVG"), (1, picture));
    assert_eq!(draw("nim(2)", "a.png"), (2, String::new()));
    assert_eq!(draw("domineering(300,300)", "b.svg"), (3, String::new()));
}

#[test]
fn a_table_that_runs_out_of_time_keeps_what_it_has() {
    let ran = run(&["table", "domineering(n,n)", "n=[2,12]", "--timeout", "300ms"]);
    assert!(
        ran.status == 3 && ran.out.contains("+-1   -") && ran.out.contains("time limit"),
        "{}",
        ran.out
    );
}
