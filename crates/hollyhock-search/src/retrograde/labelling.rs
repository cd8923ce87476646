//! Labelling numbered positions from the end, in time and memory linear in their moves.

use super::move_lists::{MoveLists, NONE};

/// What the player to move can force. A greater fate is a better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Fate {
    /// The opponent can force a win.
    Loss,
    /// Neither player can force a win.
    Draw,
    /// The player can force a win.
    Win,
}

impl Fate {
    /// The same result, as the other player sees it.
    #[must_use]
    pub fn opposite(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

/// Settles positions breadth first, starting from the terminal ones. `sources` is `moves` reversed.
/// Whenever an option of an unsettled position is settled, `settle` is called with the position,
/// that option, and whether it was the last unsettled option. A terminal position gets one call,
/// with no option. `settle` returns whether the position is now settled.
fn work_backwards(
    moves: &MoveLists,
    sources: &MoveLists,
    mut settle: impl FnMut(usize, Option<usize>, bool) -> bool,
) {
    let mut open: Vec<u32> =
        (0..moves.position_count()).map(|it| moves.of(it).len() as u32).collect();
    let mut queue: Vec<u32> = (0..open.len() as u32).filter(|&it| open[it as usize] == 0).collect();
    queue.retain(|&terminal| settle(terminal as usize, None, true));
    let mut index = 0;
    while let Some(settled) = queue.get(index).map(|&it| it as usize) {
        for &source in sources.of(settled) {
            let open = &mut open[source as usize];
            if *open > 0 {
                *open -= 1;
                if settle(source as usize, Some(settled), *open == 0) {
                    *open = 0;
                    queue.push(source);
                }
            }
        }
        index += 1;
    }
}

/// The nim value of each position that can reach no cycle.
pub fn nim_values(moves: &MoveLists) -> impl Iterator<Item = Option<u32>> + use<> {
    mexes(moves, &moves.reversed()).into_iter().map(|value| Some(value).filter(|&it| it != NONE))
}

/// The nim value of each position, or [`NONE`] if it can reach a cycle. A position is settled only
/// once all its options are, and that happens exactly when it can reach no cycle.
fn mexes(moves: &MoveLists, sources: &MoveLists) -> Vec<u32> {
    let (mut values, mut seen) = (vec![NONE; moves.position_count()], Vec::new());
    work_backwards(moves, sources, |position, _, is_last| {
        if is_last {
            let options = moves.of(position);
            seen.clear();
            seen.resize(options.len() + 1, false);
            options
                .iter()
                .for_each(|&it| seen[(values[it as usize] as usize).min(options.len())] = true);
            values[position] = seen.iter().position(|seen| !seen).unwrap_or(options.len()) as u32;
        }
        is_last
    });
    values
}

/// What the player to move can force in each position of a game in which the players take turns.
#[derive(Clone, Debug)]
pub struct Labelling {
    fates: Vec<Fate>,
    rounds: Vec<u32>,
    nim_values: Vec<u32>,
}

impl Labelling {
    /// Labels every position. `at_end` gives the fate of the player to move in one that has no
    /// moves.
    pub fn new(moves: &MoveLists, at_end: impl Fn(usize) -> Fate) -> Self {
        let (sources, count) = (moves.reversed(), moves.position_count());
        let (mut fates, mut rounds) = (vec![Fate::Draw; count], vec![NONE; count]);
        // A position is won once one move leads to a lost one, and lost once every move leads to a
        // won one.
        work_backwards(moves, &sources, |position, option, is_last| {
            let fate = option.map_or_else(|| at_end(position), |it| fates[it].opposite());
            let is_decided = fate == Fate::Win || fate == Fate::Loss && is_last;
            if is_decided {
                (fates[position], rounds[position]) = (fate, option.map_or(0, |it| rounds[it] + 1));
            }
            is_decided
        });
        Self { fates, rounds, nim_values: mexes(moves, &sources) }
    }

    /// What the player to move can force.
    #[inline]
    pub fn fate(&self, position: usize) -> Fate {
        self.fates[position]
    }

    /// The round of the labelling that decided this position, from 0 for terminal ones. It is also
    /// how many moves the game lasts if the winner hurries and the loser delays.
    #[inline]
    pub fn round(&self, position: usize) -> Option<u32> {
        Some(self.rounds[position]).filter(|&round| round != NONE)
    }

    /// The mex of the options' nim values, if the position can reach no cycle.
    #[inline]
    pub fn nim_value(&self, position: usize) -> Option<u32> {
        Some(self.nim_values[position]).filter(|&value| value != NONE)
    }

    /// What is known of one position.
    #[inline]
    pub fn standing(&self, position: usize) -> Standing {
        let (fate, moves_left) = (self.fate(position), self.round(position));
        Standing { fate, moves_left, may_repeat: self.nim_value(position).is_none() }
    }
}

/// How the player to move stands in one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// What the player can force.
    pub fate: Fate,
    /// How many moves a game that is not drawn lasts, if the winner hurries and the loser delays.
    pub moves_left: Option<u32>,
    /// Whether play from here can reach a cycle.
    pub may_repeat: bool,
}

impl Standing {
    /// Whether a move from here to `next` wins and makes progress, because `next` reaches no cycle
    /// or is nearer to the end. A player who always makes such a move wins, and the game ends.
    #[inline]
    pub fn wins_by_moving_to(self, next: Self) -> bool {
        next.fate == Fate::Loss && (!next.may_repeat || next.moves_left < self.moves_left)
    }
}
