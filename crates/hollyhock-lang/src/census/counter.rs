//! One thread's share of a census.

use hashbrown::HashMap;
use hollyhock::internal::{Crew, Datum};
use hollyhock::{Error, ErrorKind, Game, Graph, Number, Position, Result};
use hollyhock_interpreter::Interpreter;
use hollyhock_interpreter::evaluate::Value;
use hollyhock_interpreter::syntax::StatementParts;
use serde_json::json;

use super::fillings::Boards;
use super::tally::Hottest;
use super::{Item, Survey, Tally};

/// A position that meets the condition.
pub struct Row {
    /// The hash of its value.
    pub value: u128,
    /// Its line, if rows are written.
    pub line: String,
}

/// What has been worked out about a value.
struct Known {
    hash: u128,
    /// The fields that follow the position in a row.
    fields: Box<str>,
    /// Whether a position of this value gets a row, if the value alone says so.
    has_row: Option<bool>,
}

/// Counts positions, which must come in order. Its totals and rows may repeat a value that it, or
/// another counter, has given before.
pub struct Counter<'a> {
    /// The totals and the rows since they were last taken.
    pub tally: Tally,
    pub rows: Vec<Row>,
    survey: &'a Survey,
    crew: &'a Crew,
    session: Interpreter,
    boards: Option<Boards>,
    writes_rows: bool,
    pub filter_sees_position: bool,
    hottest: Option<Number>,
    known: HashMap<Game, Known>,
    /// The bytes of `known`, and the most that it may have.
    bytes: usize,
    most_bytes: usize,
}

fn at(place: &'static str, position: &Position) -> impl Fn(Error) -> Error {
    move |error| match error.kind() {
        ErrorKind::Cancelled => error,
        kind => Error::new(kind, format!("{place} {position}: {error}")),
    }
}

impl<'a> Counter<'a> {
    pub fn new(survey: &'a Survey, crew: &'a Crew, writes_rows: bool) -> Self {
        let filter = survey.question.filter.as_deref().unwrap_or_default();
        Self {
            tally: Tally::default(),
            rows: Vec::new(),
            survey,
            crew,
            session: Interpreter::new(crew.member()),
            boards: survey.boards.clone(),
            writes_rows,
            filter_sees_position: ["position", "nodes", "max_degree"]
                .iter()
                .any(|name| filter.contains(name)),
            hottest: None,
            known: HashMap::new(),
            bytes: 0,
            most_bytes: (crew.memory() / 16).min(1 << 30) / crew.size(),
        }
    }

    /// Counts some positions, in one of the crew's shifts.
    pub fn shift<T>(&mut self, is_alone: bool, work: impl FnOnce(&mut Self) -> T) -> T {
        let shift = self.crew.shift(&mut self.session.solver, is_alone);
        // Once the tables are dropped, nothing counts the forms that are held here.
        if shift.has_new_tables {
            (self.known, self.bytes) = Default::default();
        }
        let answer = work(self);
        shift.end(&mut self.session.solver);
        answer
    }

    /// Counts a filling. It is evaluated unless an earlier one stands for it or the rules forbid it.
    #[inline]
    pub fn filling(&mut self, index: u64) -> Result<()> {
        let text = self.boards.as_mut().and_then(|boards| boards.first_of_class(index));
        if let Some(position) = text.and_then(|text| self.survey.build(Datum::Text(text)).ok()) {
            self.visit(index, &position, None)?;
        }
        self.tally.positions += 1;
        Ok(())
    }

    /// Counts an item. If it is no position, the answer says why.
    pub fn item(&mut self, index: u64, item: &Item) -> Result<Option<Error>> {
        let (position, graph) = match item {
            Item::Position(position) => (position.clone(), None),
            Item::Line(line) => {
                // Shards and threads see different lines, so none may rest on another's definitions.
                self.session.forget_names();
                match self.survey.read(&mut self.session, line) {
                    Ok(found) => found,
                    Err(error) => {
                        if let ErrorKind::Time | ErrorKind::Memory | ErrorKind::Cancelled =
                            error.kind()
                        {
                            return Err(error);
                        }
                        self.tally.bad_lines += 1;
                        return Ok(Some(error));
                    }
                }
            }
        };
        self.visit(index, &position, graph.as_ref())?;
        self.tally.positions += 1;
        Ok(None)
    }

    fn visit(&mut self, index: u64, position: &Position, graph: Option<&Graph>) -> Result<()> {
        let value = self
            .survey
            .search(|| self.session.solver.value(position))
            .map_err(at("at", position))?;
        if self.bytes > self.most_bytes {
            (self.known, self.bytes) = Default::default();
        }
        let survey = self.survey;
        let ask = |session: &mut Interpreter| {
            let found = survey.search(|| matches(survey, session, position, &value, graph));
            found.map_err(at("in the condition, at", position))
        };
        let (has_row, known) = match self.known.get_mut(&value) {
            Some(known) => (known.has_row.map_or_else(|| ask(&mut self.session), Ok)?, known),
            None => {
                // A position at which the condition fails must leave nothing in the totals.
                let has_row = ask(&mut self.session)?;
                let known = self.meet(index, position, &value).map_err(at("at", position))?;
                self.bytes += 2 * size_of::<(Game, Known)>() + known.fields.len();
                (has_row, self.known.entry(value.clone()).or_insert(known))
            }
        };
        known.has_row = match self.survey.question.values && has_row {
            true => Some(false),
            false => known.has_row.or((!self.filter_sees_position).then_some(has_row)),
        };
        match (has_row, self.writes_rows) {
            (false, _) => {}
            (true, false) if !self.survey.question.values => self.tally.rows += 1,
            (true, false) => self.rows.push(Row { value: known.hash, line: String::new() }),
            (true, true) => {
                let (position, fields) = (json!(position.to_string()), &known.fields);
                let line = format!("{{\"index\":{index},\"position\":{position},{fields}\n");
                self.rows.push(Row { value: known.hash, line });
            }
        }
        Ok(())
    }

    /// Takes note of a value that may be new.
    fn meet(&mut self, index: u64, position: &Position, value: &Game) -> Result<Known> {
        let (text, temperature) =
            (value.to_string(), self.session.solver.thermograph(value)?.temperature());
        let hash = Tally::hash_of(&text);
        self.tally.values.insert(hash);
        let fields = match self.writes_rows {
            false => "".into(),
            true => {
                let [outcome, temperature] = [value.outcome().to_string(), temperature.to_string()];
                json!({ "value": text, "outcome": outcome, "temperature": temperature }).to_string()
                    [1..]
                    .into()
            }
        };
        if self.hottest.as_ref().is_none_or(|hottest| temperature > *hottest) {
            let [position, text] = [position.to_string(), temperature.to_string()];
            self.tally.hottest = Some(Hottest { index, position, temperature: text });
            self.hottest = Some(temperature);
        }
        Ok(Known { hash, fields, has_row: None })
    }
}

fn matches(
    survey: &Survey,
    session: &mut Interpreter,
    position: &Position,
    value: &Game,
    graph: Option<&Graph>,
) -> Result<bool> {
    let Some(filter) = &survey.filter else { return Ok(true) };
    session.forget_names();
    session.define("position", Value::Position(position.clone()));
    session.define("value", Value::Position(value.clone().into()));
    if let Some(graph) = graph {
        for (name, count) in [("nodes", graph.node_count()), ("max_degree", graph.max_degree())] {
            session.define(name, Value::Arithmetic(Game::from(Number::from(count)).into()));
        }
    }
    let last = session.define_all_but_last(filter)?;
    session.job(|it| it.truth(last.expr()))
}
