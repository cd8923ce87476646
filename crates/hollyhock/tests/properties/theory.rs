//! Cooling, heating, thermographs, reduced forms and atomic weights: their definitions and their laws.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};

use hollyhock::{Game, Number, Outcome, Player, Position, Solver};
use proptest::prelude::*;

use crate::generators::{all_small, fraction, up_star, value};
use crate::{game, seeded};

/// The game whose options are those of `game`, changed, with a bonus for the mover.
fn rebuilt(game: &Game, bonus: &Game, change: &dyn Fn(&Game) -> Game) -> Game {
    let side = |player, bonus: Game| {
        game.options(player).map(move |it| change(&it) + &bonus).collect::<Vec<_>>()
    };
    Position::from_options(side(Player::Left, bonus.clone()), side(Player::Right, -bonus))
        .value()
        .unwrap()
}

fn is_close_to_a_number(game: &Game) -> bool {
    game.stop(Player::Left) == game.stop(Player::Right)
}

/// Cooling from its definition: tax each move, unless a smaller tax, in steps of 1/64, has frozen the game.
fn cooled(game: &Game, steps: i64, known: &RefCell<HashMap<(Game, i64), Game>>) -> Game {
    if game.to_number().is_some() {
        return game.clone();
    }
    if let Some(found) = known.borrow().get(&(game.clone(), steps)) {
        return found.clone();
    }
    let found =
        match (steps > 0).then(|| cooled(game, steps - 1, known)).filter(is_close_to_a_number) {
            Some(frozen) => frozen.stop(Player::Left).into(),
            None => rebuilt(game, &fraction(-steps, 6).into(), &|it| cooled(it, steps, known)),
        };
    known.borrow_mut().insert((game.clone(), steps), found.clone());
    found
}

fn heated(game: &Game, by: &Game) -> Game {
    if game.to_number().is_some() { game.clone() } else { rebuilt(game, by, &|it| heated(it, by)) }
}

fn overheated(game: &Game, unit: &Game, by: &Game) -> Game {
    match game.to_number().and_then(|it| it.to_i64()) {
        Some(count) => unit * count,
        None => rebuilt(game, by, &|it| overheated(it, unit, by)),
    }
}

fn tax() -> impl Strategy<Value = Number> {
    (0i64..24).prop_map(|eighths| fraction(eighths, 3))
}

fn cool(game: &Game, by: &Number) -> Game {
    Solver::new().cool(game, by).unwrap()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn cooling_follows_its_definition(g in value(), eighths in 0i64..16) {
        prop_assert_eq!(cool(&g, &fraction(eighths, 3)), cooled(&g, 8 * eighths, &RefCell::default()));
    }

    #[test]
    fn cooling_is_linear(g in value(), h in value(), by in (-7i64..24).prop_map(|it| fraction(it, 3)), more in tax()) {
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
    fn heating_and_overheating_follow_their_definitions(g in value(), by in tax(), star in up_star(1)) {
        let (by, unit) = (Game::from(by) + &star, game("1/2") + star);
        prop_assert_eq!(Solver::new().heat(&g, &by).unwrap(), heated(&g, &by));
        prop_assert_eq!(Solver::new().overheat(&g, &unit, &by).unwrap(), overheated(&g, &unit, &by));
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
    fn the_norton_product_is_linear(g in up_star(2), h in value(), unit in proptest::sample::select(vec!["1", "1*", "^", "1/2", "{2|1}"])) {
        let times = |it: &Game| Solver::new().norton(it, &game(unit)).unwrap();
        prop_assert_eq!(times(&(&g + &h)), times(&g) + times(&h));
        prop_assert_eq!(times(&h).outcome(), h.outcome());
    }

    #[test]
    fn incentives_are_the_greatest_gains(g in value()) {
        let gains: Vec<Game> = g.options(Player::Left).map(|it| it - &g).chain(g.options(Player::Right).map(|it| &g - it)).collect();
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
