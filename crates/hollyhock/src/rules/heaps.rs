//! Positions of heap games: any number of heaps under one [`HeapRule`].

use dashu_int::UBig;

use crate::impartial::{Take, heap_size};
use crate::picture::Figure;
use crate::solve::Search;
use crate::value::UpStar;
use crate::{
    Convention, Game, Goal, HeapRule, Moves, NimSequence, Number, Parts, Period, Picture, Player,
    Position, Result, Ruleset, Solver, Working,
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Heaps {
    pub rule: HeapRule,
    /// At least one. An emptied heap stays, as 0.
    pub heaps: Vec<UBig>,
}

impl HeapRule {
    /// The position with these heaps, which may be of any size. It fails unless they are whole numbers.
    pub fn position<N: Into<Number>>(
        &self,
        heaps: impl IntoIterator<Item = N>,
    ) -> Result<Position> {
        let mut heaps = heaps.into_iter().map(heap_size).collect::<Result<Vec<_>>>()?;
        heaps.resize(heaps.len().max(1), UBig::ZERO);
        Ok(Position::new(Heaps { rule: self.clone(), heaps }))
    }
}

impl Heaps {
    fn take(&self, index: usize, take: &Take, moves: &mut Moves<Self>) -> Result<()> {
        let (mut next, heap) = (self.clone(), &self.heaps[index]);
        next.heaps[index] = heap - &take.taken - take.part;
        if take.part > 0 {
            next.heaps.insert(index, take.part.into());
        }
        moves.add(next, || {
            let has_twin = self.heaps.iter().filter(|other| *other == heap).count() > 1;
            take.words(heap)
                + &if has_twin { format!(" (heap {})", index + 1) } else { String::new() }
        })
    }

    /// Each heap's nim value.
    fn values(&self, search: &mut Search) -> Result<Vec<UBig>> {
        if self.rule.takes().is_none() {
            return Ok(self.heaps.clone());
        }
        let sequence = self.sequence(search)?;
        Ok(self.heaps.iter().flat_map(|heap| sequence.value_of_any(heap)).map(UBig::from).collect())
    }

    fn sequence(&self, search: &mut Search) -> Result<NimSequence> {
        search.sequence_to(
            &self.rule,
            Convention::Normal,
            self.heaps.iter().max().unwrap_or(&UBig::ZERO),
        )
    }
}

fn nim_sum(values: &[UBig]) -> UBig {
    values.iter().fold(UBig::ZERO, |sum, value| sum ^ value)
}

impl Ruleset for Heaps {
    fn moves(&self, _: Player, moves: &mut Moves<Self>) -> Result<()> {
        self.heaps.iter().enumerate().try_for_each(|(index, heap)| {
            self.rule.visit_takes(heap, |_| true, |take| self.take(index, &take, moves))
        })
    }

    fn spelling(&self) -> String {
        self.rule.call(&self.heaps)
    }

    fn picture(&self) -> Option<Picture> {
        Some(Picture(Figure::Heaps(
            self.heaps.iter().map(|heap| Number::dyadic(heap.clone(), 0)).collect(),
        )))
    }

    fn working(&self, solver: &mut Solver) -> Result<Option<Working>> {
        let [heap] = &self.heaps[..] else { return Ok(None) };
        if self.rule.takes().is_none() {
            return Ok(Some(Working::new(
                "the rule for a Nim heap",
                "Any heap of n can become any smaller heap, just as *n can.",
            )));
        }
        let period = solver.run(|search| self.sequence(search))?.period();
        let Some(Period { start, length }) =
            period.filter(|it| *heap >= UBig::from(it.start + 2 * it.length))
        else {
            return Ok(None);
        };
        let earlier = self.rule.position([start + (heap - start) % length])?;
        let statement = format!(
            "From heap {start}, the nim values repeat with period {length} for long enough that no later move can break the pattern, so they repeat for ever."
        );
        let value = solver.value(&earlier)?;
        Ok(Some(Working::new("the periodicity theorem", statement).stage(
            format!("whole periods take this heap back to {earlier}"),
            earlier,
            value,
        )))
    }

    fn is_impartial(&self) -> bool {
        true
    }

    fn components(&self) -> Option<Vec<(Self, u64)>> {
        let alone = |heap: &UBig| (Self { rule: self.rule.clone(), heaps: vec![heap.clone()] }, 1);
        (self.heaps.len() > 1).then(|| self.heaps.iter().map(alone).collect())
    }

    /// The Sprague-Grundy theorem: heaps add as their nim values do.
    fn simplify(&self, parts: &mut Parts) -> Result<()> {
        let sum = nim_sum(&self.values(parts.search)?);
        parts.add_value(&Game::from(UpStar::new(0, sum)))
    }

    fn candidate_moves(&self, goal: &mut Goal<Self>) -> Result<()> {
        let Some(sums) =
            goal.search.nimbers_reaching(goal.player(), &Number::default(), goal.target)?
        else {
            // Nearly every move wins.
            return self.moves(goal.player(), &mut goal.moves());
        };
        let values = self.values(goal.search)?;
        let total = nim_sum(&values);
        for (index, (heap, value)) in self.heaps.iter().zip(&values).enumerate() {
            let wanted: Vec<UBig> = sums.iter().map(|sum| sum ^ &total ^ value).collect();
            let Some(takes) = self.rule.takes() else {
                let mut rests = wanted.iter().filter(|rest| *rest < heap);
                rests.try_for_each(|rest| {
                    self.take(index, &Take { taken: heap - rest, part: 0 }, &mut goal.moves())
                })?;
                continue;
            };
            let sequence = self.sequence(goal.search)?;
            let is_wanted = |value: u32| wanted.contains(&value.into());
            self.rule.visit_takes(
                heap,
                |taken| sequence.has_split(heap, taken, takes, is_wanted),
                |take| {
                    goal.search.calc.work(2)?;
                    match sequence.value_after(heap, &take) {
                        Some(value) if is_wanted(value) => {
                            self.take(index, &take, &mut goal.moves())
                        }
                        _ => Ok(()),
                    }
                },
            )?;
        }
        Ok(())
    }

    fn heap_bytes(&self) -> usize {
        size_of_val(self.heaps.as_slice())
    }
}
