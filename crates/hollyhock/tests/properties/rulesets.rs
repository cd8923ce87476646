//! The partizan rulesets against the model's own rules, in every form that the manual allows.

use hollyhock::rules::{self, Paint};
use hollyhock::{Game, Graph, Position};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::checks::{both, by_options, check, check_normal};
use crate::generators::{board, call, graph, nudge, number, ragged, retyped, tree, up_star};
use crate::naive::Model;
use crate::seeded;

/// A graph of any kind, and the keywords that tint, kill or paint some of its nodes.
fn painted_graph() -> impl Strategy<Value = String> {
    let marks =
        vec(select(vec!["", "", "", "", "", "", "", "l", "l", "r", "r", "lr", "B", "R"]), 8);
    (graph(), marks).prop_map(|((graph, nodes), marks)| {
        let keywords = [("left_only", 'l'), ("right_only", 'r'), ("blue", 'B'), ("red", 'R')];
        keywords.into_iter().fold(graph, |text, (keyword, mark)| {
            let listed = nodes.iter().zip(&marks).filter(|it| it.1.contains(mark));
            match listed.map(|it| it.0.as_str()).collect::<Vec<_>>().join(" ") {
                names if names.is_empty() => text,
                names => format!(r#"{text}, {keyword}="{names}""#),
            }
        })
    })
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn domineering(board in retyped(board(4, 4, "....#")), rows in 1..4, columns in 1..5, nudge in nudge()) {
        check(&call("domineering", &board), &nudge);
        check(&format!("domineering({rows}, {columns})"), &nudge);
    }

    #[test]
    fn toads_and_frogs(rows in retyped(prop_oneof![board(1, 9, "TF."), ragged(2, 5, "TF."), ragged(3, 3, "TF."), board(1, 12, "TTTFFF.")]), nudge in nudge()) {
        check(&call("toads_and_frogs", &rows), &nudge);
    }

    #[test]
    fn ski_jumps(slope in prop_oneof![board(4, 3, "LRlr........"), board(6, 2, "LR..."), board(3, 5, "LR.........."), board(5, 1, "LRlr..")], nudge in nudge()) {
        prop_assume!(slope.matches(char::is_alphabetic).count() <= 5);
        check(&call("ski_jumps", &slope), &nudge);
    }

    #[test]
    fn clobber(board in retyped(prop_oneof![board(3, 3, "xxxooo.#"), board(1, 9, "xxxxoooo.#"), board(4, 2, "xxoo.")]), nudge in nudge()) {
        check(&call("clobber", &board), &nudge);
    }

    #[test]
    fn amazons(board in retyped(prop_oneof![board(3, 3, "xo###..."), board(2, 4, "xo##...."), board(5, 1, "xo...")]), nudge in nudge()) {
        check(&call("amazons", &board), &nudge);
    }

    #[test]
    fn nogo(board in retyped(prop_oneof![board(3, 3, "xo#....."), board(1, 10, "xo#......"), board(2, 4, "xo.....")]), rows in 1..3, columns in 1..4, nudge in nudge()) {
        check(&call("nogo", &board), &nudge);
        check(&format!("nogo({rows}, {columns})"), &nudge);
    }

    #[test]
    fn toppling_dominoes(rows in retyped(prop_oneof![board(1, 8, "BRG"), ragged(3, 3, "BRG")]), nudge in nudge()) {
        check(&call("toppling_dominoes", &rows), &nudge);
    }

    #[test]
    fn col_and_snort(graph in painted_graph(), nudge in nudge()) {
        check(&format!("col({graph})"), &nudge);
        check(&format!("snort({graph})"), &nudge);
    }

    #[test]
    fn every_col_position_is_a_number_or_a_number_plus_star(graph in painted_graph()) {
        let position = both(&mut Model::default(), &format!("col({graph})"));
        prop_assume!(position.is_some());
        let value = position.unwrap().0.value().unwrap();
        prop_assert!(value.to_number().is_some() || (&value + Game::star()).to_number().is_some(), "{}", value);
    }

    #[test]
    fn cakes(rows in 1u64..=3, columns in 1..=3, length in 1..=6, nudge in nudge()) {
        check(&format!("cutcake({rows}, {columns})"), &nudge);
        check(&format!("maundy_cake({}, {columns})", rows + 1), &nudge);
        check(&format!("maundy_cake({}, {length})", rows.min(2)), &nudge);
    }

    #[test]
    fn seating_couples(west in "[LRlr]", chairs in 0..10, east in "[LRlr]", nudge in nudge()) {
        check(&format!(r#"seating_couples("{west}{chairs}{east}")"#), &nudge);
        check(&format!(r#"seating_couples("{west}", {chairs}, "{east}")"#), &nudge);
        check(&format!("seating_couples({chairs})"), &nudge);
    }

    #[test]
    fn sums_negatives_copies_and_ordinal_sums(a in tree(), b in up_star(5), x in number(), count in -2i32..=2) {
        let (mut model, x) = (Model::default(), Game::from(x));
        let (board, board_form) = both(&mut model, r#"hackenbush("GB")"#).unwrap();
        let (a_form, b_form, x_form) = (a.in_model(&mut model), model.of_game(&b), model.of_game(&x));
        let (a, b, x) = (a.position(), Position::from(b), Position::from(x));
        let (minus_a, minus_board) = (model.negative(a_form), model.negative(board_form));
        let (minus_b, unit) = (model.negative(b_form), if count < 0 { minus_board } else { board_form });
        for (position, form) in [
            (a.clone() + b.clone(), model.literal_sum(a_form, b_form)),
            (x - a.clone(), model.literal_sum(x_form, minus_a)),
            (-(board.clone() + b.clone()), model.literal_sum(minus_board, minus_b)),
            (a.ordinal_sum(&board), model.ordinal_sum(a_form, board_form)),
            (board.times(count).unwrap() + b, (0..count.abs()).fold(b_form, |sum, _| model.literal_sum(sum, unit))),
        ] {
            check_normal(&mut model, &position, form);
        }
    }
}

/// A winding corridor with rooms, too long and too wide for one machine word or for two.
#[test]
fn domineering_regions_of_any_extent_agree_with_their_transposes_and_with_the_model() {
    for board in [
        "........|#.#.##..",
        "..#######|.........",
        "...######|##.######|##.......|########.|########.|########.|########.|#######..",
    ] {
        check(&call("domineering", board), &Game::zero());
    }
    for (rows, columns) in [(9, 12), (14, 14)] {
        let is_free = |row, column| row == 0 || column == columns - 1 || row == 1 && column < 2;
        let drawn = |rows, columns, is_free: &dyn Fn(usize, usize) -> bool| {
            let row = |row| {
                (0..columns)
                    .map(|column| if is_free(row, column) { '.' } else { '#' })
                    .collect::<String>()
            };
            rules::domineering_board(&(0..rows).map(row).collect::<Vec<_>>().join("|")).unwrap()
        };
        let value = drawn(rows, columns, &is_free).value().unwrap();
        assert_eq!(
            drawn(columns, rows, &|row, column| is_free(column, row)).value().unwrap(),
            -&value
        );
        assert_eq!(value, by_options(&drawn(rows, columns, &is_free)));
    }
}

#[test]
fn long_rows_and_large_graphs_agree_with_the_model() {
    let mut model = Model::default();
    let mut check = |ruleset, start: &str, length, end| {
        let text = call(ruleset, &(start.repeat(length) + end));
        let (position, form) = both(&mut model, &text).unwrap();
        check_normal(&mut model, &position, form);
    };
    for length in [25, 26, 27, 28, 130] {
        check("toads_and_frogs", "T", length, ".F");
        check("toads_and_frogs", "T", length, ".FTF");
    }
    for length in [40, 70, 140] {
        check("clobber", "x", length, "oxo");
        check("amazons", "x", length, ".o.");
    }
    for leaves in [20, 70] {
        let star = rules::snort(&Graph::star(leaves).unwrap(), &Paint::new()).unwrap();
        assert_eq!(star.value().unwrap(), crate::game(&format!("+-{leaves}")));
    }
}
