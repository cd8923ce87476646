//! Random games and boards.

use hollyhock::{Game, Number, Player, Position};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::naive::{Id, Model};

/// A literal form, with small values at its leaves.
#[derive(Clone, Debug)]
pub enum Tree {
    Leaf(Game),
    Braces(Vec<Tree>, Vec<Tree>),
}

impl Tree {
    pub fn position(&self) -> Position {
        match self {
            Self::Leaf(value) => value.clone().into(),
            Self::Braces(left, right) => Position::from_options(
                left.iter().map(Self::position),
                right.iter().map(Self::position),
            ),
        }
    }

    pub fn value(&self) -> Game {
        self.position().value().unwrap()
    }

    pub fn in_model(&self, model: &mut Model) -> Id {
        match self {
            Self::Leaf(value) => model.of_game(value),
            Self::Braces(left, right) => {
                let options =
                    [left, right].map(|side| side.iter().map(|it| it.in_model(model)).collect());
                model.form(options)
            }
        }
    }
}

pub fn fraction(numerator: i64, places: u32) -> Number {
    Number::from(numerator)
        .checked_div(&Number::from(2).checked_pow(&places.into()).unwrap())
        .unwrap()
}

pub fn number() -> impl Strategy<Value = Number> {
    (-24i64..=24, 0u32..4).prop_map(|(numerator, places)| fraction(numerator, places))
}

pub fn up_star(most: i64) -> impl Strategy<Value = Game> {
    (-most..=most, 0..=most, any::<bool>()).prop_map(|(ups, star, has_ups)| {
        Game::up() * (ups * i64::from(has_ups)) + Game::nimber(star).unwrap()
    })
}

fn trees(
    leaf: impl Strategy<Value = Game> + 'static,
    fewest: usize,
) -> impl Strategy<Value = Tree> {
    leaf.prop_map(Tree::Leaf).prop_recursive(3, 24, 4, move |inner| {
        (vec(inner.clone(), fewest..4), vec(inner, fewest..4))
            .prop_map(|(left, right)| Tree::Braces(left, right))
    })
}

/// Pushes Left's options up and Right's down, since most random forms are mere numbers.
fn heated(tree: &Tree, shift: &Game, step: &Game) -> Tree {
    match tree {
        Tree::Leaf(value) => Tree::Leaf(value + shift),
        Tree::Braces(left, right) => {
            let side = |options: &[Tree], shift: Game| {
                options.iter().map(|it| heated(it, &shift, step)).collect()
            };
            Tree::Braces(side(left, shift + step), side(right, shift - step))
        }
    }
}

/// Forms of every kind: arbitrary, all-small, and hot.
pub fn tree() -> impl Strategy<Value = Tree> {
    let leaf = || {
        (-4i64..=4, 0u32..3, up_star(2))
            .prop_map(|(top, places, rest)| rest + Game::from(fraction(top, places)))
    };
    prop_oneof![
        trees(leaf(), 0),
        trees(select(vec![Game::zero(), Game::star(), 1.into(), (-1).into()]), 0),
        trees(up_star(3), 1),
        trees(leaf(), 1).prop_map(|tree| heated(&tree, &Game::zero(), &1.into())),
    ]
}

pub fn value() -> impl Strategy<Value = Game> {
    tree().prop_map(|tree| tree.value())
}

pub fn all_small() -> impl Strategy<Value = Game> {
    trees(up_star(2), 1).prop_map(|tree| tree.value())
}

pub fn player() -> impl Strategy<Value = Player> {
    select(Player::BOTH.to_vec())
}

/// A board of at most this size, whose cells are drawn from `letters`.
pub fn board(rows: usize, columns: usize, letters: &'static str) -> impl Strategy<Value = String> {
    (1..=rows, 1..=columns).prop_flat_map(move |(rows, columns)| {
        let row =
            vec(select(letters.chars().collect::<Vec<_>>()), columns).prop_map(String::from_iter);
        vec(row, rows).prop_map(|rows| rows.join("|"))
    })
}

/// A Hackenbush graph: a random tree, and some more edges. A low `spread` makes the tree tall.
pub fn picture(
    tree_edges: usize,
    more_edges: usize,
    colours: &'static str,
) -> impl Strategy<Value = String> {
    let colour = || select(colours.chars().collect::<Vec<_>>());
    let tree = vec((0usize..1000, colour()), 1..=tree_edges);
    let more = vec((0usize..1000, 0usize..1000, colour()), 0..=more_edges);
    (tree, more, select(vec![1, 2, 4, 1000]), 0usize..1000).prop_map(
        |(tree, more, spread, turn)| {
            let nodes = tree.len() + 1;
            let tree = tree.iter().zip(1usize..).map(|((back, colour), node)| {
                format!("{}-{node}:{colour}", node - 1 - back % node.min(spread))
            });
            let more =
                more.iter().map(|(a, b, colour)| format!("{}-{}:{colour}", a % nodes, b % nodes));
            let mut edges: Vec<String> = tree.chain(more).collect();
            let length = edges.len();
            edges.rotate_left(turn % length);
            edges.join(" ")
        },
    )
}
