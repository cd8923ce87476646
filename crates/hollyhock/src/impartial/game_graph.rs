//! Any finite impartial game, given by its moves, and the labelling of its positions.

use crate::{Convention, Error, Outcome, Result};

const NONE: u32 = u32::MAX;

/// For each position, a list of positions, all in one array.
#[derive(Clone, Debug)]
struct Lists {
    /// Where each list starts, and then where the last one ends.
    starts: Vec<u32>,
    items: Vec<u32>,
}

impl Lists {
    /// Sorts pairs by their first member, in linear time and keeping their order.
    fn new(positions: usize, pairs: impl DoubleEndedIterator<Item = (u32, u32)> + Clone) -> Self {
        let mut starts = vec![0u32; positions + 1];
        pairs.clone().for_each(|(owner, _)| starts[owner as usize] += 1);
        (0..positions).for_each(|position| starts[position + 1] += starts[position]);
        let mut items = vec![0; starts[positions] as usize];
        for (owner, item) in pairs.rev() {
            starts[owner as usize] -= 1;
            items[starts[owner as usize] as usize] = item;
        }
        Self { starts, items }
    }

    fn of(&self, position: usize) -> &[u32] {
        &self.items[self.starts[position] as usize..self.starts[position + 1] as usize]
    }

    fn remove_repeats(&mut self) {
        let mut last_owner = vec![NONE; self.starts.len()];
        let mut kept = 0;
        for owner in 0..self.starts.len() - 1 {
            let range = std::mem::replace(&mut self.starts[owner], kept)..self.starts[owner + 1];
            for index in range {
                let item = self.items[index as usize];
                if std::mem::replace(&mut last_owner[item as usize], owner as u32) != owner as u32 {
                    self.items[kept as usize] = item;
                    kept += 1;
                }
            }
        }
        self.items.truncate(kept as usize);
        self.starts.pop();
        self.starts.push(kept);
    }
}

/// A game in which both players have the same moves. Its positions are numbered from 0, and it may
/// have cycles.
///
/// ```
/// use hollyhock::{Convention, GameGraph, Outcome};
///
/// // 0 and 1 lead to each other, and 2 may also end the game at 3.
/// let labels = GameGraph::new(4, vec![(0, 1), (1, 0), (2, 0), (2, 3)])?.label(Convention::Normal);
/// assert_eq!([0, 2, 3].map(|it| labels.outcome(it)), [Outcome::Draw, Outcome::Next, Outcome::Previous]);
/// assert!(labels.winning_moves(2).eq([3]));
/// # Ok::<(), hollyhock::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct GameGraph {
    moves: Lists,
}

impl GameGraph {
    /// The game with these moves, each from one position to another. A repeated move counts once.
    pub fn new(positions: usize, moves: Vec<(u32, u32)>) -> Result<Self> {
        if positions.max(moves.len()) >= NONE as usize {
            return Err(Error::size(
                "a game graph has fewer than 2^32 - 1 positions, and as many moves",
            ));
        }
        if let Some((from, to)) =
            moves.iter().find(|(from, to)| *from.max(to) as usize >= positions)
        {
            return Err(Error::invalid(format!(
                "the move from {from} to {to} leaves the {positions} positions"
            )));
        }
        let mut lists = Lists::new(positions, moves.iter().copied());
        drop(moves);
        lists.remove_repeats();
        Ok(Self { moves: lists })
    }

    /// Labels every position, in time and memory linear in the size of the graph.
    pub fn label(self, convention: Convention) -> Labels {
        let Self { moves } = self;
        let count = moves.starts.len() - 1;
        let backwards =
            (0..count).flat_map(|from| moves.of(from).iter().map(move |&to| (to, from as u32)));
        let sources = Lists::new(count, backwards);
        let mut labels =
            Labels { moves, convention, rounds: vec![NONE; count], nim_values: vec![NONE; count] };

        // A position is N once one move leads to a P, and P once every move leads to an N.
        labels.work_backwards(&sources, |labels, position, trigger, is_last| {
            let is_decided =
                trigger.is_none_or(|it| is_last || labels.outcome(it) == Outcome::Previous);
            if is_decided {
                labels.rounds[position] = trigger.map_or(0, |it| labels.rounds[it] + 1);
            }
            is_decided
        });
        // Exactly the positions that reach no cycle come to have a value for every option.
        let mut seen = Vec::new();
        labels.work_backwards(&sources, |labels, position, _, is_last| {
            if is_last {
                let options = labels.moves.of(position);
                seen.clear();
                seen.resize(options.len() + 1, false);
                options.iter().for_each(|&it| {
                    seen[(labels.nim_values[it as usize] as usize).min(options.len())] = true
                });
                labels.nim_values[position] =
                    seen.iter().position(|seen| !seen).unwrap_or(options.len()) as u32;
            }
            is_last
        });
        labels
    }
}

/// Who wins each position of a [`GameGraph`], and how. Its methods panic on a position that the
/// graph does not have, as indexing does.
#[derive(Clone, Debug)]
pub struct Labels {
    moves: Lists,
    convention: Convention,
    /// The label follows from the round: P and N take turns.
    rounds: Vec<u32>,
    nim_values: Vec<u32>,
}

impl Labels {
    /// Settles positions breadth first from the terminal ones. `settle` gets a position, the option
    /// that was just settled, and whether that was its last one, and says whether it is now settled.
    fn work_backwards(
        &mut self,
        sources: &Lists,
        mut settle: impl FnMut(&mut Self, usize, Option<usize>, bool) -> bool,
    ) {
        let mut open: Vec<u32> =
            self.moves.starts.windows(2).map(|ends| ends[1] - ends[0]).collect();
        let mut queue: Vec<u32> =
            (0..open.len() as u32).filter(|&it| open[it as usize] == 0).collect();
        queue.retain(|&terminal| settle(self, terminal as usize, None, true));
        let mut index = 0;
        while let Some(settled) = queue.get(index).map(|&it| it as usize) {
            for &source in sources.of(settled) {
                let open = &mut open[source as usize];
                if *open > 0 {
                    *open -= 1;
                    if settle(self, source as usize, Some(settled), *open == 0) {
                        *open = 0;
                        queue.push(source);
                    }
                }
            }
            index += 1;
        }
    }

    /// The number of positions.
    pub fn position_count(&self) -> usize {
        self.rounds.len()
    }

    /// The next player wins, the previous player wins, or neither can force a win.
    pub fn outcome(&self, position: usize) -> Outcome {
        match self.round(position) {
            None => Outcome::Draw,
            Some(round) if (round % 2 == 0) == (self.convention == Convention::Normal) => {
                Outcome::Previous
            }
            Some(_) => Outcome::Next,
        }
    }

    /// The round of the labelling that decided this position, from 0 for terminal ones. It is also
    /// how many moves the game lasts if the winner hurries and the loser delays.
    pub fn round(&self, position: usize) -> Option<u32> {
        Some(self.rounds[position]).filter(|&round| round != NONE)
    }

    /// The nim value, under normal play, of a position that can reach no cycle.
    pub fn nim_value(&self, position: usize) -> Option<u32> {
        Some(self.nim_values[position])
            .filter(|&value| value != NONE && self.convention == Convention::Normal)
    }

    /// The positions that a move leads to.
    pub fn moves(&self, position: usize) -> impl Iterator<Item = usize> {
        self.moves.of(position).iter().map(|&next| next as usize)
    }

    /// The moves to P-positions that make progress: to one that reaches no cycle, or was labelled
    /// earlier. A player who always takes one of these wins, and the game ends.
    pub fn winning_moves(&self, position: usize) -> impl Iterator<Item = usize> {
        self.moves(position).filter(move |&next| {
            let makes_progress =
                self.nim_values[next] != NONE || self.rounds[next] < self.rounds[position];
            self.outcome(next) == Outcome::Previous && makes_progress
        })
    }

    /// The moves that leave a draw.
    pub fn drawing_moves(&self, position: usize) -> impl Iterator<Item = usize> {
        self.moves(position).filter(|&next| self.outcome(next) == Outcome::Draw)
    }
}
