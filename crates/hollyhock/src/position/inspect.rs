//! How a position is built, for the layer that explains and draws it.

use std::any::Any;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::{Kind, Label, Position};
use crate::picture::Figure;
use crate::player::ByPlayer;
use crate::rules::heaps::Heaps;
use crate::working::Proof;
use crate::{Game, Number, Result, Ruleset, Solver};

pub enum View<'a> {
    /// A value, with the moves of its canonical form.
    Value(&'a Game),
    /// A position of a ruleset.
    Board,
    /// Left's options and Right's.
    Braces(&'a [Vec<Position>; 2]),
    Sum(&'a [Position]),
    Copies(&'a Number, &'a Position),
    Negative(&'a Position),
    /// The lower part and the upper one.
    Ordinal(&'a Position, &'a Position),
    /// A position that prints as a name.
    Named(&'a str, &'a Position),
}

pub trait Inspect: Sized {
    fn view(&self) -> View<'_>;
    /// The positions that this is built from, in order.
    fn parts(&self) -> impl Iterator<Item = &Self>;
    /// A new position that is built in the same way, from the images of this one's parts.
    #[must_use]
    fn with_parts(&self, image: impl Fn(&Self) -> Self) -> Self;
    /// The board, if it is of this ruleset.
    fn board_of<R: Ruleset>(&self) -> Option<&R>;
    /// A board's picture.
    fn figure(&self) -> Option<Figure>;
    /// A board's independent parts with their numbers of copies, if it splits.
    fn components(&self) -> Option<Vec<(Self, u64)>>;
    /// The working of the theorem that gives a board's value.
    fn proof(&self, solver: &mut Solver) -> Result<Option<Proof>>;
    /// The same position, which prints as `name` for as long as `is_current` holds.
    #[must_use]
    fn named(&self, name: Arc<str>, is_current: Arc<AtomicBool>) -> Self;
    /// The total, if the position is made of numbers alone.
    fn plain_number(&self) -> Option<Number>;
    /// The number of nodes in the expression that it prints as.
    fn printed_size(&self) -> u32;
    /// The same for all clones of a position, and for no other position while one of them lives.
    fn address(&self) -> usize;
    /// Whether it is written as nothing but Nim heaps and nimbers.
    fn is_nim(&self) -> bool;
    /// The terms of a sum: the pairs G and -G, and the rest.
    fn paired_terms(&self) -> (Vec<[Self; 2]>, Vec<Self>);
}

impl Inspect for Position {
    fn view(&self) -> View<'_> {
        match &self.0.kind {
            Kind::Value(value) => View::Value(value),
            Kind::Board(_) => View::Board,
            Kind::Braces(options) => View::Braces(&options.0),
            Kind::Sum(parts) => View::Sum(parts),
            Kind::Copies(count, unit) => View::Copies(count, unit),
            Kind::Negative(inner) => View::Negative(inner),
            Kind::Ordinal([lower, upper]) => View::Ordinal(lower, upper),
            Kind::Named(label, inner) => View::Named(&label.name, inner),
        }
    }

    fn parts(&self) -> impl Iterator<Item = &Self> {
        self.0.kind.children()
    }

    fn with_parts(&self, image: impl Fn(&Self) -> Self) -> Self {
        let images = |parts: &[Self]| parts.iter().map(&image).collect();
        Self::of(match &self.0.kind {
            Kind::Value(_) | Kind::Board(_) => return self.clone(),
            Kind::Braces(options) => {
                Kind::Braces(ByPlayer::from_fn(|player| images(&options[player])))
            }
            Kind::Sum(parts) => Kind::Sum(images(parts)),
            Kind::Copies(count, unit) => Kind::Copies(count.clone(), image(unit)),
            Kind::Negative(inner) => Kind::Negative(image(inner)),
            Kind::Ordinal(pair) => Kind::Ordinal(pair.each_ref().map(&image)),
            Kind::Named(label, inner) => Kind::Named(label.clone(), image(inner)),
        })
    }

    fn board_of<R: Ruleset>(&self) -> Option<&R> {
        (self.board()? as &dyn Any).downcast_ref()
    }

    fn figure(&self) -> Option<Figure> {
        Some(self.board()?.drawing()?.0)
    }

    fn components(&self) -> Option<Vec<(Self, u64)>> {
        self.board()?.split()
    }

    fn proof(&self, solver: &mut Solver) -> Result<Option<Proof>> {
        self.board().map_or(Ok(None), |board| Ok(board.theorem(solver)?.map(|working| working.0)))
    }

    fn named(&self, name: Arc<str>, is_current: Arc<AtomicBool>) -> Self {
        // A call that only passes on another's answer needs one name, not a chain of them.
        Self::of(Kind::Named(Label { name, is_current }, self.unnamed().clone()))
    }

    fn plain_number(&self) -> Option<Number> {
        self.known_value().filter(|_| self.0.is_plain)?.to_number()
    }

    fn printed_size(&self) -> u32 {
        self.0.size
    }

    fn address(&self) -> usize {
        Arc::as_ptr(&self.0).addr()
    }

    fn is_nim(&self) -> bool {
        let is_heaps = |term: &Self| match &term.0.kind {
            Kind::Value(value) => value.nim_value().is_some(),
            _ => term.board_of().is_some_and(|heaps: &Heaps| heaps.rule.takes().is_none()),
        };
        if let Kind::Sum(parts) = &self.0.kind {
            parts.iter().all(is_heaps)
        } else {
            is_heaps(self)
        }
    }

    fn paired_terms(&self) -> (Vec<[Self; 2]>, Vec<Self>) {
        super::terms::paired(self)
    }
}
