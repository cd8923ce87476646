//! The three forms of a report.

use hollyhock_lang::{DrawIs, Format, Options, Session};
use serde_json::{Value, json};

fn solve(text: &str, most_moves: Option<usize>, format: Format) -> String {
    let options = most_moves.map_or(Options::new(), |most| Options::new().moves(most));
    Session::new().with_options(options).solve(text).unwrap().render(format)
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
    assert!(Session::new().solve("1; 2").unwrap_err().to_string().contains("only definitions"));
    assert!(Session::new().solve("1 < 2").unwrap_err().to_string().contains("expected a game"));
}

#[test]
fn with_no_moves_wanted_none_is_searched() {
    let report = solve("snort(grid(20,20)) + *", Some(0), Format::Text);
    assert!(report.starts_with("Value: *") && report.contains("moves are not listed"), "{report}");
}

#[test]
fn huge_heaps_get_a_winning_move_in_words() {
    for (position, words) in [
        ("subtraction([1,2,3], 25)", "take 1 from the heap of 25"),
        ("subtraction([1,3,4], 10^30)", "take 1 from the heap of 1000000000000000000000000000000"),
        (
            "kayles(10^30) + 1/2 - {0|1}",
            "in part 1, take 2 from the heap of 1000000000000000000000000000000, leaving 1 and",
        ),
        ("nim(10^30, 3) + {1|-1}", "in part 2, move to 1"),
        ("wythoff(10^30, 10^30)", "take 1000000000000000000000000000000 from both heaps"),
    ] {
        let report = solve(position, None, Format::Text);
        assert!(report.contains(words), "{report}");
    }
}

#[test]
fn tic_tac_toe_is_a_draw_that_can_be_counted_either_way() {
    let report = |draw_is, board: &str| -> Value {
        let mut session = Session::new().with_options(Options::new().draw_is(draw_is));
        serde_json::from_str(
            &session.solve(&format!("tic_tac_toe({board:?})")).unwrap().render(Format::Json),
        )
        .unwrap()
    };
    let centre = json!([{ "move": "put O in row 2, column 2", "position": r#"tic_tac_toe("X..|.O.|...")"# }]);
    for (draw_is, outcome, winning) in [
        (DrawIs::Draw, "D", json!([])),
        (DrawIs::Win, "N", centre.clone()),
        (DrawIs::Loss, "P", json!([])),
    ] {
        let report = report(draw_is, "X..|...|...");
        assert_eq!(
            (&report["outcome"], &report["best_moves"], &report["winning_moves"]["right"]),
            (&json!(outcome), &centre, &winning)
        );
    }
    assert_eq!(report(DrawIs::Draw, "XXX|OO.|...")["outcome"], "P");
    assert_eq!(report(DrawIs::Draw, "XOX|XOO|OXX")["outcome"], "D");
    assert_eq!(
        report(DrawIs::Draw, "XO.|...|...")["winning_moves"]["left"].as_array().unwrap().len(),
        3
    );
}
