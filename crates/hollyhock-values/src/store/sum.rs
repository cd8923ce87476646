//! Sums, negatives and multiples.

use dashu_int::UBig;
use dashu_int::ops::{BitTest, UnsignedAbs};

use super::compare::TiltedNumber;
use super::handle::{NumberId, ShapeId};
use super::options::MOST_OPTIONS;
use super::{BestOptions, Calculator, Val, hash_of};
use crate::player::ByPlayer;
use crate::{Game, Player, Result};
use crate::{Number, UpStar};

impl Calculator<'_> {
    /// `a + b`.
    #[inline]
    pub fn add(&mut self, a: Val, b: Val) -> Result<Val> {
        let store = self.store;
        let offset = store.plus(a.offset(), b.offset());
        let (low, high) = (a.shape().min(b.shape()), a.shape().max(b.shape()));
        if low == ShapeId::ZERO {
            return Ok(Val::new(offset, high));
        }
        Ok(match store.up_star_sum(low, high) {
            Some(shape) => Val::new(offset, shape),
            None => store.shifted(self.add_shapes(low, high)?, offset),
        })
    }

    /// `a - b`.
    pub fn subtract(&mut self, a: Val, b: Val) -> Result<Val> {
        let negative = self.negate(b)?;
        self.add(a, negative)
    }

    /// Adds `bonus` in `player`'s favour: `value + bonus` for Left, and `value - bonus` for Right.
    pub fn add_for(&mut self, player: Player, value: Val, bonus: Val) -> Result<Val> {
        match player {
            Player::Left => self.add(value, bonus),
            Player::Right => self.subtract(value, bonus),
        }
    }

    /// The sum of any shape and a shape that is a form. It is remembered in the store's table of
    /// sums.
    fn add_shapes(&mut self, shape: ShapeId, form: ShapeId) -> Result<Val> {
        let store = self.store;
        let key = (shape, form);
        let hash = hash_of(&key);
        if let Some(entry) = store.sums.lock(hash).find(hash, |entry| entry.0 == key) {
            return Ok(entry.1);
        }
        let node = store.pool.node(form);
        // `shape` is the negative of `form`, shifted so that its left stop is zero. The sum is that
        // shift.
        if node.negative() == Some(shape) {
            return Ok(node.header().right_stop.into());
        }
        let sum = self.deeper(|calc| {
            let mut best = BestOptions::default();
            for player in Player::BOTH {
                calc.offer_sums(&mut best, player, form.into(), shape.into())?;
                if !calc.moves_are_dominated(player, shape, form)? {
                    calc.offer_sums(&mut best, player, shape.into(), form.into())?;
                }
            }
            calc.value_of(best)
        })?;
        let mut shard = store.sums.lock(hash);
        if shard.find(hash, |entry| entry.0 == key).is_none() {
            self.insert(&mut shard, hash, (key, sum), |entry| hash_of(&entry.0))?;
        }
        Ok(sum)
    }

    /// Offers to `best` each option of `mover + other` in which `player` moves in `mover`.
    #[inline]
    fn offer_sums(
        &mut self,
        best: &mut BestOptions,
        player: Player,
        mover: Val,
        other: Val,
    ) -> Result<()> {
        for option in self.store.options(mover, player)? {
            let sum = self.add(option, other)?;
            self.offer(best, player, sum)?;
        }
        Ok(())
    }

    /// Whether `player`'s moves in `shape` can be left out of `shape + form`. That is so if `shape`
    /// is many ups or a large nimber, and for each move in it `form` has a move of at least the
    /// same incentive. Then `*1000000 + {1|-1}` need not look at a million smaller sums.
    #[inline]
    fn moves_are_dominated(
        &mut self,
        player: Player,
        shape: ShapeId,
        form: ShapeId,
    ) -> Result<bool> {
        let store = self.store;
        // Below, a nimber is compared with the difference of `form` and one of its options. The
        // birthday of each, with the numbers in it left out, is at most twice the reach of `form`.
        // So all nimbers from four times that reach up compare alike with the difference.
        let remote = 4 * store.reach(form);
        if shape.is_form() || store.reach(shape) <= remote.min(MOST_OPTIONS) {
            return Ok(false);
        }
        let up_star = store.up_star(shape).unwrap_or_default();
        // For each move in `shape`, the shape minus the option. One remote nimber stands for all
        // the larger ones.
        let losses: Vec<UpStar> = if !up_star.ups.is_zero() {
            up_star.options(player).map(|option| up_star.plus(&option.negative())).collect()
        } else if remote <= MOST_OPTIONS {
            let is_possible = |loss: &UBig| loss ^ &up_star.star < up_star.star;
            let near = (1..remote).map(UBig::from).filter(is_possible);
            near.chain([remote.into()]).map(|star| UpStar::new(0, star)).collect()
        } else {
            return Ok(false);
        };
        'losses: for loss in losses {
            for option in store.options(form.into(), player)? {
                let with_loss_restored = self.add(option, store.up_star_shape(&loss).into())?;
                if self.as_good(player, with_loss_restored, form.into())? {
                    continue 'losses;
                }
            }
            return Ok(false);
        }
        Ok(true)
    }

    /// The value with the players swapped.
    #[inline]
    pub fn negate(&mut self, value: Val) -> Result<Val> {
        let (store, shape) = (self.store, value.shape());
        if !shape.is_form() {
            let negative = store.up_star_negative(shape).unwrap_or(shape);
            return Ok(Val::new(store.minus(NumberId::ZERO, value.offset()), negative));
        }
        let node = store.pool.node(shape);
        let negative = node.negative().map_or_else(|| self.negate_form(shape), Ok)?;
        let right_stop = store.plus(value.offset(), node.header().right_stop);
        Ok(Val::new(store.minus(NumberId::ZERO, right_stop), negative))
    }

    fn negate_form(&mut self, form: ShapeId) -> Result<ShapeId> {
        let store = self.store;
        let options = self.deeper(|calc| {
            ByPlayer::try_from_fn(|player| {
                store.options(form.into(), player.opponent())?.map(|it| calc.negate(it)).collect()
            })
        })?;
        let stops = store.stops(form.into());
        let mirrored = ByPlayer::from_fn(|player| {
            let point = stops[player.opponent()];
            TiltedNumber { at: store.minus(NumberId::ZERO, point.at), tilt: -point.tilt }
        });
        let negative = self.intern(options, mirrored)?.shape();
        store.pool.node(form).set_negative(negative);
        store.pool.node(negative).set_negative(form);
        Ok(negative)
    }

    /// The sum of `count` copies of a value, found by repeated doubling. `count` must be an
    /// integer.
    pub fn multiply(&mut self, count: &Number, value: Val) -> Result<Val> {
        let store = self.store;
        let offset = store.number_id(&store.number(value.offset()).checked_mul(count)?);
        if let Some(up_star) = store.up_star(value.shape()) {
            return Ok(Val::new(offset, store.up_star_shape(&up_star.times(count.numerator()))));
        }
        let unit = Val::from(value.shape());
        let mut power = if count.sign().is_lt() { self.negate(unit)? } else { unit };
        let (digits, mut sum) = (count.numerator().unsigned_abs(), Val::from(offset));
        for place in 0..digits.bit_len() {
            if let Some(number) = store.to_number(power) {
                let rest = number.checked_mul(&Number::dyadic(&digits >> place, 0))?;
                return self.add(sum, store.number_value(&rest));
            }
            if digits.bit(place) {
                sum = self.add(sum, power)?;
            }
            if place + 1 < digits.bit_len() {
                power = self.add(power, power)?;
            }
            self.work(digits.bit_len() / 64)?;
        }
        Ok(sum)
    }
}

impl Calculator<'_> {
    /// Adds some games in two totals: first those that have a form, and then the numbers, ups and
    /// stars. Kept apart, large counts can cancel each other before they meet a form.
    pub fn sum_in_two(&mut self, games: &[Game]) -> Result<(Val, Game)> {
        let (mut forms, mut rest) = (Val::ZERO, Game::zero());
        for game in games {
            self.work(1 + rest.offset.heap_bytes() / 16)?;
            match rest.quick_sum(game).filter(|_| !game.has_form()) {
                Some(sum) => rest = sum,
                None => {
                    let value = self.import(game)?;
                    forms = self.add(forms, value)?;
                }
            }
        }
        Ok((forms, rest))
    }

    /// The sum of any number of games.
    pub fn sum(&mut self, games: &[Game]) -> Result<Val> {
        let (forms, rest) = self.sum_in_two(games)?;
        let rest = self.import(&rest)?;
        self.add(forms, rest)
    }

    /// The value of the game that has these options, which may repeat.
    pub fn braces(&mut self, options: ByPlayer<&[Game]>) -> Result<Val> {
        let values = ByPlayer::try_from_fn(|player| {
            let mut values = options[player]
                .iter()
                .map(|option| self.import(option))
                .collect::<Result<Vec<_>>>()?;
            self.work(values.len())?;
            values.sort_unstable();
            values.dedup();
            Ok::<_, crate::Error>(values)
        })?;
        self.value_with(values)
    }
}
