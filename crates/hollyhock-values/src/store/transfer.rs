//! Converting between [`Game`]s and the handles of a store. Each thread remembers the forms that it
//! has converted, so it converts a form only once.

use std::sync::Arc;

use super::compare::TiltedNumber;
use super::handle::{NumberId, ShapeId};
use super::{Calculator, Val};
use crate::player::ByPlayer;
use crate::short::{Form, Game, Shape};
use crate::{Player, Result};

impl Calculator<'_> {
    /// The handle of a game in this store.
    pub fn import(&mut self, game: &Game) -> Result<Val> {
        let store = self.store;
        let shape = match game.shape.as_ref().map(|shape| (shape, &**shape)) {
            None => ShapeId::ZERO,
            Some((_, Shape::UpStar(up_star))) => store.up_star_shape(up_star),
            Some((shared, Shape::Form(form))) => {
                match self.caches.transfers.imported.get(&Arc::as_ptr(shared).addr()) {
                    Some(&(shape, _)) => shape,
                    None => {
                        let shape = self.deeper(|calc| calc.import_form(form))?;
                        self.remember(shape, shared)?;
                        shape
                    }
                }
            }
        };
        Ok(Val::new(store.number_id(&game.offset), shape))
    }

    /// The handles of several games.
    pub fn import_all<const N: usize>(&mut self, games: [&Game; N]) -> Result<[Val; N]> {
        let mut values = [Val::ZERO; N];
        for (value, game) in values.iter_mut().zip(games) {
            *value = self.import(game)?;
        }
        Ok(values)
    }

    fn import_form(&mut self, form: &Form) -> Result<ShapeId> {
        let options = ByPlayer::try_from_fn(|player| {
            form.options[player].iter().map(|option| self.import(option)).collect()
        })?;
        let stops = ByPlayer::from_fn(|player| TiltedNumber {
            at: player.pick(NumberId::ZERO, self.store.number_id(&form.right_stop)),
            tilt: i32::from(form.wins_at_stop[player]) * player.sign(),
        });
        Ok(self.intern(options, stops)?.shape())
    }

    /// The game that a handle stands for, which can outlive the store.
    pub fn export(&mut self, value: Val) -> Result<Game> {
        let (offset, id) = (self.store.number(value.offset()), value.shape());
        let shape = if id == ShapeId::ZERO {
            None
        } else if let Some(shared) = self.caches.transfers.exported.get(&id) {
            Some(shared.clone())
        } else {
            let shared = Arc::new(match self.store.up_star(id) {
                Some(up_star) => Shape::UpStar(up_star),
                None => Shape::Form(self.deeper(|calc| calc.export_form(id))?),
            });
            self.remember(id, &shared)?;
            Some(shared)
        };
        Game { offset, shape }.within_limit()
    }

    fn export_form(&mut self, form: ShapeId) -> Result<Form> {
        let store = self.store;
        let options: ByPlayer<Vec<Game>> = ByPlayer::try_from_fn(|player| {
            store.options(form.into(), player)?.map(|option| self.export(option)).collect()
        })?;
        let symmetric = options[Player::Left].len() == options[Player::Right].len()
            && self.negate(form.into())?.shape() == form;
        let header = store.pool.node(form).header();
        Ok(Form::new(options, store.number(header.right_stop), header.wins_at_stop, symmetric))
    }

    fn remember(&mut self, id: ShapeId, shared: &Arc<Shape>) -> Result<()> {
        let transfers = &mut self.caches.transfers;
        transfers.imported.insert(Arc::as_ptr(shared).addr(), (id, shared.clone()));
        transfers.exported.entry(id).or_insert_with(|| shared.clone());
        let options = match &**shared {
            Shape::Form(form) => form.options.0.iter().map(|side| side.len()).sum(),
            Shape::UpStar(_) => 0,
        };
        self.charge(2 * size_of::<Shape>() + options * size_of::<Game>())
    }
}
