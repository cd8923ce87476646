//! Misère play against brute force on the real moves.

use std::collections::HashMap;

use hollyhock::rules::{self, Paint};
use hollyhock::{Convention, HeapRule, Outcome, Player, Position, Solver};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::generators::{board, picture, tree, up_star};
use crate::heaps::rule;
use crate::naive::listed;
use crate::seeded;

fn wins(position: &Position, player: Player, known: &mut HashMap<(String, Player), bool>) -> bool {
    let key = (position.to_string(), player);
    if let Some(&wins) = known.get(&key) {
        return wins;
    }
    let moves = position.moves(player, usize::MAX).unwrap();
    let answer =
        moves.is_empty() || moves.iter().any(|it| !wins(it.position(), player.opponent(), known));
    known.insert(key, answer);
    answer
}

fn check(position: &Position) {
    let (verdict, mut known) =
        (Solver::new().verdict(position, Convention::Misere, usize::MAX).unwrap(), HashMap::new());
    for player in Player::BOTH {
        assert_eq!(
            verdict.outcome().wins_moving_first(player),
            wins(position, player, &mut known),
            "{player} in {position}"
        );
        let mut moves = position.moves(player, usize::MAX).unwrap();
        moves.retain(|it| !wins(it.position(), player.opponent(), &mut known));
        assert_eq!(listed(verdict.winning_moves(player)), listed(&moves), "{player} in {position}");
    }
}

fn part() -> impl Strategy<Value = Position> {
    prop_oneof![
        tree().prop_map(|tree| tree.position()),
        up_star(3).prop_map(Position::from),
        (rule(), 0u32..7).prop_map(|(rule, heap)| rule.position([heap]).unwrap()),
        picture(3, 1, "BRG").prop_map(|text| rules::hackenbush(&text).unwrap()),
        board(2, 3, "...#").prop_map(|text| rules::domineering_board(&text).unwrap()),
        board(2, 3, "...#").prop_map(|text| rules::cram_board(&text).unwrap()),
        board(2, 4, "TF.").prop_map(|text| rules::toads_and_frogs(&text).unwrap()),
        (1u64..3, 1u64..5).prop_map(|(rows, columns)| rules::maundy_cake(rows, columns).unwrap()),
        (2u64..8).prop_map(rules::seating_table),
        Just(rules::col(&"a-b-c".parse().unwrap(), &Paint::new()).unwrap()),
        Just(rules::chomp(2, 3).unwrap()),
        Just(rules::wythoff(2, 3).unwrap()),
    ]
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_sum_agrees_with_brute_force(a in part(), b in part()) {
        for position in [a.clone() + b.clone(), a.clone() - b.clone(), -a.times(2).unwrap(), a.ordinal_sum(&b)] {
            check(&position);
        }
    }

    #[test]
    fn bouton_s_rule_and_heap_sequences_agree_with_brute_force(rule in rule(), heap in 0u32..14, heaps in vec(0u32..5, 1..5)) {
        check(&HeapRule::nim().position(heaps).unwrap());
        check(&rule.position([if rule.splits_heaps() { heap / 2 } else { 5 * heap }]).unwrap());
    }
}

#[test]
fn nim_and_one_heap_of_a_subtraction_game_are_instant_at_any_size() {
    let huge = 10u128.pow(30);
    let mut solver = Solver::new();
    for (position, words) in [
        (
            HeapRule::nim().position([huge, 1, 1]),
            format!("take {} from the heap of {huge}", huge - 1),
        ),
        (
            HeapRule::nim().position([huge, huge + 3]),
            format!("take 3 from the heap of {}", huge + 3),
        ),
        (
            HeapRule::subtraction([1, 2, 3]).unwrap().position([huge]),
            format!("take 3 from the heap of {huge}"),
        ),
    ] {
        let verdict = solver.verdict(&position.unwrap(), Convention::Misere, 9).unwrap();
        assert_eq!(verdict.outcome(), Outcome::Next);
        assert_eq!(
            verdict.winning_moves(Player::Left).iter().map(|it| it.words()).collect::<Vec<_>>(),
            [words]
        );
    }
}
