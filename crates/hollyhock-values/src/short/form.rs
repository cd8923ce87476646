//! Building, comparing and freeing the shared graph of forms behind a [`Game`].

use std::cmp::Ordering;
use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

use dashu_int::ops::UnsignedAbs;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::{Form, Game, Shape};
use crate::Number;
use crate::player::ByPlayer;
use crate::{Player, stack};

impl Form {
    pub fn new(
        options: ByPlayer<Vec<Game>>,
        right_stop: Number,
        wins_at_stop: ByPlayer<bool>,
        symmetric: bool,
    ) -> Self {
        let options = ByPlayer(options.0.map(|mut side| {
            side.sort_by(Game::print_order);
            side.into_boxed_slice()
        }));
        let all = || options.0.iter().flatten();
        Self {
            all_small: all().all(Game::is_all_small),
            size: all().map(Game::tree_size).fold(0, u32::saturating_add),
            hash: FxBuildHasher.hash_one(&options),
            options,
            right_stop,
            wins_at_stop,
            symmetric,
        }
    }

    fn all_options(&self) -> impl Iterator<Item = &Game> {
        self.options.0.iter().flatten()
    }

    fn counts(&self) -> [usize; 2] {
        Player::BOTH.map(|player| self.options[player].len())
    }

    /// Whether two forms are equal. `seen` holds the pairs that have been compared already, so that
    /// a form which occurs many times within the two is visited once.
    fn same_as(&self, other: &Self, seen: &mut FxHashSet<(*const Self, *const Self)>) -> bool {
        if std::ptr::eq(self, other) {
            return true;
        }
        if self.hash != other.hash || self.counts() != other.counts() {
            return false;
        }
        !seen.insert((self, other))
            || self.all_options().zip(other.all_options()).all(|(a, b)| {
                match (a.form(), b.form()) {
                    (Some(x), Some(y)) => {
                        a.offset == b.offset && stack::deeper(|| x.same_as(y, seen))
                    }
                    _ => a == b,
                }
            })
    }
}

impl Drop for Form {
    /// Frees a chain of any length without recursion.
    fn drop(&mut self) {
        let mut orphans = Vec::from(std::mem::take(&mut self.options).0);
        while let Some(options) = orphans.pop() {
            for option in options {
                if let Some(Shape::Form(form)) = &mut option.shape.and_then(Arc::into_inner) {
                    orphans.extend(std::mem::take(&mut form.options).0);
                }
            }
        }
    }
}

impl PartialEq for Shape {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::UpStar(a), Self::UpStar(b)) => a == b,
            (Self::Form(a), Self::Form(b)) => a.same_as(b, &mut FxHashSet::default()),
            _ => false,
        }
    }
}

impl Eq for Shape {}

impl Hash for Shape {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Self::UpStar(up_star) => up_star.hash(state),
            Self::Form(form) => form.hash.hash(state),
        }
    }
}

impl Game {
    fn tree_size(&self) -> u32 {
        self.form().map_or(1, |form| form.size)
    }

    /// The order in which options print: smaller trees first, then by left stop, then by structure.
    /// It is a total order that depends on the values alone, and adding the same number to two
    /// values does not change their order.
    pub(crate) fn print_order(&self, other: &Self) -> Ordering {
        let head = |game: &Self| {
            let counts = game.up_star().map(|it| ((&it.ups).unsigned_abs(), it.ups, it.star));
            (counts, game.form().map(Form::counts))
        };
        let (mut a, mut b) = (self, other);
        loop {
            let order = (a.tree_size().cmp(&b.tree_size()))
                .then_with(|| a.offset.cmp(&b.offset))
                .then_with(|| head(a).cmp(&head(b)));
            let (Ordering::Equal, Some(x), Some(y)) = (order, a.form(), b.form()) else {
                return order;
            };
            match x.all_options().zip(y.all_options()).find(|(p, q)| p != q) {
                Some(pair) => (a, b) = pair,
                None => return Ordering::Equal,
            }
        }
    }
}
