//! A census: every position of some set, evaluated, filtered and counted.

mod counter;
mod fillings;
mod tally;

use std::ops::Range;
use std::sync::Arc;

pub use counter::{Counter, Row};
use fillings::Boards;
use hollyhock::internal::{Argument, Call, Datum, Entry, Fillings, Inspect, RULESETS};
use hollyhock::{Error, Graph, Position, Result};
use hollyhock_interpreter::evaluate::Value;
use hollyhock_interpreter::{Interpreter, Script};
use serde::{Deserialize, Serialize};
pub use tally::Tally;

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

/// A position that is given, and no filling of a board.
pub enum Item {
    /// A graph in graph6, or an expression.
    Line(String),
    Position(Position),
}

type Attempt = fn(&mut (dyn FnMut() -> Result<()> + Send)) -> Result<()>;

/// A question, checked and made ready for the [`Counter`]s that answer it.
pub struct Survey {
    pub question: Question,
    /// How each search is run. A host may run one again, as on a larger stack.
    pub attempt: Attempt,
    entry: Option<&'static Entry>,
    boards: Option<Boards>,
    filter: Option<Script>,
}

impl Survey {
    /// A census of items that are positions already.
    pub fn of_positions(question: Question) -> Result<Self> {
        question.shard.map_or(Ok(()), Self::check_shard)?;
        let filter = question.filter.as_deref().map(Script::parse).transpose();
        let filter = filter
            .map_err(|error| Error::new(error.kind(), format!("in the condition: {error}")))?;
        Ok(Self { question, attempt: |work| work(), entry: None, boards: None, filter })
    }

    /// A census of a built-in ruleset: of its fillings, or of items if there is no size.
    pub fn of_ruleset(question: Question) -> Result<Self> {
        let mut survey = Self::of_positions(question)?;
        let Question { ruleset, size, .. } = &mut survey.question;
        *ruleset = ruleset.to_lowercase().replace('-', "_");
        if hollyhock_interpreter::functions::functions()
            .all(|it| it.name() != ruleset || !it.is_ruleset())
        {
            let names: Vec<_> = hollyhock_interpreter::functions::functions()
                .filter(|it| it.is_ruleset())
                .map(|it| it.name())
                .collect();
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

    pub fn check_shard([shard, shards]: [u64; 2]) -> Result<()> {
        let is_sound = (1..=shards).contains(&shard);
        is_sound.then_some(()).ok_or_else(|| Error::invalid("the shards of N are 1/N to N/N"))
    }

    /// How many fillings there are, if it is a census of them.
    pub fn fillings(&self) -> Option<u64> {
        self.boards.as_ref().map(|boards| boards.count)
    }

    /// Whether a given item, or a block of fillings, falls to this shard. Scattering evens out the work.
    /// Stored shards depend on this, and on the length of a block.
    pub fn owns(&self, index: u64) -> bool {
        self.question.shard.is_none_or(|[shard, shards]| {
            (index.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) % shards + 1 == shard
        })
    }

    /// This shard's fillings within a range. Neighbours share options, so they go in blocks.
    pub fn own_fillings(&self, range: Range<u64>) -> impl Iterator<Item = Range<u64>> {
        let shards = self.question.shard.map_or(1, |[_, shards]| shards);
        let length = (self.fillings().unwrap_or(0) / shards / 256).clamp(1, 4096);
        let blocks = (range.start / length..range.end.div_ceil(length)).filter(|&it| self.owns(it));
        blocks.map(move |block| {
            (block * length).max(range.start)..(block + 1).saturating_mul(length).min(range.end)
        })
    }

    fn search<T: Default + Send>(&self, mut work: impl FnMut() -> Result<T> + Send) -> Result<T> {
        let mut answer = T::default();
        (self.attempt)(&mut || work().map(|found| answer = found))?;
        Ok(answer)
    }

    fn build(&self, datum: Datum) -> Result<Position> {
        let call =
            Call { arguments: &[Argument { datum, span: 0..0, text_start: None }], keywords: &[] };
        let position = self.entry.map_or(Ok(None), |entry| (entry.build)(&call))?;
        position.ok_or_else(|| {
            Error::invalid(format!("this is no position of {}", self.question.ruleset))
        })
    }

    /// The position on a line, and its graph if the line gives one.
    fn read(&self, session: &mut Interpreter, line: &str) -> Result<(Position, Option<Graph>)> {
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
            // The name of a call would not read back without its definition.
            value if session.names().next().is_some() => {
                Ok((value.position()?.named(line.into(), Arc::new(true.into())), None))
            }
            value => Ok((value.position()?.clone(), None)),
        }
    }
}
