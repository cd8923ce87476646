//! A census: every position of some set, evaluated, filtered and counted.

mod fillings;
mod tally;

use hashbrown::HashMap;
use hollyhock::internal::{Argument, Call, Datum, Entry, Fillings, RULESETS, keep_tables};
use hollyhock::{Error, ErrorKind, Game, Graph, Number, Position, Result};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::value::Value;
use crate::{Script, Session};
use fillings::Boards;
use tally::Hottest;
pub use tally::Tally;

/// Past this many, the values whose hashes are at hand are forgotten.
const MOST_RECENT: usize = 200_000;

/// What makes a census the one that it is.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub ruleset: String,
    pub size: Option<String>,
    #[serde(rename = "where")]
    pub filter: Option<String>,
    /// Whether each value gets only one row.
    pub values: bool,
    /// Which shard, from 1, and of how many.
    pub shard: Option<[u64; 2]>,
}

pub enum Item {
    /// The filling of the board that has the item's index.
    Filling,
    /// A graph in graph6, or an expression.
    Line(String),
    Position(Position),
}

pub struct Survey {
    pub question: Question,
    /// The totals up to the last [`settle`](Self::settle), and those since.
    pub settled: Tally,
    pub fresh: Tally,
    entry: Option<&'static Entry>,
    boards: Option<Boards>,
    filter: Option<Script>,
    recent: HashMap<Game, u128>,
}

impl Survey {
    /// A census of items that are positions already.
    pub fn of_positions(question: Question) -> Result<Self> {
        if question.shard.is_some_and(|[shard, shards]| !(1..=shards).contains(&shard)) {
            return Err(Error::invalid("the shards of N are 1/N to N/N"));
        }
        let filter = question.filter.as_deref().map(Script::parse).transpose();
        let filter = filter
            .map_err(|error| Error::new(error.kind(), format!("in the condition: {error}")))?;
        let (settled, fresh, recent) = Default::default();
        Ok(Self { question, settled, fresh, entry: None, boards: None, filter, recent })
    }

    /// A census of a built-in ruleset: of its fillings, or of lines if there is no size.
    pub fn of_ruleset(question: Question) -> Result<Self> {
        let mut survey = Self::of_positions(question)?;
        let Question { ruleset, size, .. } = &mut survey.question;
        *ruleset = ruleset.to_lowercase().replace('-', "_");
        if crate::functions().all(|it| it.name() != ruleset || !it.is_ruleset()) {
            let names: Vec<_> =
                crate::functions().filter(|it| it.is_ruleset()).map(|it| it.name()).collect();
            return Err(Error::invalid(format!(
                "there is no ruleset '{ruleset}'; there are {}",
                names.join(", ")
            )));
        }
        survey.entry = RULESETS.iter().find(|entry| entry.name == ruleset);
        if let Some(size) = size {
            let boards =
                Boards::new(ruleset, survey.entry.map_or(Fillings::None, |it| it.fillings), size)?;
            *size = format!("{}x{}", boards.rows, boards.columns);
            survey.boards = Some(boards);
        }
        Ok(survey)
    }

    /// How many fillings there are, if it is a census of them.
    pub fn fillings(&self) -> Option<u64> {
        self.boards.as_ref().map(|boards| boards.count)
    }

    /// Whether an item falls to this shard. Scattering them evens out the work.
    pub fn owns(&self, index: u64) -> bool {
        self.question.shard.is_none_or(|[shard, shards]| {
            (index.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) % shards + 1 == shard
        })
    }

    pub fn settle(&mut self) -> Result<()> {
        self.settled.absorb(std::mem::take(&mut self.fresh))
    }

    fn build(&self, datum: Datum) -> Result<Position> {
        let call =
            Call { arguments: &[Argument { datum, span: 0..0, text_start: None }], keywords: &[] };
        let position = self.entry.map_or(Ok(None), |entry| (entry.build)(&call))?;
        position.ok_or_else(|| {
            Error::invalid(format!("this is no position of {}", self.question.ruleset))
        })
    }

    /// The position of a filling, unless an earlier one stands for it or the rules forbid it.
    pub fn filling(&mut self, index: u64) -> Option<Position> {
        let text = self.boards.as_mut()?.first_of_class(index)?;
        self.build(Datum::Text(text)).ok()
    }

    /// The position on a line, and its graph if the line gives one.
    pub fn read(&self, session: &mut Session, line: &str) -> Result<(Position, Option<Graph>)> {
        let takes_graphs =
            self.entry.is_some_and(|entry| matches!(entry.fillings, Fillings::Graphs));
        let value = match takes_graphs.then(|| Graph::from_graph6(line)) {
            Some(Ok(graph)) => Value::Graph(graph),
            Some(Err(error)) if line.bytes().all(|byte| byte >= b'?' && byte != b'{') => {
                return Err(error);
            }
            _ => session.with_last(line, |_, value| Ok(value.clone()))?,
        };
        match value {
            Value::Graph(graph) => Ok((self.build(Datum::Graph(graph.clone()))?, Some(graph))),
            Value::Text(text) => Ok((self.build(Datum::Text(text.to_string()))?, None)),
            value => Ok((value.position()?.clone(), None)),
        }
    }

    fn matches(
        &self,
        session: &mut Session,
        position: &Position,
        value: &Game,
        graph: Option<&Graph>,
    ) -> Result<bool> {
        let Some(filter) = &self.filter else { return Ok(true) };
        session.define("position", Value::Position(position.clone()));
        session.define("value", Value::Position(value.clone().into()));
        for (name, count) in
            [("nodes", graph.map(Graph::node_count)), ("max_degree", graph.map(Graph::max_degree))]
        {
            match count {
                Some(count) => {
                    session.define(name, Value::Arithmetic(Game::from(Number::from(count)).into()))
                }
                None => session.undefine(name),
            }
        }
        let last = session.define_all_but_last(filter)?;
        session.job(|it| it.truth(&last.expr))
    }

    /// Counts a position's value, and gives its row if `wants_row` and it has one.
    pub fn visit(
        &mut self,
        session: &mut Session,
        index: u64,
        (position, graph): (&Position, Option<&Graph>),
        wants_row: bool,
    ) -> Result<Option<String>> {
        let at = |place: &'static str| {
            move |error: Error| match error.kind() {
                ErrorKind::Cancelled => error,
                kind => Error::new(kind, format!("{place} {position}: {error}")),
            }
        };
        let value = session
            .job(|it| {
                keep_tables(it.solver);
                it.solver.value(position)
            })
            .map_err(at("at"))?;
        let hash = match self.recent.get(&value) {
            Some(&hash) => hash,
            None => self.meet(session, index, position, &value).map_err(at("at"))?,
        };
        let is_witnessed = self.question.values
            && [&self.settled, &self.fresh].iter().any(|it| it.witnessed.contains(&hash));
        if is_witnessed
            || !self
                .matches(session, position, &value, graph)
                .map_err(at("in the condition, at"))?
        {
            return Ok(None);
        }
        self.fresh.witnessed.extend(self.question.values.then_some(hash));
        self.fresh.rows += 1;
        let row = || {
            let temperature = session.job(|it| it.solver.thermograph(&value))?.temperature();
            let [position, temperature, outcome] =
                [position.to_string(), temperature.to_string(), value.outcome().to_string()];
            Ok(json!({ "index": index, "position": position, "value": value.to_string(), "outcome": outcome, "temperature": temperature }).to_string())
        };
        wants_row.then(row).transpose()
    }

    /// Takes note of a value that may be new, and gives its hash.
    fn meet(
        &mut self,
        session: &mut Session,
        index: u64,
        position: &Position,
        value: &Game,
    ) -> Result<u128> {
        let hash = Tally::hash_of(&value.to_string());
        if !self.settled.values.contains(&hash) && self.fresh.values.insert(hash) {
            let temperature =
                session.job(|it| it.solver.thermograph(value))?.temperature().to_string();
            self.fresh.offer(Hottest { index, position: position.to_string(), temperature })?;
        }
        if self.recent.len() == MOST_RECENT {
            self.recent.clear();
        }
        self.recent.insert(value.clone(), hash);
        Ok(hash)
    }
}
