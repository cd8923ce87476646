//! Where a ruleset puts the parts of a simplified position.

use super::search::is_small;
use super::tables::{Searched, Simplified};
use super::terms::Term;
use super::{Ruleset, Search, Terms};
use crate::store::Val;
use crate::{Game, Number, Result};

/// Adds up the parts that [`Ruleset::simplify`] finds. They may be of any ruleset.
///
/// ```
/// use hollyhock::{Game, Moves, Parts, Player, Position, Result, Ruleset};
///
/// #[derive(Clone, Debug, PartialEq, Eq, Hash)]
/// struct Heap(u64);
///
/// impl Ruleset for Heap {
///     fn moves(&self, _: Player, moves: &mut Moves<Self>) -> Result<()> {
///         (0..self.0).try_for_each(|rest| moves.add(Heap(rest), || format!("leave {rest}")))
///     }
///
///     fn simplify(&self, parts: &mut Parts) -> Result<()> {
///         parts.add_value(&Game::nimber(self.0)?)
///     }
/// }
///
/// assert_eq!(Position::new(Heap(1 << 40)).value()?.to_string(), "*1099511627776");
/// # Ok::<(), hollyhock::Error>(())
/// ```
pub struct Parts<'s, 'a> {
    pub(crate) search: &'s mut Search<'a>,
    pub(super) sum: Val,
    /// Whether to give way if another thread is at work on a part.
    pub(super) may_defer: bool,
    /// Where large parts go unevaluated, and whether they are negated there.
    pub(super) large: Option<(&'s mut Terms, bool)>,
}

impl Parts<'_, '_> {
    /// Adds a position, to be looked up or searched.
    #[inline]
    pub fn add<R: Ruleset>(&mut self, position: &R) -> Result<()> {
        self.add_signed(position, false)
    }

    /// Adds the negative of a position, so that a board and its mirror image share their work.
    #[inline]
    pub fn add_negative<R: Ruleset>(&mut self, position: &R) -> Result<()> {
        self.add_signed(position, true)
    }

    /// Adds several copies of a position.
    pub fn add_copies<R: Ruleset>(&mut self, position: &R, copies: u64) -> Result<()> {
        if copies == 1 {
            return self.add(position);
        }
        let value = self.value_of(position)?;
        self.add_multiple(value, copies)
    }

    /// Adds a value that is known.
    pub fn add_value(&mut self, value: &Game) -> Result<()> {
        let value = self.search.calc.import(value)?;
        self.add_val(value)
    }

    #[inline]
    pub(crate) fn add_signed<R: Ruleset>(&mut self, position: &R, negative: bool) -> Result<()> {
        let value = match &mut self.large {
            Some((terms, is_negated)) if !is_small(position.size()) => {
                let Some(value) = self.search.known(position) else {
                    Term::new(position, negative != *is_negated).join(terms);
                    return Ok(());
                };
                value
            }
            _ => self.value_of(position)?,
        };
        let value = if negative { self.search.calc.negate(value)? } else { value };
        self.add_val(value)
    }

    #[inline]
    pub(crate) fn add_integer(&mut self, integer: i64) -> Result<()> {
        self.add_val(self.search.calc.store.integer(integer))
    }

    #[inline]
    pub(crate) fn add_val(&mut self, value: Val) -> Result<()> {
        self.sum = self.search.calc.add(self.sum, value)?;
        Ok(())
    }

    pub(super) fn add_multiple(&mut self, value: Val, copies: u64) -> Result<()> {
        let calc = &mut self.search.calc;
        let value = if copies == 1 { value } else { calc.multiply(&Number::from(copies), value)? };
        self.add_val(value)
    }

    /// The value of a position, from the table or by search.
    #[inline]
    pub(crate) fn value_of<R: Ruleset>(&mut self, position: &R) -> Result<Val> {
        self.search
            .remembered::<Searched, R>(position, self.may_defer, |search| search.by_moves(position))
    }

    /// Adds what `simplify` finds for this key. It runs once for each key, so it can afford a
    /// costly theorem or symmetry test.
    #[inline]
    pub(crate) fn add_remembered<R: Ruleset>(
        &mut self,
        key: &R,
        simplify: impl FnOnce(&mut Parts) -> Result<()>,
    ) -> Result<()> {
        if self.large.is_some() && !is_small(key.size()) {
            return simplify(self);
        }
        let may_defer = self.may_defer;
        let value = self.search.remembered::<Simplified, R>(key, may_defer, |search| {
            search.sum(may_defer, simplify)
        })?;
        self.add_val(value)
    }
}
