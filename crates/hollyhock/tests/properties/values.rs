//! Canonical forms and arithmetic, against the model.

use std::collections::HashSet;

use hollyhock::{Game, Number, Player, Position, rules};
use proptest::prelude::*;

use crate::generators::{number, tree, up_star, value};
use crate::naive::Model;
use crate::{game, seeded};

/// The stops as they are defined: a number is its own, and otherwise a player picks the best reply.
fn defined_stop(game: &Game, player: Player) -> Number {
    let replies = || game.options(player).map(|it| defined_stop(&it, player.opponent()));
    let best = || if player == Player::Left { replies().max() } else { replies().min() };
    game.to_number().or_else(best).unwrap()
}

fn is_all_small(game: &Game) -> bool {
    let [left, right] = Player::BOTH.map(|player| game.options(player).collect::<Vec<_>>());
    left.is_empty() == right.is_empty() && left.iter().chain(&right).all(is_all_small)
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn canonical_forms_are_the_model_s(tree in tree()) {
        let (mut model, value) = (Model::default(), tree.value());
        let form = tree.in_model(&mut model);
        let canonical = model.canonical(form);
        prop_assert_eq!(model.of_game(&value), canonical);
        prop_assert_eq!(value.outcome(), model.outcome(form));
        prop_assert_eq!(value.birthday(), model.birthday(canonical).into());
        prop_assert_eq!(value.is_all_small(), is_all_small(&value));
        for player in Player::BOTH {
            prop_assert_eq!(value.stop(player), defined_stop(&value, player));
        }
    }

    #[test]
    fn sums_negatives_and_order_are_the_model_s(g in value(), h in value()) {
        let mut model = Model::default();
        let (a, b) = (model.of_game(&g), model.of_game(&h));
        prop_assert_eq!(model.of_game(&(&g + &h)), model.sum(a, b));
        prop_assert_eq!(model.of_game(&-&g), model.negative(a));
        prop_assert_eq!(g.partial_cmp(&h), model.compare(a, b));
    }

    #[test]
    fn ordinal_sums_use_the_real_moves_below(lower in tree(), upper in value()) {
        let mut model = Model::default();
        let (a, b) = (lower.in_model(&mut model), model.of_game(&upper));
        let sum = lower.position().ordinal_sum(&upper.into()).value().unwrap();
        let form = model.ordinal_sum(a, b);
        prop_assert_eq!(model.of_game(&sum), model.canonical(form));
    }

    #[test]
    fn ordinal_sums_of_numbers_join_their_stalks(lower in number(), upper in number()) {
        let mut model = Model::default();
        let [a, b] = [&lower, &upper].map(|it| model.of_moves(&rules::stalk(it).unwrap(), usize::MAX).unwrap());
        prop_assert_eq!(model.of_game(&lower.clone().into()), model.canonical(a));
        let form = model.ordinal_sum(a, b);
        let [lower, upper] = [lower, upper].map(|it| Position::from(Game::from(it)));
        prop_assert_eq!(model.of_game(&lower.ordinal_sum(&upper).value().unwrap()), model.canonical(form));
    }

    /// Counts this large take the shortcuts for remote stars and for many ups.
    #[test]
    fn many_ups_and_remote_stars_act_as_in_the_model(g in value(), many in up_star(16), at_stop in any::<bool>()) {
        let many = many + Game::from(g.stop(if at_stop { Player::Left } else { Player::Right }));
        let mut model = Model::default();
        let (a, b) = (model.of_game(&g), model.of_game(&many));
        prop_assert_eq!(g.partial_cmp(&many), model.compare(a, b));
        prop_assert_eq!(model.of_game(&(&g + &many)), model.sum(a, b));
        prop_assert_eq!(model.canonical(b), b);
        prop_assert_eq!(many.birthday(), model.birthday(b).into());
    }

    /// Beside a hot game, the moves in many ups or a large nimber are dominated and skipped.
    #[test]
    fn skipping_moves_in_a_large_count_changes_no_sum(left in up_star(2), right in up_star(2), heat in 0i32..3, many in up_star(26)) {
        let g = Position::from_options([left + Game::from(heat)], [right]).value().unwrap();
        let side = |player| {
            let sums = g.options(player).map(|it| it + &many).chain(many.options(player).map(|it| it + &g));
            sums.collect::<Vec<_>>()
        };
        let by_definition = Position::from_options(side(Player::Left), side(Player::Right));
        prop_assert_eq!(&g + &many, by_definition.value().unwrap());
    }

    #[test]
    fn multiples_are_repeated_sums(g in value(), count in -3i64..=3) {
        let unit = if count < 0 { -&g } else { g.clone() };
        prop_assert_eq!(&g * count, (0..count.abs()).map(|_| unit.clone()).sum::<Game>());
    }
}

/// Every set of games, none of which is at least another.
fn antichains(games: &[Game]) -> Vec<Vec<Game>> {
    let mut all = vec![Vec::new()];
    for game in games {
        let fitting =
            all.iter().filter(|set| set.iter().all(|it: &Game| it.partial_cmp(game).is_none()));
        let longer: Vec<_> =
            fitting.map(|set| [set.as_slice(), std::slice::from_ref(game)].concat()).collect();
        all.extend(longer);
    }
    all
}

#[test]
fn counts_the_games_born_by_each_day() {
    let mut born = vec![Game::zero()];
    for (day, count) in [(1, 4), (2, 22), (3, 1474)] {
        let sets = antichains(&born);
        let pairs = sets.iter().flat_map(|left| sets.iter().map(move |right| (left, right)));
        let values: HashSet<Game> = pairs
            .map(|(left, right)| {
                Position::from_options(left.clone(), right.clone()).value().unwrap()
            })
            .collect();
        born = values.into_iter().collect();
        assert_eq!(born.len(), count);
        assert!(born.iter().all(|it| it.birthday() <= day.into() && game(&it.to_string()) == *it));
    }
}
