//! One side of a thermograph, or a scaffold for it.

use crate::Number;

/// A player's stop as a function of the tax on each move, from a tax of 0 up. The stop is signed so
/// that more is better for that player, and is called the player's worth. Each stretch of the
/// function has slope 0 or -1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Wall {
    /// Pairs of a tax and the worth there: one for tax 0, and one wherever the slope changes.
    pub corners: Vec<(Number, Number)>,
    /// Whether the slope after the last corner is -1, and not 0.
    ends_falling: bool,
}

impl Wall {
    pub fn level(worth: Number) -> Self {
        Self { corners: vec![(Number::default(), worth)], ends_falling: false }
    }

    /// The wall through these points, of which only the corners are kept.
    fn through(points: impl IntoIterator<Item = (Number, Number)>, ends_falling: bool) -> Self {
        let (mut corners, mut was_falling) = (Vec::new(), None);
        let mut points = points.into_iter().peekable();
        while let Some(point) = points.next() {
            if points.peek().is_some_and(|next| next.0 == point.0) {
                continue;
            }
            let is_falling = points.peek().map_or(ends_falling, |next| next.1 != point.1);
            if was_falling.replace(is_falling) != Some(is_falling) {
                corners.push(point);
            }
        }
        Self { corners, ends_falling }
    }

    /// The worth at a tax of 0 or more.
    pub fn at(&self, tax: &Number) -> Number {
        let index = self.corners.partition_point(|corner| corner.0 <= *tax).saturating_sub(1);
        let (from, worth) = &self.corners[index];
        let is_falling =
            self.corners.get(index + 1).map_or(self.ends_falling, |next| next.1 != *worth);
        if is_falling { worth - (tax - from) } else { worth.clone() }
    }

    pub fn raised(&self, by: &Number) -> Self {
        Self {
            corners: self.corners.iter().map(|(tax, worth)| (tax.clone(), worth + by)).collect(),
            ..*self
        }
    }

    /// Turns the opponent's wall of an option into the mover's scaffold for it: at each tax, what
    /// it is worth to move to that option and pay the tax.
    pub fn scaffold(&self) -> Self {
        let corners = self.corners.iter().map(|(tax, worth)| (tax.clone(), -(worth + tax)));
        Self { corners: corners.collect(), ends_falling: !self.ends_falling }
    }

    /// The taxes at which either wall has a corner, in order.
    fn shared_corners(&self, other: &Self) -> Vec<Number> {
        let mut taxes: Vec<Number> =
            self.corners.iter().chain(&other.corners).map(|corner| corner.0.clone()).collect();
        taxes.sort();
        taxes.dedup();
        taxes
    }

    /// The better of two scaffolds at each tax.
    pub fn max(&self, other: &Self) -> Self {
        let (mut points, mut last) = (Vec::new(), None::<(Number, Number)>);
        for tax in self.shared_corners(other) {
            let (own, rival) = (self.at(&tax), other.at(&tax));
            let lead = &own - &rival;
            // Where two scaffolds cross, one is level and the other falls.
            if let Some((before, old_lead)) = last.replace((tax.clone(), lead.clone()))
                && !lead.is_zero()
                && old_lead.sign() == lead.sign().reverse()
            {
                let crossing = before + old_lead.abs();
                points.push((crossing.clone(), self.at(&crossing)));
            }
            points.push((tax, own.max(rival)));
        }
        Self::through(points, true)
    }

    /// The least tax at which the two players' scaffolds meet.
    pub fn meeting(&self, other: &Self) -> Number {
        let gap = |tax: &Number| self.at(tax) + other.at(tax);
        let taxes = self.shared_corners(other);
        let open = taxes.partition_point(|tax| gap(tax).sign().is_gt());
        let Some(before) = open.checked_sub(1).map(|index| &taxes[index]) else {
            return Number::default();
        };
        let both_fall =
            taxes.get(open).is_none_or(|after| gap(before) - gap(after) != after - before);
        before + gap(before).halved(both_fall.into())
    }

    /// The wall that follows this scaffold up to `tax`, and is constant, as a mast is, from there
    /// on.
    pub fn masted(&self, tax: &Number) -> Self {
        let below = self.corners.iter().take_while(|corner| corner.0 < *tax).cloned();
        Self::through(below.chain([(tax.clone(), self.at(tax))]), false)
    }
}
