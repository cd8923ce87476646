//! Running a ruleset's `simplify`, and collecting the parts that it adds.

use hollyhock_values::Result;
use hollyhock_values::store::Val;

use crate::runtime::Search;
use crate::seam::Parts;
use crate::seam::terms::Terms;

/// Whether a position of this size is small, and so is always evaluated in full.
#[inline]
pub(super) fn is_small(size: Option<usize>) -> bool {
    const SMALL: usize = 10;
    size.is_some_and(|size| size <= SMALL)
}

/// The sum of the parts that `fill` adds. With `may_defer`, it fails with `Signal::Busy` if another
/// thread is at work on one of them.
#[inline]
pub(super) fn sum(
    search: &mut Search,
    may_defer: bool,
    fill: impl FnOnce(&mut Parts) -> Result<()>,
) -> Result<Val> {
    let mut parts = Parts { search, sum: Val::ZERO, may_defer, large: None };
    fill(&mut parts)?;
    Ok(parts.sum)
}

/// Puts the large parts that `fill` adds into `terms`, and gives the sum of the small ones.
#[inline]
pub(super) fn open(
    search: &mut Search,
    is_negated: bool,
    terms: &mut Terms,
    fill: impl FnOnce(&mut Parts) -> Result<()>,
) -> Result<Val> {
    let mut parts =
        Parts { search, sum: Val::ZERO, may_defer: false, large: Some((terms, is_negated)) };
    fill(&mut parts)?;
    if is_negated { parts.search.calc.negate(parts.sum) } else { Ok(parts.sum) }
}
