//! The worked cases whose answers are credited to brute force, solved again by the model.
//!
//! The language's tests hold the engine against the same files.

use std::cmp::Ordering;

use crate::game;
use crate::naive::{self, Model, Term, theory};

/// The expression and the answer of each row whose last comment above it has these words.
fn rows(file: &str, words: &str) -> Vec<(String, String)> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../hollyhock-lang/tests/cases");
    let (mut rows, mut is_wanted) = (Vec::new(), false);
    for line in std::fs::read_to_string(format!("{folder}/{file}")).unwrap().lines() {
        if line.starts_with('#') {
            is_wanted = line.contains(words);
        } else if let Some((expression, answer)) = line.split_once('\t').filter(|_| is_wanted) {
            rows.push((expression.to_owned(), answer.to_owned()));
        }
    }
    assert!(!rows.is_empty(), "{file} has no rows under \"{words}\"");
    rows
}

fn check(expression: &str, answer: &str) {
    let (mut model, term) = (Model::default(), Term::read(expression));
    let (name, arguments) = match &term {
        Term::Call(call) => (call.name.as_str(), call.arguments.as_slice()),
        _ => ("", &[][..]),
    };
    let found = match (name, arguments) {
        ("nim_value", [Term::Call(heaps)]) => naive::nim_value(heaps).to_string(),
        ("misere_outcome", [position]) => {
            let form = model.of_term(position).unwrap();
            let [left, right] = [0, 1].map(|side| usize::from(model.wins_misere(form, side)));
            [["P", "R"], ["L", "N"]][left][right].to_owned()
        }
        ("compare", [g, h]) => {
            let [g, h] = [g, h].map(|it| model.of_term(it).unwrap());
            let sign = match model.compare(g, h) {
                Some(Ordering::Less) => "<",
                Some(Ordering::Equal) => "=",
                Some(Ordering::Greater) => ">",
                None => "||",
            };
            sign.to_owned()
        }
        _ => {
            let form = model.of_term(&term).unwrap();
            return assert_eq!(model.canonical(form), model.of_game(&game(answer)), "{expression}");
        }
    };
    assert_eq!(found, answer, "{expression}");
}

#[test]
fn random_positions() {
    for file in ["partizan-random.tsv", "impartial-random.tsv", "more-rulesets.tsv"] {
        for (expression, answer) in rows(file, "brute force") {
            check(&expression, &answer);
        }
    }
}

/// Among these are the stand-ins for positions that the lectures show only as pictures.
#[test]
fn the_drawn_positions_of_the_lectures() {
    for ruleset in ["Hackenbush", "Ski-Jumps", "Toads and Frogs", "Col"] {
        let mut rows = rows("partizan-lectures.tsv", ruleset);
        rows.retain(|(expression, _)| {
            let read = Term::read_start(expression);
            matches!(read, Some((Term::Call(call), "")) if Model::has_rules(&call.name))
        });
        assert!(!rows.is_empty());
        rows.iter().for_each(|(expression, answer)| check(expression, answer));
    }
}

#[test]
fn heating() {
    for (expression, answer) in rows("heating.tsv", "brute force") {
        let arguments = &expression["heat(".len()..expression.len() - 1];
        let (cold, bonus) = arguments.rsplit_once(", ").unwrap();
        assert_eq!(theory::heated(&game(cold), &game(bonus)), game(&answer), "{expression}");
    }
}
