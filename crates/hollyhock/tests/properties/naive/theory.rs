//! The operators on hot and small games, straight from their definitions.
//!
//! They use the engine's sums, order and canonical forms, which `values.rs` holds against the naive
//! model, and none of its theory. No number is ever taken out of a game.

use std::collections::HashMap;

use hollyhock::{Game, Number, Player, Position};

fn braces([left, right]: [Vec<Game>; 2]) -> Game {
    Position::from_options(left, right).value().unwrap()
}

fn signed(player: Player, game: &Game) -> Game {
    if player == Player::Left { game.clone() } else { -game }
}

fn as_integer(game: &Game) -> Option<i64> {
    game.to_number()?.to_i64()
}

fn is_close_to_a_number(game: &Game) -> bool {
    game.stop(Player::Left) == game.stop(Player::Right)
}

/// The game whose options are those of `game`, changed, each with each bonus for the mover.
fn rebuilt(game: &Game, bonuses: &[Game], change: &mut dyn FnMut(&Game) -> Game) -> Game {
    braces(Player::BOTH.map(|player| {
        let images = game.options(player).map(|it| change(&it));
        images.flat_map(|it| bonuses.iter().map(move |bonus| &it + signed(player, bonus))).collect()
    }))
}

/// A recursive definition, which is given itself to call on other games.
type Definition<'a> = &'a dyn Fn(&Game, &mut dyn FnMut(&Game) -> Game) -> Game;

/// Follows a recursive definition, once for each game that it meets.
fn by_recursion(game: &Game, definition: Definition) -> Game {
    fn visit(game: &Game, definition: Definition, known: &mut HashMap<Game, Game>) -> Game {
        if !known.contains_key(game) {
            let image = definition(game, &mut |it| visit(it, definition, known));
            known.insert(game.clone(), image);
        }
        known[game].clone()
    }
    visit(game, definition, &mut HashMap::new())
}

/// Cooling taxes each move, unless a smaller tax has already frozen the game to a number.
#[derive(Default)]
pub struct Cooling {
    taxed: HashMap<(Game, Number), Game>,
    freezing_points: HashMap<Game, (Number, Number)>,
}

impl Cooling {
    pub fn cooled(&mut self, game: &Game, by: &Number) -> Game {
        let (temperature, mean) = self.freezing_point(game);
        if *by > temperature { mean.into() } else { self.taxed(game, by) }
    }

    fn taxed(&mut self, game: &Game, by: &Number) -> Game {
        let key = (game.clone(), by.clone());
        if !self.taxed.contains_key(&key) {
            let taxed = rebuilt(game, &[-Game::from(by.clone())], &mut |it| self.cooled(it, by));
            self.taxed.insert(key.clone(), taxed);
        }
        self.taxed[&key].clone()
    }

    /// The least tax that brings the game infinitesimally close to a number, and that number.
    pub fn freezing_point(&mut self, game: &Game) -> (Number, Number) {
        const STEPS: i64 = 4096;
        let tax = |steps: i64| Number::from(steps).checked_div(&STEPS.into()).unwrap();
        if let Some(integer) = as_integer(game) {
            return ((-1).into(), integer.into());
        }
        if !self.freezing_points.contains_key(game) {
            // The stops only draw closer as the tax rises, so bisection finds where they meet.
            let (mut apart, mut met) = (-STEPS, 63 * STEPS);
            while met - apart > 1 {
                let middle = apart.midpoint(met);
                let is_frozen = is_close_to_a_number(&self.taxed(game, &tax(middle)));
                *(if is_frozen { &mut met } else { &mut apart }) = middle;
            }
            let temperature = tax(met);
            let mean = self.taxed(game, &temperature).stop(Player::Left);
            self.freezing_points.insert(game.clone(), (temperature, mean));
        }
        self.freezing_points[game].clone()
    }
}

pub fn heated(game: &Game, by: &Game) -> Game {
    by_recursion(game, &|game, heat| match game.to_number() {
        Some(_) => game.clone(),
        None => rebuilt(game, std::slice::from_ref(by), heat),
    })
}

pub fn overheated(game: &Game, unit: &Game, bonuses: &[Game]) -> Game {
    by_recursion(game, &|game, overheat| match as_integer(game) {
        Some(count) => unit * count,
        None => rebuilt(game, bonuses, overheat),
    })
}

/// What each move of the canonical form gains for its player.
pub fn incentives(game: &Game) -> Vec<Game> {
    let gains = |player| game.options(player).map(move |it| signed(player, &(it - game)));
    Player::BOTH.into_iter().flat_map(gains).collect()
}

pub fn norton(game: &Game, unit: &Game) -> Game {
    let bonuses: Vec<Game> = incentives(unit).into_iter().map(|it| it + unit).collect();
    overheated(game, unit, &bonuses)
}

/// Removes the options that are dominated, and bypasses those that are reversible, when
/// infinitesimal differences are ignored.
pub fn reduced(game: &Game) -> Game {
    let as_good = |player, a: &Game, b: &Game| {
        signed(player, &(a - b)).stop(Player::Right) >= Number::default()
    };
    by_recursion(game, &|game, reduce| {
        if is_close_to_a_number(game) {
            return game.stop(Player::Left).into();
        }
        braces(Player::BOTH.map(|player| {
            let mut waiting: Vec<Game> = game.options(player).map(|it| reduce(&it)).collect();
            let mut kept: Vec<Game> = Vec::new();
            while let Some(option) = waiting.pop() {
                let reply = option.options(player.opponent()).find(|it| as_good(player, game, it));
                if let Some(reply) = reply {
                    waiting.extend(reply.options(player));
                } else if !kept.iter().any(|rival| as_good(player, rival, &option)) {
                    kept.retain(|rival| !as_good(player, &option, rival));
                    kept.push(option);
                }
            }
            kept
        }))
    })
}

/// The atomic weight calculus, with no closed form for ups and stars.
pub fn atomic_weight(game: &Game) -> Game {
    let remote_star = Game::nimber(99).unwrap();
    by_recursion(game, &|game, weigh| {
        let weight = rebuilt(game, &[(-2).into()], weigh);
        if as_integer(&weight).is_none() {
            return weight;
        }
        let Some(leader) = Player::BOTH.into_iter().find(|&it| signed(it, game) > remote_star)
        else {
            return Game::zero();
        };
        let bounds: Vec<Game> = game
            .options(leader.opponent())
            .map(|it| signed(leader, &weigh(&it)) + Game::from(2))
            .collect();
        let fits = |it: &Game| !bounds.iter().any(|bound| it >= bound);
        signed(leader, &(-40..40).rev().map(Game::from).find(fits).unwrap())
    })
}
