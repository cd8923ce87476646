//! The labels of game graphs against their definitions.

use std::collections::BTreeSet;

use hollyhock::{Convention, GameGraph, Labels, Outcome};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::seeded;

/// For each number of moves, from 0 to the number of positions, the outcomes that can be forced
/// within that many.
fn brute_force(options: &[Vec<usize>], convention: Convention) -> Vec<Vec<Outcome>> {
    let stuck = if convention == Convention::Normal { Outcome::Previous } else { Outcome::Next };
    let rounds = (0..=options.len()).scan(vec![Outcome::Draw; options.len()], |sooner, _| {
        let label = |next: &Vec<usize>| match next.iter().map(|&it| sooner[it]).collect::<Vec<_>>()
        {
            labels if labels.is_empty() => stuck,
            labels if labels.contains(&Outcome::Previous) => Outcome::Next,
            labels if labels.contains(&Outcome::Draw) => Outcome::Draw,
            _ => Outcome::Previous,
        };
        *sooner = options.iter().map(label).collect();
        Some(sooner.clone())
    });
    rounds.collect()
}

/// None if play from here can last longer than there are positions, and so can cycle.
fn nim_value(options: &[Vec<usize>], position: usize, depth: usize) -> Option<u32> {
    let deeper = |&next: &usize| nim_value(options, next, depth.checked_sub(1)?);
    let values = options[position].iter().map(deeper).collect::<Option<Vec<_>>>()?;
    (0..).find(|it| !values.contains(it))
}

/// Whether every way of following the winning moves ends the game, whatever the loser does.
fn ends(labels: &Labels, position: usize, depth: usize) -> bool {
    let is_winner = labels.outcome(position) == Outcome::Next;
    let next: Vec<usize> = if is_winner {
        labels.winning_moves(position).collect()
    } else {
        labels.moves(position).collect()
    };
    next.is_empty() == (labels.moves(position).count() == 0)
        && next.iter().all(|&it| depth > 0 && ends(labels, it, depth - 1))
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn labels_agree_with_brute_force(count in 1u32..9, moves in vec((0u32..99, 0u32..99), 0..16), misere in any::<bool>()) {
        let convention = if misere { Convention::Misere } else { Convention::Normal };
        let moves: Vec<_> = moves.into_iter().map(|(from, to)| (from % count, to % count)).collect();
        let options: Vec<Vec<usize>> = (0..count).map(|from| moves.iter().filter(|it| it.0 == from).map(|it| it.1 as usize).collect()).collect();
        let labels = GameGraph::new(options.len(), moves).unwrap().label(convention);
        let rounds = brute_force(&options, convention);
        let outcomes = rounds.last().unwrap();
        for (position, &outcome) in outcomes.iter().enumerate() {
            let value = nim_value(&options, position, options.len());
            prop_assert_eq!((labels.outcome(position), labels.nim_value(position)), (outcome, value.filter(|_| !misere)));
            prop_assert!(outcome == Outcome::Draw || ends(&labels, position, options.len()));
            let lost = labels.moves(position).filter(|&next| outcomes[next] == Outcome::Previous).collect::<Vec<_>>();
            prop_assert!(labels.winning_moves(position).all(|next| lost.contains(&next)));
            prop_assert_eq!(labels.moves(position).collect::<BTreeSet<_>>(), options[position].iter().copied().collect());
            prop_assert_eq!(labels.moves(position).count(), labels.moves(position).collect::<BTreeSet<_>>().len());
            prop_assert!(labels.drawing_moves(position).eq(labels.moves(position).filter(|&next| outcomes[next] == Outcome::Draw)));
            let round = rounds.iter().position(|it| it[position] != Outcome::Draw);
            prop_assert_eq!(labels.round(position), round.map(|it| it as u32));
            prop_assert!(value.is_none() || labels.winning_moves(position).eq(lost));
        }
    }
}
