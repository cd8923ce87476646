//! Each theorem against the recursion that it solves, at sizes past the naive model's reach.

use hollyhock::rules::{self, Paint};
use hollyhock::{Game, Graph, Player, Position};
use proptest::prelude::*;

use crate::checks::{both, by_options, check_moves, check_moves_near_an_option};
use crate::generators::{nudge, player};
use crate::naive::Model;
use crate::seeded;

#[test]
fn the_cake_theorems_satisfy_the_rules() {
    for (rows, columns) in (1..=34).flat_map(|rows| (1..=34).map(move |columns| (rows, columns))) {
        let maundy = rules::maundy_cake(rows * rows, 12 * columns);
        for cake in [rules::cutcake(rows, columns), rules::maundy_cake(rows, columns), maundy]
            .map(Result::unwrap)
        {
            assert_eq!(cake.value().unwrap(), by_options(&cake), "{cake}");
        }
    }
}

#[test]
fn the_seating_pattern_satisfies_the_rules() {
    let ends = [
        (Player::Left, Player::Left),
        (Player::Left, Player::Right),
        (Player::Right, Player::Left),
        (Player::Right, Player::Right),
    ];
    for chairs in 0..=100 {
        let rows =
            ends.into_iter().filter_map(|(west, east)| rules::seating_row(west, chairs, east).ok());
        for seating in rows.chain([rules::seating_table(chairs)]) {
            assert_eq!(seating.value().unwrap(), by_options(&seating), "{seating}");
        }
    }
}

#[test]
fn the_chain_rule_and_the_copy_strategy_agree_with_the_model() {
    let paths = (2..=7).map(|nodes| (format!("path({nodes})"), nodes));
    let cycles = (3..=6).map(|nodes| (format!("cycle({nodes})"), nodes));
    let others = [("grid(2,3)", 6), ("grid(2,4)", 8), ("complete(4)", 4)];
    let mut model = Model::default();
    for (graph, last) in paths.chain(cycles).chain(others.map(|it| (it.0.to_owned(), it.1))) {
        for (ruleset, tints) in
            ["col", "snort"].into_iter().flat_map(|it| (0..9).map(move |tints| (it, tints)))
        {
            let [left, right] = [1, 2].map(|tint| {
                let ends =
                    [(1, tints % 3), (last, tints / 3)].into_iter().filter(|it| it.1 == tint);
                ends.map(|it| format!("{} ", it.0)).collect::<String>()
            });
            let text = format!(r#"{ruleset}({graph}, left_only="{left}", right_only="{right}")"#);
            let (position, form) = both(&mut model, &text).unwrap();
            assert_eq!(model.of_game(&position.value().unwrap()), model.canonical(form), "{text}");
        }
    }
    for nodes in 8..40 {
        let paint = Paint::new().only(Player::Left, "1");
        let chain = rules::col(&Graph::path(nodes).unwrap(), &paint).unwrap();
        assert_eq!(by_options(&chain), crate::game("1/2"), "{chain}");
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn cutcake_misses_no_winning_cut(rows in 1u64..70, columns in 1u64..70, player in player(), choice in 0usize..100, nudge in nudge()) {
        check_moves_near_an_option(&rules::cutcake(rows, columns).unwrap(), player, choice, nudge);
    }

    #[test]
    fn seating_misses_no_winning_seat(ends in [player(), player()], chairs in 15u64..70, player in player(), choice in 0usize..100, nudge in nudge()) {
        check_moves_near_an_option(&rules::seating_row(ends[0], chairs, ends[1]).unwrap(), player, choice, nudge);
    }

    #[test]
    fn a_nimber_misses_no_winning_move(size in 0u32..14, rest in crate::generators::value()) {
        check_moves(&Game::nimber(size).unwrap().into(), rest);
    }
}

#[test]
fn vast_positions_are_solved_at_once() {
    let trillion = 1_000_000_000_000;
    let up = || Position::from(Game::up());
    for position in [
        rules::cutcake(3, trillion).unwrap(),
        rules::cutcake(trillion, trillion - 1).unwrap() + up(),
        rules::cutcake(1000, trillion).unwrap() - rules::cutcake(1000, trillion).unwrap() + up(),
        rules::maundy_cake(999_999_999_989, 963_761_198_400).unwrap(),
        rules::seating_row(Player::Left, trillion, Player::Right).unwrap() + up(),
        rules::seating_table(trillion - 1),
        rules::seating_row(Player::Left, trillion, Player::Left).unwrap()
            + crate::game("1/2").into(),
        Position::from(Game::nimber(trillion).unwrap())
            + Game::nimber(trillion / 2).unwrap().into(),
    ] {
        let solution = position.solve().unwrap();
        for player in Player::BOTH {
            let moves = solution.winning_moves(player);
            assert_eq!(
                !moves.is_empty(),
                solution.outcome().wins_moving_first(player),
                "{position}"
            );
            assert!(moves.iter().all(|it| {
                !it.position().value().unwrap().outcome().wins_moving_first(player.opponent())
            }));
        }
    }
}
