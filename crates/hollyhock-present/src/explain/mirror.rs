//! Pairs of terms in a sum that are each other's mirror images, move for move.

use std::collections::{BTreeSet, HashMap};

use hollyhock::{Player, Position, Result, Solver};
use hollyhock_search::Inspect;
use hollyhock_search::picture::Figure;
use hollyhock_values::stack::deeper;

/// Mirror images are sought only in sums that have at most this many terms.
const MOST_TERMS: usize = 12;
/// The search for them gives up after this many moves.
const MOST_MOVES: usize = 20_000;

/// Game trees, each stored once.
#[derive(Default)]
struct Trees {
    ids: HashMap<[BTreeSet<usize>; 2], usize>,
    /// The ids of each position's tree and of its mirror image, keyed by the position's text.
    known: HashMap<String, [usize; 2]>,
    moves_seen: usize,
}

impl Trees {
    /// The ids of a position's tree and of its mirror image, or `None` if the tree is too large.
    fn of(&mut self, position: &Position, solver: &mut Solver) -> Result<Option<[usize; 2]>> {
        let text = position.to_string();
        self.moves_seen += 1 + text.len() / 100;
        if let Some(&trees) = self.known.get(&text) {
            return Ok(Some(trees));
        }
        let mut sides: [[BTreeSet<usize>; 2]; 2] = Default::default();
        for player in Player::BOTH {
            let moves = solver.moves(position, player, 101)?;
            if moves.len() > 100 || self.moves_seen > MOST_MOVES {
                return Ok(None);
            }
            for found in moves {
                let Some([own, image]) = deeper(|| self.of(found.position(), solver))? else {
                    return Ok(None);
                };
                sides[0][player as usize].insert(own);
                sides[1][player.opponent() as usize].insert(image);
            }
        }
        let trees = sides.map(|options| {
            let next = self.ids.len();
            *self.ids.entry(options).or_insert(next)
        });
        Ok(Some(*self.known.entry(text).or_insert(trees)))
    }
}

/// The pairs to which the copy strategy applies, and the other terms.
pub(super) fn pairs(
    sum: &Position,
    solver: &mut Solver,
) -> Result<(Vec<[Position; 2]>, Vec<Position>)> {
    let (written, mut rest) = sum.paired_terms();
    let mut pairs = written;
    let (mut trees, mut first) = (Trees::default(), 0);
    while first < rest.len() && rest.len() <= MOST_TERMS {
        let mut partner = None;
        for second in first + 1..rest.len() {
            let [a, b] = [&rest[first], &rest[second]];
            let [x, y] = [solver.value(a)?, solver.value(b)?];
            if solver.multiply(&(-1).into(), &x)? == y
                && solver.moves(a, Player::Left, 1)?.len()
                    + solver.moves(a, Player::Right, 1)?.len()
                    > 0
                && let (Some([_, image]), Some([own, _])) =
                    (trees.of(a, solver)?, trees.of(b, solver)?)
                && image == own
            {
                partner = Some(second);
                break;
            }
        }
        match partner.map(|second| rest.remove(second)) {
            Some(image) => pairs.push([rest.remove(first), image]),
            None => first += 1,
        }
    }
    // If every term is a heap, the nim-sum explains it better than pairs of equal heaps would.
    let is_heap = |term: &Position| matches!(term.figure(), Some(Figure::Heaps(_)));
    let is_nim =
        !rest.is_empty() && rest.iter().chain(pairs.iter().map(|pair| &pair[0])).all(is_heap);
    Ok((if is_nim { Vec::new() } else { pairs }, rest))
}
