//! The group and order laws, and the two tables of the Math 576 notes.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use hollyhock::{Game, Player};
use proptest::prelude::*;

use crate::generators::value;
use crate::seeded;

/// The entry that both tables have for two relations, as the relations that it allows.
fn table(first: Option<Ordering>, second: Option<Ordering>) -> Vec<Option<Ordering>> {
    match (first, second) {
        (Some(Equal), only) | (only, Some(Equal)) => vec![only],
        (Some(a), Some(b)) if a == b => vec![Some(a)],
        (Some(strict), None) | (None, Some(strict)) => vec![Some(strict), None],
        _ => vec![Some(Less), Some(Equal), Some(Greater), None],
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn games_form_an_abelian_group(g in value(), h in value(), k in value()) {
        prop_assert_eq!(&g + &h, &h + &g);
        prop_assert_eq!((&g + &h) + &k, &g + (&h + &k));
        prop_assert_eq!(&g + Game::zero(), g.clone());
        prop_assert_eq!(&g + &h - &g, h.clone());
        prop_assert_eq!(-(&g + &h), -&g - &h);
    }

    #[test]
    fn the_order_respects_sums_and_negatives(g in value(), h in value(), k in value()) {
        let order = g.partial_cmp(&h);
        prop_assert_eq!((&g + &k).partial_cmp(&(&h + &k)), order);
        prop_assert_eq!((-&h).partial_cmp(&-&g), order);
        prop_assert_eq!((&g - &h).partial_cmp(&Game::zero()), order);
        prop_assert_eq!(order == Some(Equal), g == h);
        prop_assert_eq!(g >= h, !(&g - &h).outcome().wins_moving_first(Player::Right));
    }

    #[test]
    fn the_table_of_outcomes_of_sums_holds(g in value(), h in value()) {
        let sign = |game: &Game| game.partial_cmp(&Game::zero());
        prop_assert!(table(sign(&g), sign(&h)).contains(&sign(&(&g + &h))));
    }

    #[test]
    fn the_table_of_comparisons_holds(g in value(), h in value(), k in value()) {
        prop_assert!(table(g.partial_cmp(&h), h.partial_cmp(&k)).contains(&g.partial_cmp(&k)));
    }
}
