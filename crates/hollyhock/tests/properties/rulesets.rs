//! Each ruleset's shortcuts and winning moves, against plain search of its real moves.

use hollyhock::internal::Inspect;
use hollyhock::rules::{self, Paint};
use hollyhock::{Game, Graph, Player, Position};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::generators::{board, number, player, tree, up_star};
use crate::naive::Model;
use crate::seeded;

/// Checks a position alone, and in a sum that is close to zero, where winning moves are few.
pub fn check(position: &Position, nudge: &Game) {
    let mut model = Model::default();
    model.check(position);
    if let Some(components) = position.components() {
        let sum: Position =
            components.iter().map(|(part, copies)| part.times(*copies).unwrap()).sum();
        assert_eq!(model.search(&sum), model.search(position));
        for player in Player::BOTH {
            let count = |it: &Position| it.moves(player, usize::MAX).unwrap().len();
            assert_eq!(count(&sum), count(position), "{position}");
        }
    }
    let balance = nudge - Game::from(position.value().unwrap().stop(Player::Left));
    model.check(&(position.clone() + balance.into()));
}

pub fn nudge() -> impl Strategy<Value = Game> {
    prop_oneof![
        up_star(2),
        (-4i64..=4).prop_map(|it| crate::generators::fraction(it, 2).into()),
        Just(crate::game("+-1"))
    ]
}

/// A graph of up to seven nodes, with tints.
fn tinted_graph() -> impl Strategy<Value = (Graph, Paint)> {
    (vec(0u8..8, 1..=7), vec((0usize..7, 0usize..7), 0..10)).prop_map(|(tints, edges)| {
        let count = tints.len();
        let edges = edges.iter().map(|(a, b)| (a % count, b % count)).filter(|(a, b)| a != b);
        let words: Vec<_> = (0..count)
            .map(|it| it.to_string())
            .chain(edges.map(|(a, b)| format!("{a}-{b}")))
            .collect();
        let paint = tints.iter().enumerate().fold(Paint::new(), |paint, (node, tint)| match tint {
            0 => paint.only(Player::Left, &node.to_string()),
            1 => paint.only(Player::Right, &node.to_string()),
            _ => paint,
        });
        (words.join(" ").parse().unwrap(), paint)
    })
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn domineering(board in board(4, 4, "....#"), nudge in nudge()) {
        check(&rules::domineering_board(&board).unwrap(), &nudge);
    }

    #[test]
    fn toads_and_frogs(rows in prop_oneof![board(1, 9, "TF."), board(2, 5, "TF."), board(1, 12, "TTTFFF.")], nudge in nudge()) {
        check(&rules::toads_and_frogs(&rows).unwrap(), &nudge);
    }

    #[test]
    fn ski_jumps(slope in prop_oneof![board(4, 3, "LRlr........"), board(6, 2, "LR..."), board(3, 5, "LR..........")], nudge in nudge()) {
        prop_assume!(slope.matches(char::is_alphabetic).count() <= 5);
        check(&rules::ski_jumps(&slope).unwrap(), &nudge);
    }

    #[test]
    fn clobber(board in prop_oneof![board(3, 3, "xxoo."), board(1, 9, "xxxooo."), board(4, 2, "xxoo.")], nudge in nudge()) {
        check(&rules::clobber(&board).unwrap(), &nudge);
    }

    #[test]
    fn amazons(board in prop_oneof![board(3, 3, "xo###..."), board(2, 4, "xo##...."), board(5, 1, "xo...")], nudge in nudge()) {
        check(&rules::amazons(&board).unwrap(), &nudge);
    }

    #[test]
    fn nogo(board in prop_oneof![board(3, 3, "xo#....."), board(1, 10, "xo....."), board(2, 4, "xo.....")], nudge in nudge()) {
        let position = rules::nogo(&board);
        prop_assume!(position.is_ok());
        check(&position.unwrap(), &nudge);
    }

    #[test]
    fn toppling_dominoes(rows in prop_oneof![board(1, 8, "BRG"), board(2, 3, "BRG")], nudge in nudge()) {
        check(&rules::toppling_dominoes(&rows).unwrap(), &nudge);
    }

    #[test]
    fn col_and_snort((graph, paint) in tinted_graph(), nudge in nudge()) {
        check(&rules::col(&graph, &paint).unwrap(), &nudge);
        check(&rules::snort(&graph, &paint).unwrap(), &nudge);
    }

    #[test]
    fn every_col_position_is_a_number_or_a_number_plus_star((graph, paint) in tinted_graph()) {
        let value = rules::col(&graph, &paint).unwrap().value().unwrap();
        prop_assert!(value.to_number().is_some() || (&value + Game::star()).to_number().is_some(), "{}", value);
    }

    #[test]
    fn cakes(rows in 1u64..=3, columns in 1u64..=3, nudge in nudge()) {
        check(&rules::cutcake(rows, columns).unwrap(), &nudge);
        check(&rules::maundy_cake(rows + 1, columns).unwrap(), &nudge);
    }

    #[test]
    fn seating_couples(west in player(), chairs in 1u64..10, east in player(), nudge in nudge()) {
        check(&rules::seating_row(west, chairs, east).unwrap(), &nudge);
        check(&rules::seating_table(chairs), &nudge);
    }

    #[test]
    fn sums_negatives_copies_and_ordinal_sums(a in tree(), b in up_star(5), x in number(), count in -2i32..=2) {
        let (a, b, x) = (a.position(), Position::from(b), Position::from(Game::from(x)));
        let board = rules::hackenbush("GB").unwrap();
        let mut model = Model::default();
        for position in [a.clone() + b.clone(), x - a.clone(), -(board.clone() + b.clone()), a.ordinal_sum(&board), board.times(count).unwrap() + b] {
            model.check(&position);
        }
    }
}

/// A winding corridor with rooms, too long and too wide for one machine word or for two.
#[test]
fn domineering_regions_of_any_extent_agree_with_their_transposes_and_with_search() {
    let mut model = Model::default();
    for board in [
        "........|#.#.##..",
        "..#######|.........",
        "...######|##.######|##.......|########.|########.|########.|########.|#######..",
    ] {
        model.check(&rules::domineering_board(board).unwrap());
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
        assert_eq!(value, crate::closed_forms::by_options(&drawn(rows, columns, &is_free)));
    }
}

#[test]
fn long_rows_and_large_graphs_agree_with_search() {
    let mut model = Model::default();
    for length in [25, 26, 27, 28, 130] {
        model.check(&rules::toads_and_frogs(&format!("{}.F", "T".repeat(length))).unwrap());
        model.check(&rules::toads_and_frogs(&format!("{}.FTF", "T".repeat(length))).unwrap());
    }
    for length in [40, 70, 140] {
        model.check(&rules::clobber(&format!("{}oxo", "x".repeat(length))).unwrap());
        model.check(&rules::amazons(&format!("{}.o.", "x".repeat(length))).unwrap());
    }
    for leaves in [20, 70] {
        let star = rules::snort(&Graph::star(leaves).unwrap(), &Paint::new()).unwrap();
        assert_eq!(star.value().unwrap(), crate::game(&format!("+-{leaves}")));
    }
}
