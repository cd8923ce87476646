//! Games of painting a graph's nodes, with names, colours and tints as people give them.

use std::fmt::Write;
use std::marker::PhantomData;

use hollyhock_search::picture::{Figure, NodeColour};
use hollyhock_search::seam::{MiserePlay, Moves, NormalPlay, Parts, Rules};
use hollyhock_search::{Picture, Position, Presentation, Solver, Working};
use hollyhock_values::{ByPlayer, Error, Player, Result};

use super::tinted::{add_component, theorem};
use super::{PaintRule, Tint};
use crate::board::{Graph, words};
use crate::registry::{ArgumentValue, Call};

/// Which nodes of a graph are painted already, and which are tinted for one player. Each is a list
/// of names, such as `"a b"`. A node tinted for both players is dead.
///
/// ```
/// use hollyhock::{Player, rules};
///
/// let paint = rules::Paint::new().only(Player::Left, "a").painted(Player::Left, "c");
/// let position = rules::col(&"a-b c".parse()?, &paint)?;
/// assert_eq!(position.value()?.to_string(), "1/2");
/// # Ok::<(), hollyhock::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Paint {
    only: ByPlayer<String>,
    painted: ByPlayer<String>,
}

impl Paint {
    /// The keyword arguments in the language: the nodes tinted for Left and for Right, then those
    /// painted by Left and by Right.
    pub(crate) const KEYWORDS: &[&str] = &["left_only", "right_only", "blue", "red"];

    /// No paint and no tints.
    pub fn new() -> Self {
        Self::default()
    }

    /// Only `player` may paint these nodes.
    #[must_use]
    pub fn only(mut self, player: Player, nodes: &str) -> Self {
        self.only[player].extend([" ", nodes]);
        self
    }

    /// These nodes have `player`'s colour: blue for Left, red for Right.
    #[must_use]
    pub fn painted(mut self, player: Player, nodes: &str) -> Self {
        self.painted[player].extend([" ", nodes]);
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Node {
    /// A node that is not painted, with the tint that it was given at the start. Its painted
    /// neighbours may restrict it further.
    Free(Tint),
    Painted(Player),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Painting<R> {
    graph: Graph,
    nodes: Vec<Node>,
    rule: PhantomData<R>,
}

fn colour(player: Player) -> &'static str {
    player.pick("blue", "red")
}

impl<R: PaintRule> Painting<R> {
    pub fn position(graph: &Graph, paint: &Paint) -> Result<Position> {
        let find = |(name, _): (String, _)| {
            graph
                .find(&name)
                .ok_or_else(|| Error::invalid(format!("there is no node {name} in this graph")))
        };
        let mut nodes = vec![Node::Free(Tint::EITHER); graph.node_count()];
        for player in Player::BOTH {
            for node in words(&paint.only[player]).into_iter().map(find) {
                if let Node::Free(tint) = &mut nodes[node?] {
                    tint.0[player.opponent()] = false;
                }
            }
        }
        for player in Player::BOTH {
            for node in words(&paint.painted[player]).into_iter().map(find) {
                let node = node?;
                let name = graph.name(node);
                let other = Node::Painted(R::barred(player));
                let fault =
                    match (nodes[node], graph.neighbours(node).find(|&it| nodes[it] == other)) {
                        (Node::Painted(earlier), _) if earlier != player => {
                            format!("node {name} cannot be both blue and red")
                        }
                        (Node::Free(tint), _) if !tint.0[player] => {
                            format!(
                                "node {name} is {}, but only {} may paint it",
                                colour(player),
                                player.opponent()
                            )
                        }
                        (_, Some(neighbour)) => {
                            format!("nodes {} and {name} {}", graph.name(neighbour), R::CLASH)
                        }
                        _ => {
                            nodes[node] = Node::Painted(player);
                            continue;
                        }
                    };
                return Err(Error::invalid(fault));
            }
        }
        Ok(Position::new(Self { graph: graph.clone(), nodes, rule: PhantomData }))
    }

    /// The position for a call in the language.
    pub fn called(call: &Call) -> Result<Option<Position>> {
        let [graph] = call.arguments else { return Ok(None) };
        let mut paint = Paint::new();
        let [left_only, right_only] = &mut paint.only.0;
        let [blue, red] = &mut paint.painted.0;
        for (keyword, list) in Paint::KEYWORDS.iter().zip([left_only, right_only, blue, red]) {
            match call.keyword(keyword) {
                Some(argument) if let ArgumentValue::List(names) = &argument.value => {
                    *list = names.iter().map(|it| it.name()).collect::<Result<Vec<_>>>()?.join(" ");
                }
                Some(argument) => *list = argument.name()?,
                None => {}
            }
        }
        Self::position(&graph.graph(call)?, &paint).map(Some)
    }

    /// Who may paint a node now.
    fn tint(&self, node: usize) -> Tint {
        let Node::Free(mut tint) = self.nodes[node] else { return Tint::DEAD };
        for neighbour in self.graph.neighbours(node) {
            if let Node::Painted(painter) = self.nodes[neighbour] {
                tint.0[R::barred(painter)] = false;
            }
        }
        tint
    }

    fn tints(&self) -> Vec<Tint> {
        (0..self.nodes.len()).map(|node| self.tint(node)).collect()
    }

    /// The neighbours that could lose a move if `node` were painted.
    fn affected(&self, node: usize, tints: &[Tint]) -> impl Iterator<Item = usize> {
        self.graph.neighbours(node).filter(move |&it| tints[node].affects::<R>(tints[it]))
    }

    /// The nodes that someone may still paint, in groups that cannot affect each other. Each group
    /// is in increasing order.
    fn groups(&self, tints: &[Tint]) -> Vec<Vec<usize>> {
        let mut unseen: Vec<bool> = tints.iter().map(|&tint| tint != Tint::DEAD).collect();
        let group = |seed: usize| {
            let (mut members, mut index) =
                (vec![std::mem::take(&mut unseen[seed]).then_some(seed)?], 0);
            while let Some(&node) = members.get(index) {
                members.extend(
                    self.affected(node, tints).filter(|&it| std::mem::take(&mut unseen[it])),
                );
                index += 1;
            }
            members.sort_unstable();
            Some(members)
        };
        (0..tints.len()).filter_map(group).collect()
    }

    /// A group as a graph of its own: for each member, its tint and the indexes of its neighbours
    /// within the group.
    fn relabelled(&self, members: &[usize], tints: &[Tint]) -> Vec<(Tint, Vec<usize>)> {
        let around =
            |node| self.affected(node, tints).flat_map(|it| members.binary_search(&it)).collect();
        members.iter().map(|&node| (tints[node], around(node))).collect()
    }
}

impl<R: PaintRule> Rules for Painting<R> {
    type Context = ();

    fn moves(&self, _: &(), player: Player, moves: &mut Moves<Self>) -> Result<()> {
        (0..self.nodes.len()).filter(|&node| self.tint(node).0[player]).try_for_each(|node| {
            let mut next = self.clone();
            next.nodes[node] = Node::Painted(player);
            moves.add(next, || format!("paint node {} {}", self.graph.name(node), colour(player)))
        })
    }

    fn components(&self, _: &()) -> Option<Vec<(Self, u64)>> {
        let tints = self.tints();
        let groups = Some(self.groups(&tints)).filter(|groups| groups.len() > 1)?;
        let alone = |members: &Vec<usize>| {
            let nodes = members.iter().map(|&node| Node::Free(tints[node])).collect();
            Some((Self { graph: self.graph.induced(members).ok()?, nodes, rule: PhantomData }, 1))
        };
        groups.iter().map(alone).collect()
    }

    fn heap_bytes(&self) -> usize {
        size_of_val(self.nodes.as_slice()) + self.graph.edge_count()
    }
}

impl<R: PaintRule> NormalPlay for Painting<R> {
    fn simplify(&self, _: &(), parts: &mut Parts) -> Result<()> {
        // The graph and its paint are held already. The tints and the groups take 11 bytes for each
        // node.
        let held = 17 * self.nodes.len() + 8 * self.graph.edge_count();
        let is_large = held > 1 << 16;
        if is_large {
            parts.search().expect_room(held)?;
        }
        let tints = self.tints();
        self.groups(&tints).iter().try_for_each(|members| {
            // Each member of a relabelled group has a list of its own.
            let bytes = |&node: &usize| 64 + 8 * self.graph.neighbours(node).count();
            if is_large {
                parts.search().expect_room(held + members.iter().map(bytes).sum::<usize>())?;
            }
            add_component::<R>(&self.relabelled(members, &tints), parts)
        })
    }
}

impl<R: PaintRule> MiserePlay for Painting<R> {}

impl<R: PaintRule> Presentation for Painting<R> {
    fn spelling(&self, _: &()) -> String {
        let mut text = format!("{}({}", R::NAME, self.graph);
        for (index, keyword) in Paint::KEYWORDS.iter().enumerate() {
            let player = Player::BOTH[index % 2];
            let is_listed = |&node: &usize| match self.nodes[node] {
                Node::Free(tint) => index < 2 && !tint.0[player.opponent()],
                Node::Painted(painter) => index >= 2 && painter == player,
            };
            let names: Vec<_> =
                (0..self.nodes.len()).filter(is_listed).map(|it| self.graph.name(it)).collect();
            if !names.is_empty() {
                // Writing to a string cannot fail.
                let _ = write!(text, ", {keyword}=\"{}\"", names.join(" "));
            }
        }
        text + ")"
    }

    fn picture(&self, _: &()) -> Option<Picture> {
        let dye = |node: usize| match (self.nodes[node], self.tint(node).0.0) {
            (Node::Painted(painter), _) => NodeColour::Painted(painter),
            (_, [true, true]) => NodeColour::Free,
            (_, [false, false]) => NodeColour::Dead,
            (_, [is_left, _]) => {
                NodeColour::Tinted(if is_left { Player::Left } else { Player::Right })
            }
        };
        let all = || 0..self.nodes.len();
        Some(Picture::from(Figure::Graph {
            nodes: all().map(|node| (self.graph.name(node).into(), dye(node))).collect(),
            edges: all()
                .flat_map(|a| self.graph.neighbours(a).filter(move |&b| a < b).map(move |b| [a, b]))
                .collect(),
            layout: self.graph.layout().clone(),
        }))
    }

    fn working(&self, _: &(), _: &mut Solver) -> Result<Option<Working>> {
        let tints = self.tints();
        let [members] = &self.groups(&tints)[..] else { return Ok(None) };
        Ok(theorem::<R>(&self.relabelled(members, &tints)))
    }
}
