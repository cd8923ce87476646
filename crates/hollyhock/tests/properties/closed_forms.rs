//! Each theorem against the recursion that it solves, at sizes past the naive model's reach.

use std::collections::HashMap;

use hollyhock::rules::{self, Paint};
use hollyhock::{Game, Graph, Player, Position, Solver};
use proptest::prelude::*;

use crate::generators::player;
use crate::naive::{Model, listed};
use crate::rulesets::nudge;
use crate::seeded;

/// The value by one step of plain search. If a closed form agrees with this at every size up to
/// some bound, then by induction it is right up to that bound.
pub fn by_options(position: &Position) -> Game {
    let [left, right] = Player::BOTH.map(|player| position.moves(player, usize::MAX).unwrap());
    let [left, right] = [&left, &right].map(|moves| moves.iter().map(|it| it.position().clone()));
    Position::from_options(left, right).value().unwrap()
}

/// Checks the listed winning moves against a trial of every move, beside `rest`.
pub fn check_moves(position: &Position, rest: Game) {
    let sum = position.clone() + rest.into();
    let mut solver = Solver::new();
    let solution = solver.solve(&sum, usize::MAX).unwrap();
    for player in Player::BOTH {
        let mut wins = sum.moves(player, usize::MAX).unwrap();
        wins.retain(|it| {
            !solver.value(it.position()).unwrap().outcome().wins_moving_first(player.opponent())
        });
        assert_eq!(listed(solution.winning_moves(player)), listed(&wins), "{player} in {sum}");
    }
}

/// Checks the winning moves where the target is just what one of the moves achieves, or near it.
pub fn check_moves_near_an_option(position: &Position, player: Player, choice: usize, nudge: Game) {
    let moves = position.moves(player, usize::MAX).unwrap();
    if !moves.is_empty() {
        let value = moves[choice % moves.len()].position().value().unwrap();
        check_moves(position, -&value);
        check_moves(position, nudge - value);
    }
}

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
fn the_chain_rule_and_the_copy_strategy_agree_with_search() {
    let mut model = Model::default();
    let tint = |paint: Paint, owner: Option<Player>, node: usize| {
        owner.map_or(paint.clone(), |it| paint.only(it, &node.to_string()))
    };
    let owners = [None, Some(Player::Left), Some(Player::Right)];
    let mut graphs: Vec<Graph> = (2..=7).map(|nodes| Graph::path(nodes).unwrap()).collect();
    graphs.extend((3..=6).map(|nodes| Graph::cycle(nodes).unwrap()));
    graphs.extend([Graph::grid(2, 3), Graph::grid(2, 4), Graph::complete(4)].map(Result::unwrap));
    for (graph, (first, last)) in graphs
        .iter()
        .flat_map(|graph| owners.iter().flat_map(move |&a| owners.map(|b| (graph, (a, b)))))
    {
        let paint = tint(tint(Paint::new(), first, 1), last, graph.node_count());
        for position in [rules::col(graph, &paint), rules::snort(graph, &paint)].map(Result::unwrap)
        {
            assert_eq!(
                model.of_game(&position.value().unwrap()),
                model.search(&position),
                "{position}"
            );
        }
    }
    let mut seen = HashMap::new();
    for nodes in 8..40 {
        let chain =
            rules::col(&Graph::path(nodes).unwrap(), &tint(Paint::new(), Some(Player::Left), 1))
                .unwrap();
        *seen.entry(by_options(&chain).to_string()).or_insert(0) += 1;
    }
    assert_eq!(seen, HashMap::from([("1/2".to_owned(), 32)]));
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
