//! The three forms of a report.

use hollyhock_lang::{Format, Session};
use serde_json::{Value, json};

fn solve(text: &str, most_moves: Option<usize>, format: Format) -> String {
    Session::new().solve(text, most_moves).unwrap().render(format)
}

#[test]
fn the_json_of_solve_has_the_interface_s_fields() {
    let report: Value =
        serde_json::from_str(&solve(r#"G = hackenbush("BRR GB"); G - 1/4"#, None, Format::Json))
            .unwrap();
    let green = json!({ "move": "in part 1, cut the green edge of stalk 2", "position": r#"hackenbush("BRR") - 1/4"# });
    assert_eq!((&report["value"], &report["outcome"]), (&json!("^*"), &json!("N")));
    assert_eq!(report["winning_moves"]["right"], json!([green]));
    assert_eq!(report["winning_moves"]["left"][0], green);
}

#[test]
fn a_list_that_is_cut_short_says_so() {
    assert!(
        solve("cutcake(1, 10^12)", None, Format::Text)
            .contains("100 of Left's winning moves (there are more):")
    );
    assert!(solve("cutcake(1, 4)", Some(3), Format::Text).contains("Left's 3 winning moves:"));
    assert!(
        solve("cutcake(1, 4)", Some(2), Format::Json)
            .contains(r#""more_winning_moves":{"left":true,"right":false}"#)
    );
}

#[test]
fn names_stay_text_in_latex() {
    let report = solve(r#"snort("\input{x}_%&")"#, None, Format::Latex);
    assert!(report.contains(r"paint node \textbackslash{}input\{x\}\_\%\& blue"), "{report}");
    assert!(!report.contains(r"\input"));
}

#[test]
fn only_definitions_may_precede_the_position() {
    assert!(
        Session::new().solve("1; 2", None).unwrap_err().to_string().contains("only definitions")
    );
    assert!(
        Session::new().solve("1 < 2", None).unwrap_err().to_string().contains("expected a game")
    );
}
