//! What an expression looks like and what can be done in it, without solving anything.

use hollyhock::internal::{Figure, Inspect, View};
use hollyhock::{Player, Position, Result};
use hollyhock_interpreter::Script;
use hollyhock_interpreter::evaluate::Value;
use hollyhock_interpreter::syntax::StatementParts;
use hollyhock_present::draw;
use hollyhock_present::options::convention_of;
use hollyhock_present::state::State;
use serde_json::{Value as Json, json};

use super::catalogue::{self, side};
use super::spots;
use crate::play::Play;
use crate::session::Session;

/// Each player gets this many moves, or as many as fill this many bytes.
const MOST_MOVES: usize = 600;
const MOST_BYTES: usize = 2 << 20;
/// A longer sum is shown as one part.
const MOST_PARTS: usize = 24;

/// A term without its minus sign, and whether it had one.
fn unsigned(term: &Position) -> (&Position, bool) {
    match term.view() {
        View::Negative(inner) if matches!(inner.view(), View::Board) => (inner, true),
        _ => (term, false),
    }
}

fn terms(position: &Position) -> &[Position] {
    match position.view() {
        View::Sum(parts) if parts.len() <= MOST_PARTS && !position.to_string().contains("; ") => {
            parts
        }
        _ => std::slice::from_ref(position),
    }
}

/// The figures of what a move leaves of one term: one, or one for each piece.
fn figures(left: &Position) -> Vec<Figure> {
    let whole = if let View::Negative(inner) = left.view() { inner } else { left };
    let first = |term: &Position| {
        if let View::Copies(_, unit) = term.view() { unit.figure() } else { term.figure() }
    };
    terms(whole).iter().filter_map(first).collect()
}

/// For each of a player's moves in turn: its term, and its spots on that term's picture.
fn places(
    session: &mut Session,
    state: &State,
    player: Player,
    most: usize,
) -> Result<Vec<(usize, Vec<String>)>> {
    let position = match state {
        State::Position(position) => position,
        State::TicTacToe(board) => {
            return Ok(board
                .moves()
                .map(|(_, next)| (0, spots::changed(&board.figure(), &[next.figure()])))
                .collect());
        }
    };
    let mut places = Vec::new();
    for (index, term) in terms(position).iter().enumerate() {
        let (before, room) = (unsigned(term).0.figure(), most.saturating_sub(places.len()));
        let changed = |left: &Position| {
            before.as_ref().map(|before| spots::changed(before, &figures(left))).unwrap_or_default()
        };
        places.extend(
            session
                .interpreter
                .job(|it| it.solver.moves(term, player, room))?
                .iter()
                .map(|found| (index, changed(found.position()))),
        );
    }
    Ok(places)
}

fn part(session: &mut Session, term: &Position) -> Json {
    let (board, is_negated) = unsigned(term);
    let text = board.to_string();
    let figure = board.figure();
    let letters = matches!(figure, Some(Figure::Board(_)))
        .then(|| catalogue::letters(session, &text))
        .flatten();
    let picture = draw::for_page(figure.as_ref(), &State::Position(board.clone()));
    let is_call = matches!(board.view(), View::Board | View::Named(..));
    json!({ "text": text, "negated": is_negated, "is_call": is_call, "picture": picture, "letters": letters })
}

pub(super) fn of(session: &mut Session, text: &str, first: Player) -> Result<Json> {
    let script = Script::parse(text)?;
    let definitions = script.statements().last().map_or("", |last| &text[..last.start()]);
    let value = session.interpreter.with_last(text, |_, value| Ok(value.clone()))?;
    let Ok(state) = State::of(&value) else {
        let is_rule = matches!(&value, Value::Rule(_))
            || matches!(&value, Value::Function(it) if it.parameters.len() == 1);
        return Ok(json!({ "kind": if is_rule { "rule" } else { "expression" } }));
    };
    let parts: Vec<Json> = match &state {
        State::Position(position) => {
            terms(position).iter().map(|term| part(session, term)).collect()
        }
        State::TicTacToe(board) => {
            let picture = draw::for_page(Some(&board.figure()), &state);
            vec![
                json!({ "text": board.to_string(), "negated": false, "is_call": false, "picture": picture, "letters": null }),
            ]
        }
    };
    let (game, most) = (
        Play::new(state.clone(), first, convention_of(session.options)),
        (MOST_BYTES / state.to_string().len()).clamp(1, MOST_MOVES),
    );
    let mut players = json!({});
    for player in Player::BOTH {
        let most = if state.mover() == Some(player.opponent()) { 0 } else { most };
        let turns = session
            .interpreter
            .job(|it| state.moves(it.solver, player, if most == 0 { 0 } else { most + 1 }))?;
        let placed = turns.iter().zip(places(session, &state, player, most)?);
        let moves = placed.map(|((words, next), (part, spots))| json!({ "move": words, "position": next.to_string(), "part": part, "spots": spots }));
        players[side(player)] = json!({ "name": state.name(player), "moves": moves.collect::<Vec<_>>(), "more": turns.len() > most });
    }
    Ok(json!({
        "kind": "position",
        "definitions": definitions,
        "parts": parts,
        "players": players,
        "mover": side(game.mover()),
        "ending": game.ending(session)?,
        "has_values": state.mover().is_none(),
    }))
}
