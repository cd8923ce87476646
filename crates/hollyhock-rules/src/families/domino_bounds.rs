//! Bounds for Domineering, from counts of moves (after Breuker, Uiterwijk, van den Herik and Bullock).
//!
//! If a player who goes second can be sure of `a` moves, and the opponent meanwhile has room for at
//! most `b`, the board is worth at least `a - b` to that player.

use hollyhock_search::seam::Estimate;

use crate::board::{Bits, Region};

/// Both cells of each domino that starts at one of `starts`, and lies in the direction `step`.
#[inline(always)]
fn covered<B: Bits>(starts: &B, step: usize) -> B {
    starts.or(&starts.raised(step))
}

/// The first cells of all the dominoes that lie on `cells`.
#[inline(always)]
fn pairs<B: Bits>(cells: &B, step: usize) -> B {
    cells.and(&cells.lowered(step))
}

#[inline(always)]
fn count<B: Bits>(cells: &B) -> i32 {
    cells.count() as i32
}

/// One player's prospects.
struct Side<B> {
    step: usize,
    /// No line in this direction is longer. Loops that count up to it need no unpredictable branch.
    span: usize,
    /// The cells that the player could ever cover.
    reach: B,
    /// The first cells of the most dominoes that the player has room for.
    room: B,
}

impl<B: Bits> Side<B> {
    #[inline(always)]
    fn new(cells: &B, step: usize, span: usize) -> Self {
        let side =
            Self { step, span, reach: covered(&pairs(cells, step), step), room: B::default() };
        Self { room: side.spaced(pairs(cells, step)), ..side }
    }

    /// As many as fit together of the dominoes that start at `starts`: every other one of each line.
    #[inline(always)]
    fn spaced(&self, starts: B) -> B {
        if self.step == 1 {
            return starts.alternate();
        }
        let (mut chosen, mut unbroken, mut length) =
            (starts.without(&starts.raised(self.step)), starts, 2);
        while length + 1 < self.span {
            unbroken = unbroken.and(&unbroken.raised(length / 2 * self.step));
            chosen = chosen.or(&chosen.raised(length * self.step).and(&unbroken));
            length *= 2;
        }
        chosen
    }

    /// The lines within the player's reach that meet `cells`.
    #[inline(always)]
    fn lines_through(&self, cells: &B) -> B {
        let (mut lines, mut links, mut length) = (cells.and(&self.reach), self.reach.clone(), 1);
        while length < self.span {
            // Each link is a cell from which the line goes on for this length.
            links = pairs(&links, length.div_ceil(2) * self.step);
            lines = lines
                .or(&lines.and(&links).raised(length * self.step))
                .or(&lines.lowered(length * self.step).and(&links));
            length *= 2;
        }
        lines
    }

    /// The first cells of protective areas: squares of four with a wall along one side, where a
    /// domino shelters a second. No domino of the opponent's touches two of them.
    #[inline(always)]
    fn protective(&self, cells: &B, unused: &B, across: usize) -> B {
        let squares = |cells: &B| pairs(&pairs(cells, self.step), across);
        let walled = |open: B| pairs(&cells.without(&open), self.step);
        let near = self.spaced(squares(unused).and(&walled(cells.raised(across))));
        let clear = unused.without(&covered(&covered(&covered(&near, self.step), across), across));
        near.or(&self.spaced(squares(&clear).and(&walled(cells.lowered(across)).lowered(across))))
    }

    /// What this player is sure of, and a measure of his or her prospects.
    #[inline(always)]
    fn judge(&self, cells: &B, other: &Self) -> (i32, f32) {
        let (step, across) = (self.step, other.step);
        let sheltered = cells.without(&other.reach);
        let safe = self.spaced(pairs(&sheltered, step));
        let unused = cells.without(&covered(&safe, step));
        let protective = self.protective(cells, &unused, across);
        let blocks = covered(&covered(&protective, step), across);
        let vulnerable = self.spaced(pairs(&unused.without(&blocks), step));
        let exposed = covered(&vulnerable, step);

        // Each move of the opponent's spoils two dominoes that touch, one that is alone, or one
        // protective area. The player then takes another of the same kind.
        let touching = exposed.and(&exposed.raised(across).or(&exposed.lowered(across)));
        let crowded = count(&vulnerable.and(&touching.or(&touching.lowered(step))));
        let lone = count(&vulnerable) - crowded + count(&protective) % 2;
        let taken = crowded / 3 + lone / 2 + i32::from(crowded % 3 > 0 && lone % 2 > 0);
        let contested = taken + count(&protective) / 2 * 2;

        // Those moves cover squares of the opponent's, who also wastes one in each odd line that they leave alone.
        let spoilt = other.lines_through(&exposed.or(&blocks));
        let wasted = count(&other.reach.without(&spoilt).without(&covered(&other.room, across)));
        let squares = count(&other.reach) - 2 * contested
            + taken.min(count(&exposed.and(&sheltered)))
            - wasted;

        let sure = count(&safe) + contested - (squares / 2).min(count(&other.room));
        (
            sure,
            (count(&self.room) + count(&safe)) as f32 / 2.0
                + count(&pairs(cells, step)) as f32 / 16.0,
        )
    }
}

#[inline(always)]
fn with_stride<B: Bits>(cells: &B, stride: usize, rows: usize) -> Estimate {
    let (left, right) = (Side::new(cells, stride, rows), Side::new(cells, 1, stride - 1));
    let ((low, left), (high, right)) = (left.judge(cells, &right), right.judge(cells, &left));
    Estimate::new().between(low, -high).near(left - right)
}

#[inline]
#[multiversion::multiversion(targets("x86_64+popcnt+bmi1+bmi2"))]
pub(super) fn estimate<B: Bits>(region: &Region<B>) -> Estimate {
    // Shifts by a constant are much quicker.
    match (region.stride(), region.cells.end()) {
        (8, ..=56) => with_stride(&region.cells, 8, 7),
        (9, ..=72) => with_stride(&region.cells, 9, 8),
        (stride, end) => with_stride(&region.cells, stride, end.div_ceil(stride)),
    }
}
