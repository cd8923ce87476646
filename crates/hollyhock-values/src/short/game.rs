//! The public value type.

use std::fmt;
use std::sync::Arc;

use super::UpStar;
use crate::Number;
use crate::player::ByPlayer;
use crate::{Error, Outcome, Player, Result};

/// The value of a short game, in canonical form.
///
/// A game is immutable and cheap to clone, and its memory is freed with its last clone. `==` is
/// equality of values and `<` is the game order, under which two games may be *confused*: then
/// `partial_cmp` gives `None`. What `Display` prints, `parse` reads back.
///
/// ```
/// use hollyhock::Game;
///
/// let switch: Game = "{2|-1}".parse()?;
/// assert_eq!(&switch + &switch, Game::from(1));
/// assert_eq!((Game::up() * 3 + Game::star()).to_string(), "^3*");
/// assert_eq!(switch.partial_cmp(&Game::zero()), None);
/// assert!(switch < Game::from(3));
/// # Ok::<(), hollyhock::Error>(())
/// ```
///
/// # Panics
///
/// The operators run with no limit of time or memory. Like integer overflow, they panic if they
/// meet a fixed [size limit](crate::ErrorKind::Size). For values from outside the program, use the
/// methods of `Solver`, which return errors.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Game {
    /// The left stop. By the number translation theorem, adding a number changes only this.
    pub(crate) offset: Number,
    /// The value minus its offset, or `None` if the value is a number.
    pub(crate) shape: Option<Arc<Shape>>,
}

/// A value that is no number, translated so that its left stop is zero.
pub(crate) enum Shape {
    UpStar(UpStar),
    Form(Form),
}

/// A canonical form that is not a number plus ups and a nimber.
pub(crate) struct Form {
    /// Each player's options, sorted by [`Game::print_order`] so that equal forms have equal lists.
    pub options: ByPlayer<Box<[Game]>>,
    pub right_stop: Number,
    /// Whether each player, moving first, wins this game minus his or her own stop.
    pub wins_at_stop: ByPlayer<bool>,
    /// Whether this form plus some number is its own negative, as the switch `{1|-1}` is.
    pub symmetric: bool,
    pub all_small: bool,
    /// The number of leaves when written out as a tree, saturating.
    pub size: u32,
    pub(super) hash: u64,
}

impl Game {
    /// The game in which nobody can move.
    pub fn zero() -> Self {
        Self::default()
    }

    /// Star, `{0|0}`.
    pub fn star() -> Self {
        UpStar::new(0, 1u8).into()
    }

    /// Up, `{0|*}`.
    pub fn up() -> Self {
        UpStar::new(1, 0u8).into()
    }

    /// The value `*n` of a Nim heap. It fails unless `size` is a whole number.
    pub fn nimber(size: impl Into<Number>) -> Result<Self> {
        let star = size.into().to_whole();
        let star =
            star.ok_or_else(|| Error::invalid("a nimber's size must be an integer, 0 or more"))?;
        Ok(UpStar::new(0, star).into())
    }

    pub(crate) fn form(&self) -> Option<&Form> {
        match self.shape.as_deref() {
            Some(Shape::Form(form)) => Some(form),
            _ => None,
        }
    }

    /// Fails if the offset, the number of ups or the size of the nimber passes the limit on digits.
    /// It does not look inside the options.
    pub(crate) fn within_limit(self) -> Result<Self> {
        self.offset.check_size()?;
        if let Some(Shape::UpStar(UpStar { ups, star })) = self.shape.as_deref() {
            Number::dyadic(ups.clone(), 0).check_size()?;
            Number::dyadic(star.clone(), 0).check_size()?;
        }
        Ok(self)
    }

    /// A player's options in the canonical form, in the order in which they print. They come
    /// lazily, since a large nimber has more than can be stored.
    ///
    /// ```
    /// use hollyhock::{Game, Player};
    ///
    /// let up_star = Game::up() + Game::star();
    /// assert!(up_star.options(Player::Left).eq([Game::zero(), Game::star()]));
    /// ```
    pub fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        let options: Box<dyn Iterator<Item = Self> + Send> = match self.shape.as_deref() {
            None => Box::new(self.offset.option(player).map(Self::from).into_iter()),
            Some(shape) => {
                let relative: Box<dyn Iterator<Item = Self> + Send> = match shape {
                    Shape::UpStar(up_star) => Box::new(up_star.options(player).map(Self::from)),
                    Shape::Form(form) => Box::new(form.options[player].iter().cloned()),
                };
                Box::new(relative.map(|option| option.translated(&self.offset)))
            }
        };
        options
    }

    /// The number at which play stops if `player` starts and both play for the best number.
    ///
    /// ```
    /// use hollyhock::{Game, Player};
    ///
    /// let game: Game = "{3||2|1}".parse()?;
    /// assert_eq!(game.stop(Player::Right), 2.into());
    /// # Ok::<(), hollyhock::Error>(())
    /// ```
    pub fn stop(&self, player: Player) -> Number {
        match (player, self.form()) {
            (Player::Right, Some(form)) => &self.offset + &form.right_stop,
            _ => self.offset.clone(),
        }
    }

    /// Who wins under normal play, in which a player who cannot move loses.
    pub fn outcome(&self) -> Outcome {
        Outcome::from_first_wins(ByPlayer::from_fn(|player| {
            let lead = player.view(self.stop(player).sign());
            lead.is_gt() || lead.is_eq() && self.wins_at_stop(player)
        }))
    }

    /// This value as a number, if it is one.
    pub fn to_number(&self) -> Option<Number> {
        self.shape.is_none().then(|| self.offset.clone())
    }

    /// The `n` for which this value is `*n`, if there is one.
    pub fn nim_value(&self) -> Option<Number> {
        let up_star = self.up_star().filter(|it| it.ups.is_zero() && self.offset.is_zero())?;
        Some(Number::dyadic(up_star.star, 0))
    }

    /// Whether this lies between every negative and every positive number.
    pub fn is_infinitesimal(&self) -> bool {
        Player::BOTH.into_iter().all(|player| self.stop(player).is_zero())
    }

    /// Whether, throughout the canonical form, either both players can move or neither can.
    pub fn is_all_small(&self) -> bool {
        self.offset.is_zero() && self.form().is_none_or(|form| form.all_small)
    }
}

/// These methods serve Hollyhock's other crates, and are no part of its API.
#[doc(hidden)]
impl Game {
    pub fn is_number(&self) -> bool {
        self.shape.is_none()
    }

    /// Whether this value is stored with its options, because it is not simply a number plus ups
    /// and a nimber.
    pub fn has_form(&self) -> bool {
        self.form().is_some()
    }

    /// The infinitesimal part, if this is a number plus ups and a nimber.
    pub fn up_star(&self) -> Option<UpStar> {
        match self.shape.as_deref() {
            None => Some(UpStar::default()),
            Some(Shape::UpStar(up_star)) => Some(up_star.clone()),
            Some(Shape::Form(_)) => None,
        }
    }

    /// This game plus a number.
    pub fn translated(&self, by: &Number) -> Self {
        Self { offset: &self.offset + by, shape: self.shape.clone() }
    }

    /// Whether `player`, moving first, wins this game minus his or her own stop.
    pub fn wins_at_stop(&self, player: Player) -> bool {
        match self.shape.as_deref() {
            None => false,
            Some(Shape::UpStar(up_star)) => up_star.wins_moving_first(player),
            Some(Shape::Form(form)) => form.wins_at_stop[player],
        }
    }

    /// The sum, if it can be found without looking at options: either one term is a number, or both
    /// are a number plus ups and a nimber.
    pub fn quick_sum(&self, other: &Self) -> Option<Self> {
        match (&self.shape, &other.shape) {
            (None, _) => Some(other.translated(&self.offset)),
            (_, None) => Some(self.translated(&other.offset)),
            _ => {
                let sum = Self::from(self.up_star()?.plus(&other.up_star()?));
                Some(sum.translated(&(&self.offset + &other.offset)))
            }
        }
    }

    /// The negative, if this is a number plus ups and a nimber.
    pub fn quick_negative(&self) -> Option<Self> {
        Some(Self::from(self.up_star()?.negative()).translated(&-&self.offset))
    }
}

macro_rules! from_integers {
    ($($integer:ty)*) => {$(
        impl From<$integer> for Game {
            fn from(integer: $integer) -> Self {
                Number::from(integer).into()
            }
        }
    )*};
}
from_integers!(i32 i64 i128 u32 u64 u128 usize);

impl From<Number> for Game {
    fn from(offset: Number) -> Self {
        Self { offset, shape: None }
    }
}

#[doc(hidden)]
impl From<UpStar> for Game {
    fn from(up_star: UpStar) -> Self {
        let shape = (!up_star.is_zero()).then(|| Arc::new(Shape::UpStar(up_star)));
        Self { offset: Number::default(), shape }
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
