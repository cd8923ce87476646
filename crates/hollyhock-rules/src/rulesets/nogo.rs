//! NoGo: place a stone as in Go, so that every group keeps a liberty.

use hollyhock_search::picture::{Owner, Square};
use hollyhock_search::seam::{Estimate, MiserePlay, Moves, NormalPlay, Parts, Rules};
use hollyhock_search::{Picture, Position, Presentation};
use hollyhock_values::{Error, Player, Result};
use smallvec::SmallVec;

use crate::board::{Adjacency, BigBits, Bits, FREE, Grid, STONES, stone};
use crate::registry::{Entry, Fillings, Marks, Symmetry, called_with_board};

pub(super) const ENTRY: Entry = Entry {
    name: "nogo",
    usage: &[r#"nogo("..x.")"#, "nogo(rows, columns)"],
    about: "NoGo: place a stone, so that every group keeps a free neighbour. Left is x.",
    example: (r#"nogo("..x.")"#, "{1|0}"),
    fillings: Fillings::Grid(".xo", Symmetry::Turns),
    marks: Some(Marks { letters: ".#ox", square: Square::with_stones }),
    build: |call| match call.arguments {
        [rows, columns] => {
            Ok(Some(Position::new(NoGo(Grid::filled(rows.size()?, columns.size()?, FREE)?))))
        }
        _ => called_with_board(call, nogo),
    },
    ..Entry::DEFAULTS
};

/// NoGo: `x` is one of Left's stones, `o` one of Right's and `.` a free point. A player places a
/// stone, so that every connected group of one colour still touches a free point.
///
/// ```
/// assert_eq!(hollyhock::rules::nogo("...")?.value()?.to_string(), "+-1");
/// assert!(hollyhock::rules::nogo("xo.").is_err());
/// # Ok::<(), hollyhock::Error>(())
/// ```
pub fn nogo(board: &str) -> Result<Position> {
    let board = NoGo(Grid::read(board, &STONES)?);
    match board.smothered() {
        Some(cell) => Err(Error::invalid(format!(
            "this board cannot arise: the group at {} touches no free point",
            board.0.name(cell)
        ))),
        None => Ok(Position::new(board)),
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct NoGo(Grid);

impl NoGo {
    /// Each group's owner, its first stone, and its liberties, which may repeat.
    fn groups(&self) -> impl Iterator<Item = (Player, usize, Vec<usize>)> {
        let grid = &self.0;
        Player::BOTH.into_iter().flat_map(move |owner| {
            grid.groups(Adjacency::Sides, move |cell| cell == stone(owner)).map(move |group| {
                let around =
                    group.iter().flat_map(|&cell| grid.around(cell as usize, Adjacency::Sides));
                (
                    owner,
                    group[0] as usize,
                    around.filter(|&cell| grid.cells[cell] == FREE).collect(),
                )
            })
        })
    }

    /// A stone of a group that has no liberty.
    fn smothered(&self) -> Option<usize> {
        self.groups().find(|group| group.2.is_empty()).map(|group| group.1)
    }
}

impl Rules for NoGo {
    type Context = ();

    fn moves(&self, _: &(), player: Player, moves: &mut Moves<Self>) -> Result<()> {
        self.0.holding(FREE).try_for_each(|cell| {
            let mut next = self.clone();
            next.0.cells[cell] = stone(player);
            match next.smothered() {
                Some(_) => Ok(()),
                None => moves.add(next, || format!("place a stone on {}", self.0.name(cell))),
            }
        })
    }

    fn heap_bytes(&self) -> usize {
        self.0.cells.len()
    }
}

impl NormalPlay for NoGo {
    fn simplify(&self, _: &(), parts: &mut Parts) -> Result<()> {
        let (grid, free) = (&self.0, self.0.holding(FREE).collect::<Vec<_>>());
        parts.search().expect_room(free.len().saturating_mul(grid.cells.len()))?;
        let points = |cells: &[usize]| {
            BigBits::collect(cells.iter().flat_map(|cell| free.binary_search(cell)))
        };
        let pairs = free.iter().flat_map(|&cell| {
            [grid.east(cell), grid.south(cell)].into_iter().flatten().map(move |next| [cell, next])
        });
        let pairs =
            pairs.filter(|pair| grid.cells[pair[1]] == FREE).map(|pair| (points(&pair), None));
        Links(
            pairs
                .chain(self.groups().map(|(owner, _, liberties)| (points(&liberties), Some(owner))))
                .collect(),
        )
        .simplify(&(), parts)
    }
}

impl MiserePlay for NoGo {}

impl Presentation for NoGo {
    fn spelling(&self, _: &()) -> String {
        format!("nogo(\"{}\")", self.0.text())
    }

    fn picture(&self, _: &()) -> Option<Picture> {
        Some(self.0.picture(Square::with_stones))
    }
}

/// A board as the search sees it, in which only the free points remain. It is a list of links, each
/// a set of points. A group of stones is the set of its liberties, with its owner. Two neighbouring
/// free points are a set with no owner.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Links<B>(SmallVec<[(B, Owner); 12]>);

impl<B: Bits> Links<B> {
    fn points(&self) -> B {
        self.0.iter().fold(B::default(), |all, link| all.or(&link.0))
    }

    /// The points where `player` may place a stone: it would have a liberty, and would not take the
    /// last liberty of an opponent's group.
    fn open_to(&self, player: Player) -> B {
        let (mut open, mut barred) = (B::default(), B::default());
        for (set, owner) in &self.0 {
            match (*owner == Some(player.opponent()), set.first() == set.end().checked_sub(1)) {
                (true, true) => barred = barred.or(set),
                (false, false) => open = open.or(set),
                _ => {}
            }
        }
        open.without(&barred)
    }

    /// Adds the component on these points, renumbered from 0. Of its four images, numbered forwards
    /// or backwards and with the colours kept or swapped, the least is used, so that they share one
    /// entry in the table.
    fn add_as<C: Bits>(&self, points: &B, parts: &mut Parts) -> Result<()> {
        let renumbered =
            |set: &B| C::collect(set.members().map(|point| points.and(&B::below(point)).count()));
        let inside = self.0.iter().filter(|link| !link.0.and(points).is_empty());
        let own: SmallVec<[(C, Owner); 12]> =
            inside.map(|(set, owner)| (renumbered(set), *owner)).collect();
        let image = |is_reversed: bool, is_negative: bool| {
            let link = |(set, owner): &(C, Owner)| {
                let set = if is_reversed { set.reversed(points.count()) } else { set.clone() };
                (set, owner.map(|owner| if is_negative { owner.opponent() } else { owner }))
            };
            let mut links: SmallVec<[_; 12]> = own.iter().map(link).collect();
            links.sort_unstable();
            links.dedup();
            (links, is_negative)
        };
        let (links, is_negative) = image(false, false)
            .min(image(false, true))
            .min(image(true, false))
            .min(image(true, true));
        parts.add_in_context(&(), &Links(links), is_negative)
    }
}

impl<B: Bits> Rules for Links<B> {
    type Context = ();

    fn moves(&self, _: &(), player: Player, moves: &mut Moves<Self>) -> Result<()> {
        self.open_to(player).members().try_for_each(|point| {
            let (mut next, mut liberties, taken) =
                (SmallVec::new(), B::default(), B::collect([point]));
            for (set, owner) in &self.0 {
                if *owner != Some(player.opponent()) && set.has(point) {
                    liberties = liberties.or(&set.without(&taken));
                } else {
                    next.push((set.without(&taken), *owner));
                }
            }
            next.push((liberties, Some(player)));
            moves.add(Self(next), String::new)
        })
    }

    fn heap_bytes(&self) -> usize {
        let links = if self.0.spilled() { size_of_val(self.0.as_slice()) } else { 0 };
        links + self.0.iter().map(|link| link.0.heap_bytes()).sum::<usize>()
    }
}

impl<B: Bits> NormalPlay for Links<B> {
    /// Points that no chain of links joins are separate games.
    fn simplify(&self, _: &(), parts: &mut Parts) -> Result<()> {
        let mut rest = self.points();
        while let Some(seed) = rest.first() {
            let (mut points, mut before) = (B::collect([seed]), B::default());
            while points != before {
                before = points.clone();
                parts.search().work(self.0.len() * (1 + rest.heap_bytes()) / 16)?;
                points = self.0.iter().fold(points, |points, (set, _)| {
                    if set.and(&points).is_empty() { points } else { points.or(set) }
                });
            }
            rest = rest.without(&points);
            match points.count() {
                // A stone on a lone point would have no liberty, so nobody can move here.
                1 => {}
                2..=32 => self.add_as::<u32>(&points, parts)?,
                _ => self.add_as::<BigBits>(&points, parts)?,
            }
        }
        Ok(())
    }

    fn size(&self, _: &()) -> Option<usize> {
        // Each point can be free or hold either colour, so n points give about 3^n positions, or
        // roughly 2^(3n/2).
        Some(self.points().count() * 3 / 2)
    }

    /// A point that is barred to a player stays barred, and each move uses up a point. So a player
    /// has at most as many moves as there are points open to that player now.
    fn estimate(&self, _: &()) -> Estimate {
        let [left, right] = Player::BOTH.map(|player| self.open_to(player).count() as i32);
        Estimate::new().between(-right, left).near((left - right) as f32)
    }
}
