//! Heap games against the plain mex loop, and the other impartial games against the model.

use hollyhock::{Convention, ErrorKind, HeapRule, Limits, Outcome, Player, Solver, rules};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::checks::{by_options, check, check_moves, check_moves_near_an_option};
use crate::generators::{
    board, call, heap_game, nudge, octal_code, octal_digits, retyped, value, with_heaps,
};
use crate::naive::Term;
use crate::{engine, seeded};

/// The mex loop, from the definition of an octal code. `digits[0]` is the one before the point.
fn mex_loop(digits: &[usize], unequal: bool, last: usize) -> Vec<u32> {
    let mut values = vec![0u32];
    let mut seen = vec![0; 1 << 16];
    for heap in 1..=last {
        for (taken, digit) in digits.iter().enumerate().take(heap + 1) {
            let rest = heap - taken;
            if digit & 1 != 0 && rest == 0 || digit & 2 != 0 && rest > 0 {
                seen[values[rest] as usize] = heap;
            }
            let parts = if digit & 4 == 0 { 0 } else { rest.saturating_sub(unequal.into()) / 2 };
            for part in 1..parts + 1 {
                seen[(values[part] ^ values[rest - part]) as usize] = heap;
            }
        }
        values.push(seen.iter().position(|&mark| mark != heap).unwrap() as u32);
    }
    values
}

fn octal(digits: &[usize]) -> HeapRule {
    HeapRule::octal(&octal_code(digits)).unwrap()
}

fn rule_of(start: &str) -> HeapRule {
    let Term::Call(call) = Term::read(&with_heaps(start, &[0])) else { unreachable!() };
    engine::heap_rule(&call).unwrap().0
}

fn rule() -> impl Strategy<Value = HeapRule> {
    heap_game().prop_map(|start| rule_of(&start))
}

/// Checks the values, and that a period which is reported is real, the shortest, and starts no sooner.
fn check_sequence(rule: &HeapRule, expected: &[u32], threads: usize) {
    let mut solver = Solver::with_limits(Limits::new().threads(threads));
    let sequence =
        solver.nim_sequence(rule, expected.len() as u64 - 1, Convention::Normal).unwrap();
    assert_eq!(
        (0..).zip(expected).find(|(heap, value)| sequence.value(*heap) != Some(**value)),
        None,
        "{rule}"
    );
    let largest = *expected.iter().max().unwrap();
    let first = expected.iter().position(|&it| it == largest).unwrap();
    assert_eq!(sequence.largest(expected.len() as u64 - 1), (largest, first as u64), "{rule}");
    if let Some(period) = sequence.outcome_period() {
        let lost: Vec<bool> =
            expected[period.start() as usize..].iter().map(|&it| it == 0).collect();
        assert!(lost.iter().zip(&lost[period.length() as usize..]).all(|(a, b)| a == b), "{rule}");
    }
    if let Some(period) = sequence.period() {
        let (start, length) = (period.start() as usize, period.length() as usize);
        assert!(start == 0 || expected[start - 1] != expected[start - 1 + length], "{rule}");
        assert!(
            (1..length)
                .all(|shorter| expected[start + shorter..]
                    != expected[start..expected.len() - shorter]),
            "{rule}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn random_octal_games_agree_with_the_mex_loop(digits in octal_digits()) {
        check_sequence(&octal(&digits), &mex_loop(&digits, false, 5000), 1);
    }

    #[test]
    fn subtraction_games_agree_with_the_mex_loop(amounts in vec(1usize..25, 1..5)) {
        let digits: Vec<usize> = (0..25).map(|taken| if amounts.contains(&taken) { 3 } else { 0 }).collect();
        check_sequence(&HeapRule::subtraction(amounts.iter().map(|&it| it as u64)).unwrap(), &mex_loop(&digits, false, 20_000), 1);
    }

    #[test]
    fn small_heaps_agree_with_the_model(start in heap_game(), heaps in vec(0u32..6, 1..3), nudge in nudge()) {
        check(&with_heaps(&start, &heaps), &nudge);
    }

    #[test]
    fn misere_values_follow_the_mex_rule_from_1(amounts in vec(1u64..12, 0..4)) {
        let rule = HeapRule::subtraction(amounts.clone()).unwrap();
        let sequence = Solver::new().nim_sequence(&rule, 500, Convention::Misere).unwrap();
        let mut values: Vec<u32> = Vec::new();
        for heap in 0u64..=500 {
            let options: Vec<u32> = amounts.iter().filter_map(|&it| Some(values[heap.checked_sub(it)? as usize])).collect();
            values.push((u32::from(options.is_empty())..).find(|it| !options.contains(it)).unwrap());
            prop_assert_eq!(sequence.value(heap), values.last().copied());
        }
    }

    #[test]
    fn larger_heaps_miss_no_winning_move(rule in rule(), heaps in vec(0u32..200, 1..3), choice in 0usize..999, small in 0u32..9, rest in value()) {
        check_moves_near_an_option(&rule.position(heaps).unwrap(), Player::Left, choice, hollyhock::Game::up());
        check_moves(&rule.position([small]).unwrap(), rest);
    }

    #[test]
    fn a_table_s_winning_move_is_one_that_solve_lists(rule in rule(), heap in 0u64..300) {
        let mut solver = Solver::new();
        let words = solver.nim_sequence(&rule, heap, Convention::Normal).unwrap().winning_move(heap);
        let solution = solver.solve(&rule.position([heap]).unwrap(), 1).unwrap();
        prop_assert_eq!(words.as_deref(), solution.winning_moves(Player::Left).first().map(|it| it.words()));
    }

    #[test]
    fn cram_chomp_and_wythoff_agree_with_the_model(board in retyped(board(3, 4, "....#")), mut rows in vec(1u64..5, 1..4), [a, b] in [0u32..7, 0u32..7], nudge in nudge()) {
        rows.sort_by(|a, b| b.cmp(a));
        let size = format!("({}, {})", rows.len(), rows[0]);
        for text in [call("cram", &board), format!("cram{size}"), format!("chomp({rows:?})"), format!("chomp{size}"), format!("wythoff({a}, {b})")] {
            check(&text, &nudge);
        }
    }
}

/// Long enough to slide the window of bitmaps, with and without a sparse space, and with one that
/// takes the heap's parity into account.
#[test]
fn long_sequences_agree_with_the_mex_loop() {
    check_sequence(&HeapRule::grundys_game(), &mex_loop(&[4], true, 20_000), 1);
    for (digits, last) in [(&[0, 6][..], 20_000), (&[0, 1, 0, 4], 20_000), (&[0, 0, 0, 7], 20_000)]
    {
        check_sequence(&octal(digits), &mex_loop(digits, false, last), 3);
    }
    for rule in [HeapRule::officers(), HeapRule::grundys_game(), octal(&[0, 1, 6, 6])] {
        let sequence = Solver::new().nim_sequence(&rule, 200_000, Convention::Normal).unwrap();
        let (taken, unequal) = if rule == HeapRule::grundys_game() {
            (0..=0, 1)
        } else if rule == HeapRule::officers() {
            (1..=1, 0)
        } else {
            (2..=3, 0)
        };
        for heap in (60_000..200_000).step_by(1013) {
            let value = |heap| sequence.value(heap).unwrap();
            let mut seen = vec![false; 1 << 16];
            for rest in taken.clone().map(|taken| heap - taken) {
                (unequal..=(rest - unequal) / 2)
                    .for_each(|part| seen[(value(part) ^ value(rest - part)) as usize] = true);
            }
            assert_eq!(
                seen.iter().position(|seen| !seen),
                Some(value(heap) as usize),
                "{rule} at {heap}"
            );
        }
    }
}

#[test]
fn wythoff_s_theorem_and_table_satisfy_the_rules() {
    for (a, b) in (0..25).flat_map(|a| (0..25).map(move |b| (a, b))) {
        let position = rules::wythoff(a, b).unwrap();
        assert_eq!(position.value().unwrap(), by_options(&position), "{position}");
        check_moves(&position, hollyhock::Game::zero());
    }
    let huge = rules::wythoff(u128::MAX, u128::MAX / 3).unwrap();
    let mut solver = Solver::new();
    assert_eq!(solver.value(&huge).unwrap_err().kind(), ErrorKind::Size);
    let verdict = solver.verdict(&huge, Convention::Normal, 9).unwrap();
    assert_eq!(
        solver
            .outcome(verdict.winning_moves(Player::Left)[0].position(), Convention::Normal)
            .unwrap(),
        Outcome::Previous
    );
}

#[test]
fn a_period_is_reported_only_once_it_is_proved() {
    let period = |last| {
        Solver::new().nim_sequence(&HeapRule::kayles(), last, Convention::Normal).unwrap().period()
    };
    // The Guy-Smith theorem needs the heaps below 2 * 71 + 2 * 12 + 2.
    assert!(period(166).is_none() && period(167).is_some());
}
