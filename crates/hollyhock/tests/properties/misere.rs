//! Misère play in sums. Each ruleset alone is checked with its normal play.

use hollyhock::{Convention, HeapRule, Outcome, Player, Position, Solver};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::checks::{both, check_misere};
use crate::generators::{Tree, board, call, heap_game, picture, tree, up_star, with_heaps};
use crate::naive::{Id, Model};
use crate::seeded;

#[derive(Clone, Debug)]
enum Part {
    Form(Tree),
    Call(String),
}

impl Part {
    fn both(&self, model: &mut Model) -> (Position, Id) {
        match self {
            Self::Form(tree) => (tree.position(), tree.in_model(model)),
            Self::Call(text) => both(model, text).unwrap(),
        }
    }
}

fn part() -> impl Strategy<Value = Part> {
    let calls = prop_oneof![
        (heap_game(), 0u32..7).prop_map(|(start, heap)| with_heaps(&start, &[heap])),
        picture(3, 1, "BRG").prop_map(|text| call("hackenbush", &text)),
        ("domineering|cram|nogo", board(2, 2, "...#")).prop_map(|it| call(&it.0, &it.1)),
        ("domineering|cram", board(2, 3, "...#")).prop_map(|it| call(&it.0, &it.1)),
        ("clobber|amazons", board(2, 2, "xo.")).prop_map(|it| call(&it.0, &it.1)),
        board(2, 4, "TF.").prop_map(|text| call("toads_and_frogs", &text)),
        board(1, 3, "BRG").prop_map(|text| call("toppling_dominoes", &text)),
        board(3, 1, "LR.").prop_map(|text| call("ski_jumps", &text)),
        r"maundy_cake\([12], [1-4]\)|(cutcake|chomp|wythoff)\([12], [1-3]\)",
        r"seating_couples\([2-7]\)|(col|snort)\(path\([1-3]\)\)",
    ];
    let forms = prop_oneof![tree(), up_star(3).prop_map(Tree::Leaf)];
    prop_oneof![1 => forms.prop_map(Part::Form), 5 => calls.prop_map(Part::Call)]
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_sum_agrees_with_the_model(a in part(), b in part()) {
        let mut model = Model::default();
        let [(a, a_form), (b, b_form)] = [a, b].map(|it| it.both(&mut model));
        let (minus_a, minus_b) = (model.negative(a_form), model.negative(b_form));
        for (position, form) in [
            (a.clone() + b.clone(), model.literal_sum(a_form, b_form)),
            (a.clone() - b.clone(), model.literal_sum(a_form, minus_b)),
            (-a.times(2).unwrap(), model.literal_sum(minus_a, minus_a)),
            (a.ordinal_sum(&b), model.ordinal_sum(a_form, b_form)),
        ] {
            check_misere(&mut model, &position, form);
        }
    }

    #[test]
    fn bouton_s_rule_and_heap_sequences_agree_with_the_model(start in heap_game(), heap in 0u32..7, heaps in vec(0u32..5, 1..5), amounts in vec(1u32..7, 0..4), large in 0u32..70) {
        let mut model = Model::default();
        for text in [with_heaps("nim(", &heaps), with_heaps(&start, &[heap]), format!("subtraction({amounts:?}, {large})")] {
            let (position, form) = both(&mut model, &text).unwrap();
            check_misere(&mut model, &position, form);
        }
    }

    #[test]
    fn one_heap_of_an_octal_game_that_never_splits_agrees_with_the_model(code in "0\\.[0-3]{1,5}", heap in 0u32..70) {
        let mut model = Model::default();
        let (position, form) = both(&mut model, &format!(r#"octal("{code}", {heap})"#)).unwrap();
        check_misere(&mut model, &position, form);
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
