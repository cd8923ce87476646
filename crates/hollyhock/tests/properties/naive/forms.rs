//! Games straight from the definitions: no numbers, no stops, no shortcuts.

use std::cmp::Ordering;
use std::collections::{BTreeSet, HashMap};
use std::hash::Hash;

use hollyhock::{Game, Outcome, Player, Position};

pub type Id = usize;
type Options = [BTreeSet<Id>; 2];

/// Game trees, each stored once. Side 0 has Left's options, and side 1 has Right's.
#[derive(Default)]
pub struct Model {
    forms: Vec<Options>,
    ids: HashMap<Options, Id>,
    order: HashMap<(Id, Id), bool>,
    sums: HashMap<(Id, Id), Id>,
    literal_sums: HashMap<(Id, Id), Id>,
    ordinal_sums: HashMap<(Id, Id), Id>,
    negatives: HashMap<Id, Id>,
    misere_wins: HashMap<(Id, usize), bool>,
    canonicals: HashMap<Id, Id>,
    values: HashMap<Game, Id>,
    positions: HashMap<String, Id>,
}

impl Model {
    pub fn form(&mut self, options: Options) -> Id {
        *self.ids.entry(options.clone()).or_insert_with(|| {
            self.forms.push(options);
            self.forms.len() - 1
        })
    }

    pub fn options(&self, g: Id, side: usize) -> BTreeSet<Id> {
        self.forms[g][side].clone()
    }

    /// The game tree of a position, given the positions that each side can move to.
    pub fn explore<P: Eq + Hash>(&mut self, start: P, moves: impl Fn(&P, usize) -> Vec<P>) -> Id {
        self.explore_parts(vec![start], |position, side| {
            moves(position, side).into_iter().map(|it| vec![it]).collect()
        })
    }

    /// The game tree of a sum of parts, given the parts that each move in one of them leaves.
    pub fn explore_parts<P: Eq + Hash>(
        &mut self,
        start: Vec<P>,
        moves: impl Fn(&P, usize) -> Vec<Vec<P>>,
    ) -> Id {
        self.visit(start, &moves, &mut HashMap::new())
    }

    fn visit<P: Eq + Hash>(
        &mut self,
        parts: Vec<P>,
        moves: &impl Fn(&P, usize) -> Vec<Vec<P>>,
        known: &mut HashMap<P, Id>,
    ) -> Id {
        let mut sum = self.form(Options::default());
        for part in parts {
            let form = known.get(&part).copied().unwrap_or_else(|| {
                let options = [0, 1].map(|side| {
                    moves(&part, side).into_iter().map(|it| self.visit(it, moves, known)).collect()
                });
                let form = self.form(options);
                *known.entry(part).or_insert(form)
            });
            sum = self.literal_sum(sum, form);
        }
        sum
    }

    fn map(&mut self, g: Id, mut change: impl FnMut(&mut Self, Id) -> Id) -> Options {
        self.forms[g].clone().map(|side| side.into_iter().map(|it| change(self, it)).collect())
    }

    /// G <= H unless some left option of G is at least H, or some right option of H at most G.
    pub fn le(&mut self, g: Id, h: Id) -> bool {
        if let Some(&known) = self.order.get(&(g, h)) {
            return known;
        }
        let answer = !self.forms[g][0].clone().into_iter().any(|left| self.le(h, left))
            && !self.forms[h][1].clone().into_iter().any(|right| self.le(right, g));
        self.order.insert((g, h), answer);
        answer
    }

    fn as_good(&mut self, side: usize, g: Id, h: Id) -> bool {
        if side == 0 { self.le(h, g) } else { self.le(g, h) }
    }

    pub fn compare(&mut self, g: Id, h: Id) -> Option<Ordering> {
        match (self.le(g, h), self.le(h, g)) {
            (true, true) => Some(Ordering::Equal),
            (true, false) => Some(Ordering::Less),
            (false, true) => Some(Ordering::Greater),
            (false, false) => None,
        }
    }

    pub fn outcome(&mut self, g: Id) -> Outcome {
        let zero = self.form(Options::default());
        match self.compare(g, zero) {
            Some(Ordering::Greater) => Outcome::Left,
            Some(Ordering::Less) => Outcome::Right,
            Some(Ordering::Equal) => Outcome::Previous,
            None => Outcome::Next,
        }
    }

    /// Whether a side wins by moving first, if a player who cannot move wins.
    pub fn wins_misere(&mut self, g: Id, side: usize) -> bool {
        if let Some(&known) = self.misere_wins.get(&(g, side)) {
            return known;
        }
        let options = self.options(g, side);
        let wins = options.is_empty() || options.iter().any(|&it| !self.wins_misere(it, 1 - side));
        *self.misere_wins.entry((g, side)).or_insert(wins)
    }

    pub fn negative(&mut self, g: Id) -> Id {
        if let Some(&known) = self.negatives.get(&g) {
            return known;
        }
        let [left, right] = self.map(g, Self::negative);
        let negative = self.form([right, left]);
        *self.negatives.entry(g).or_insert(negative)
    }

    /// The game tree of a sum, with every move of both parts.
    pub fn literal_sum(&mut self, g: Id, h: Id) -> Id {
        if self.forms[g] == Options::default() {
            return h;
        }
        if let Some(&known) = self.literal_sums.get(&(g, h)) {
            return known;
        }
        let a = self.map(g, |model, it| model.literal_sum(it, h));
        let b = self.map(h, |model, it| model.literal_sum(g, it));
        let sum = self.form([0, 1].map(|side| &a[side] | &b[side]));
        *self.literal_sums.entry((g, h)).or_insert(sum)
    }

    /// The game tree of an ordinal sum, in which a move in `g` ends play in `h`.
    pub fn ordinal_sum(&mut self, g: Id, h: Id) -> Id {
        if let Some(&known) = self.ordinal_sums.get(&(g, h)) {
            return known;
        }
        let above = self.map(h, |model, it| model.ordinal_sum(g, it));
        let sum = self.form([0, 1].map(|side| &self.forms[g][side] | &above[side]));
        *self.ordinal_sums.entry((g, h)).or_insert(sum)
    }

    /// The canonical form of a sum.
    pub fn sum(&mut self, g: Id, h: Id) -> Id {
        if let Some(&known) = self.sums.get(&(g, h)) {
            return known;
        }
        let [a, b] =
            [self.map(g, |model, it| model.sum(it, h)), self.map(h, |model, it| model.sum(g, it))];
        let sum = self.simplified([0, 1].map(|side| &a[side] | &b[side]));
        self.sums.insert((g, h), sum);
        sum
    }

    pub fn canonical(&mut self, g: Id) -> Id {
        if let Some(&known) = self.canonicals.get(&g) {
            return known;
        }
        let options = self.map(g, Self::canonical);
        let canonical = self.simplified(options);
        self.canonicals.insert(g, canonical);
        canonical
    }

    /// Given canonical options, removes dominated and bypasses reversible ones until none is left.
    fn simplified(&mut self, mut options: Options) -> Id {
        let g = self.form(options.clone());
        'again: loop {
            for side in [0, 1] {
                for option in options[side].clone() {
                    let rivals = options[side].clone();
                    if rivals
                        .into_iter()
                        .any(|rival| rival != option && self.as_good(side, rival, option))
                    {
                        options[side].remove(&option);
                        continue;
                    }
                    let replies = self.forms[option][1 - side].clone();
                    if let Some(reply) =
                        replies.into_iter().find(|&reply| self.as_good(side, g, reply))
                    {
                        options[side].remove(&option);
                        options[side].extend(&self.forms[reply][side]);
                        continue 'again;
                    }
                }
            }
            return self.form(options);
        }
    }

    pub fn birthday(&self, g: Id) -> usize {
        // A form is stored after its options.
        let mut days: Vec<usize> = Vec::new();
        for options in &self.forms[..=g] {
            days.push(options.iter().flatten().map(|&it| days[it] + 1).max().unwrap_or(0));
        }
        days[g]
    }

    /// The form that the engine says a value has, option for option.
    pub fn of_game(&mut self, game: &Game) -> Id {
        if let Some(&known) = self.values.get(game) {
            return known;
        }
        let options =
            Player::BOTH.map(|player| game.options(player).map(|it| self.of_game(&it)).collect());
        let form = self.form(options);
        self.values.insert(game.clone(), form);
        form
    }

    /// The game tree that the engine says a position has, or `None` if it has over `most` positions.
    pub fn of_moves(&mut self, position: &Position, most: usize) -> Option<Id> {
        let text = position.to_string();
        if let Some(&known) = self.positions.get(&text) {
            return Some(known);
        }
        let mut options = Options::default();
        for (side, player) in options.iter_mut().zip(Player::BOTH) {
            let moves = position.moves(player, most).unwrap();
            if self.positions.len() + moves.len() >= most {
                return None;
            }
            for next in moves {
                side.insert(self.of_moves(next.position(), most)?);
            }
        }
        let form = self.form(options);
        self.positions.insert(text, form);
        Some(form)
    }
}
