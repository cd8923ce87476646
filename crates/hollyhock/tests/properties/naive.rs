//! Games straight from the definitions: no numbers, no stops, no shortcuts.

use std::cmp::Ordering;
use std::collections::{BTreeSet, HashMap};

use hollyhock::{Game, Outcome, Player, Position};

pub type Id = usize;
type Options = [BTreeSet<Id>; 2];

/// Literal forms, each stored once.
#[derive(Default)]
pub struct Model {
    forms: Vec<Options>,
    ids: HashMap<Options, Id>,
    order: HashMap<(Id, Id), bool>,
    sums: HashMap<(Id, Id), Id>,
    canonicals: HashMap<Id, Id>,
    values: HashMap<Game, Id>,
    searched: HashMap<String, Id>,
}

impl Model {
    pub fn form(&mut self, options: Options) -> Id {
        *self.ids.entry(options.clone()).or_insert_with(|| {
            self.forms.push(options);
            self.forms.len() - 1
        })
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

    pub fn negative(&mut self, g: Id) -> Id {
        let [left, right] = self.map(g, Self::negative);
        self.form([right, left])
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

    /// The canonical form of an ordinal sum.
    pub fn ordinal_sum(&mut self, g: Id, h: Id) -> Id {
        let [a, b] =
            [self.map(g, Self::canonical), self.map(h, |model, it| model.ordinal_sum(g, it))];
        self.simplified([0, 1].map(|side| &a[side] | &b[side]))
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
    pub fn simplified(&mut self, mut options: Options) -> Id {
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

    /// The canonical form of a position, by plain search of its real moves.
    pub fn search(&mut self, position: &Position) -> Id {
        let text = position.to_string();
        if let Some(&known) = self.searched.get(&text) {
            return known;
        }
        let options = Player::BOTH.map(|player| {
            position
                .moves(player, usize::MAX)
                .unwrap()
                .iter()
                .map(|it| self.search(it.position()))
                .collect()
        });
        let form = self.simplified(options);
        self.searched.insert(text, form);
        form
    }

    /// Checks the engine's value of a position, and that it lists exactly the winning moves.
    pub fn check(&mut self, position: &Position) {
        let solution = hollyhock::Solver::new().solve(position, usize::MAX).unwrap();
        assert_eq!(
            self.of_game(solution.value()),
            self.search(position),
            "{position} is not {}",
            solution.value()
        );
        for player in Player::BOTH {
            let mut wins = position.moves(player, usize::MAX).unwrap();
            wins.retain(|it| {
                let after = self.search(it.position());
                !self.outcome(after).wins_moving_first(player.opponent())
            });
            assert_eq!(
                listed(solution.winning_moves(player)),
                listed(&wins),
                "{player} in {position}"
            );
        }
    }
}

pub fn listed(moves: &[hollyhock::Move]) -> Vec<String> {
    let mut texts: Vec<_> =
        moves.iter().map(|it| format!("{} -> {}", it.words(), it.position())).collect();
    texts.sort();
    texts
}
