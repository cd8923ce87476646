//! Cooling, heating, thermographs, reduced forms and atomic weights: their definitions and their laws.

use std::collections::HashSet;

use hollyhock::{Game, Number, Outcome, Player, Solver};
use proptest::prelude::*;
use proptest::sample::select;

use crate::generators::{all_small, fraction, value};
use crate::naive::theory::{self as naive, Cooling};
use crate::{game, seeded};

fn tax() -> impl Strategy<Value = Number> {
    (0i64..24).prop_map(|eighths| fraction(eighths, 3))
}

/// Any amount that a game can be cooled by: those above -1.
fn tax_or_subsidy() -> impl Strategy<Value = Number> {
    prop_oneof![tax(), (-15i64..0).prop_map(|sixteenths| fraction(sixteenths, 4))]
}

/// A game of any kind and sign, small enough to be added at each level of another.
fn bonus() -> impl Strategy<Value = Game> {
    let rests = ["0", "*", "^", "v*", "*2", "+-1", "{0|-3}", "tiny(1)", "miny(2)", "{2||0|-5}"];
    (-12i64..=12, select(rests.to_vec()), any::<bool>()).prop_map(|(quarters, rest, is_moved)| {
        game(rest) + Game::from(fraction(quarters * i64::from(is_moved), 2))
    })
}

/// A positive game of any kind.
fn unit() -> impl Strategy<Value = Game> {
    bonus().prop_filter_map("a unit is positive", |it| match it.outcome() {
        Outcome::Left => Some(it),
        Outcome::Right => Some(-it),
        _ => None,
    })
}

/// A value at any distance from 0, since the engine takes the number out of a value where it can.
fn moved_value() -> impl Strategy<Value = Game> {
    (value(), -20i64..=20).prop_map(|(value, quarters)| value + Game::from(fraction(quarters, 2)))
}

fn cool(game: &Game, by: &Number) -> Game {
    Solver::new().cool(game, by).unwrap()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn cooling_follows_its_definition(g in moved_value(), by in tax_or_subsidy()) {
        prop_assert_eq!(cool(&g, &by), Cooling::default().cooled(&g, &by));
    }

    #[test]
    fn a_game_freezes_at_its_temperature(g in moved_value()) {
        let (mut cooling, mut solver) = (Cooling::default(), Solver::new());
        let (temperature, mean) = cooling.freezing_point(&g);
        let thermograph = solver.thermograph(&g).unwrap();
        prop_assert_eq!((&thermograph.temperature(), &thermograph.mean()), (&temperature, &mean));
        let frozen = if g.to_number().is_some() { g.clone() } else { cooling.cooled(&g, &temperature) };
        prop_assert_eq!(solver.freeze(&g).unwrap(), frozen);
    }

    #[test]
    fn cooling_is_linear(g in value(), h in value(), by in tax_or_subsidy(), more in tax()) {
        prop_assert_eq!(cool(&(&g + &h), &by), cool(&g, &by) + cool(&h, &by));
        prop_assert_eq!(cool(&-&g, &by), -cool(&g, &by));
        prop_assert_eq!(cool(&cool(&g, &by.abs()), &more), cool(&g, &(by.abs() + more)));
    }

    #[test]
    fn means_add_and_a_sum_is_no_hotter_than_its_parts(g in value(), h in value()) {
        let [sum, g, h] = [&g + &h, g, h].map(|it| Solver::new().thermograph(&it).unwrap());
        prop_assert_eq!(sum.mean(), g.mean() + h.mean());
        prop_assert!(sum.temperature() <= g.temperature().max(h.temperature()));
    }

    #[test]
    fn the_thermograph_agrees_with_cooling(g in value(), by in tax()) {
        let thermograph = Solver::new().thermograph(&g).unwrap();
        for player in Player::BOTH {
            prop_assert_eq!(thermograph.stop(player, &by), cool(&g, &by).stop(player));
            for (height, stop) in thermograph.wall(player) {
                prop_assert_eq!(cool(&g, &height).stop(player), stop);
            }
        }
        let frozen = Solver::new().freeze(&g).unwrap();
        prop_assert!((&frozen - Game::from(thermograph.mean())).is_infinitesimal());
        prop_assert_eq!(frozen.to_number().is_some(), g.to_number().is_some());
    }

    #[test]
    fn heating_follows_its_definition(g in moved_value(), by in bonus()) {
        // One solver heats several games of one shape, so that what it remembers is tested too.
        let mut solver = Solver::new();
        for g in [&g + game("5/2"), &g - game("3"), g] {
            prop_assert_eq!(solver.heat(&g, &by).unwrap(), naive::heated(&g, &by));
        }
    }

    #[test]
    fn overheating_follows_its_definition(g in value(), unit in bonus(), by in bonus()) {
        let expected = naive::overheated(&g, &unit, std::slice::from_ref(&by));
        prop_assert_eq!(Solver::new().overheat(&g, &unit, &by).unwrap(), expected);
    }

    #[test]
    fn the_norton_product_follows_its_definition(g in value(), unit in unit()) {
        prop_assert_eq!(Solver::new().norton(&g, &unit).unwrap(), naive::norton(&g, &unit));
    }

    #[test]
    fn the_reduced_form_follows_its_definition(g in moved_value(), h in value()) {
        for g in [&g + h, g] {
            prop_assert_eq!(Solver::new().reduced(&g).unwrap(), naive::reduced(&g));
        }
    }

    #[test]
    fn the_atomic_weight_follows_its_calculus(g in all_small(), h in all_small()) {
        for g in [&g + h, g] {
            prop_assert_eq!(Solver::new().atomic_weight(&g).unwrap(), naive::atomic_weight(&g));
        }
    }

    #[test]
    fn the_reduced_form_is_one_for_all_games_that_are_infinitesimally_close(g in value(), dust in all_small()) {
        let reduced = Solver::new().reduced(&g).unwrap();
        prop_assert!((&reduced - &g).is_infinitesimal());
        prop_assert!(reduced.birthday() <= g.birthday());
        prop_assert_eq!(Solver::new().reduced(&(g + dust + game("tiny(1)"))).unwrap(), reduced);
    }

    #[test]
    fn atomic_weights_add_and_two_ahead_wins(g in all_small(), h in all_small()) {
        let weigh = |it: &Game| Solver::new().atomic_weight(it).unwrap();
        prop_assert_eq!(weigh(&(&g + &h)), weigh(&g) + weigh(&h));
        prop_assert!(weigh(&g).partial_cmp(&2.into()).is_none_or(|it| it.is_lt()) || g.outcome() == Outcome::Left);
        // The definition: the game and that many ups differ by less than an up, beside a remote star.
        let error = &g - Solver::new().norton(&weigh(&g), &Game::up()).unwrap();
        prop_assert!(game("v*99") < error && error < game("^*99"), "{}", error);
    }

    #[test]
    fn the_norton_product_is_linear(g in bonus(), h in value(), unit in unit()) {
        let times = |it: &Game| Solver::new().norton(it, &unit).unwrap();
        prop_assert_eq!(times(&(&g + &h)), times(&g) + times(&h));
        prop_assert_eq!(times(&h).outcome(), h.outcome());
    }

    #[test]
    fn incentives_are_the_greatest_gains(g in value()) {
        let gains = naive::incentives(&g);
        let greatest: HashSet<_> = gains.iter().filter(|it| !gains.iter().any(|other| other > it)).cloned().collect();
        prop_assert_eq!(Solver::new().incentives(&g).unwrap().into_iter().collect::<HashSet<_>>(), greatest);
    }
}

/// As a tree this sum has 2^100 leaves.
#[test]
fn the_cost_follows_the_stored_graph() {
    let (mut solver, sum) =
        (Solver::new(), (1..=100).map(|size| game(&format!("+-{size}"))).sum::<Game>());
    assert_eq!(solver.thermograph(&sum).unwrap().temperature(), 100.into());
    assert_eq!(solver.cool(&sum, &99.into()).unwrap(), game("+-(1*)"));
    assert_eq!(solver.reduced(&(&sum + Game::star())).unwrap(), sum);
    assert_eq!(solver.heat(&sum, &1.into()).unwrap().stop(Player::Left), 50.into());
}

/// This sum has 2^40 different positions, but only 40 shapes.
#[test]
fn heating_by_a_hot_bonus_meets_each_shape_once() {
    let sum = (1..=40).map(|power| game(&format!("+-{}", 1i64 << power))).sum::<Game>();
    let heated = Solver::new().heat(&sum, &game("{2|1}")).unwrap();
    assert_eq!(heated, -&heated);
}
