//! What one thread remembers about one store.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::comparison_cache::ComparisonCache;
use super::handle::{ShapeId, Val};
use crate::Player;
use crate::short::Shape;

/// One thread's caches. They last from one search to the next.
#[derive(Default)]
pub struct Caches {
    pub(super) comparisons: ComparisonCache,
    /// Comparisons with the form that is being simplified, which has no handle yet.
    pub(super) draft_comparisons: FxHashMap<(Val, Player), bool>,
    pub(super) transfers: Transfers,
    /// Places in the pool that are set aside for this thread.
    pub(super) free_places: Range<usize>,
}

/// The forms that exist both in the store and as [`Game`](crate::Game)s.
#[derive(Default)]
pub(super) struct Transfers {
    /// These are found by address. The entry holds the form, so that its address is not used again.
    pub inward: FxHashMap<usize, (ShapeId, Arc<Shape>)>,
    pub outward: FxHashMap<ShapeId, Arc<Shape>>,
}
