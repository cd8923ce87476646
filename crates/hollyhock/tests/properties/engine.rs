//! The engine's position for a term that the model has read. Rulesets are called by the registry.

use hollyhock::{Graph, HeapRule, Position, Result};
use hollyhock_rules::RULESETS;
use hollyhock_rules::registry::{Argument, ArgumentValue, Entry};

use crate::game;
use crate::naive::{Call, Term};

pub fn position(term: &Term) -> Result<Position> {
    let all = |terms: &[Term]| terms.iter().map(position).collect::<Result<Vec<_>>>();
    Ok(match term {
        Term::Value(top, bottom, nimber) => game(&format!("{top}/{bottom} + *{nimber}")).into(),
        Term::Braces([left, right]) => Position::from_options(all(left)?, all(right)?),
        Term::Difference(pair) => position(&pair[0])? - position(&pair[1])?,
        Term::Call(call) => called(call)?.unwrap_or_else(|| panic!("{call:?} fits no usage")),
        Term::Text(_) | Term::List(_) => panic!("{term:?} is no game"),
    })
}

fn entry(call: &Call) -> &'static Entry {
    RULESETS.iter().find(|it| it.name == call.name).expect("a registered ruleset")
}

/// The rule of a call of a heap game, and its heaps.
pub fn heap_rule(call: &Call) -> Option<(HeapRule, &[Term])> {
    let game = entry(call).heap_game?;
    let (parameters, heaps) = call.arguments.split_at(game.parameters);
    let rule = (game.rule)(&parameters.iter().map(argument).collect::<Vec<_>>());
    Some((rule.unwrap().unwrap(), heaps))
}

/// The position that the registry builds, or `None` if the arguments fit no way to call the ruleset.
pub fn called(call: &Call) -> Result<Option<Position>> {
    if let Some((rule, heaps)) = heap_rule(call) {
        return rule.position(heaps.iter().map(Term::size)).map(Some);
    }
    let arguments: Vec<_> = call.arguments.iter().map(argument).collect();
    let keywords: Vec<_> =
        call.keywords.iter().map(|it| (it.0.as_str(), argument(&it.1))).collect();
    (entry(call).build)(&hollyhock_rules::registry::Call::new(&arguments, &keywords))
}

fn argument(term: &Term) -> Argument {
    let datum = match term {
        &Term::Value(integer, 1, 0) => ArgumentValue::Number(integer.into()),
        Term::Text(text) => ArgumentValue::Text(text.clone()),
        Term::List(items) => ArgumentValue::List(items.iter().map(argument).collect()),
        Term::Call(call) => {
            graph(call).map_or(ArgumentValue::Other("a call"), ArgumentValue::Graph)
        }
        _ => ArgumentValue::Other("a game"),
    };
    Argument { value: datum, span: 0..0, text_start: None }
}

fn graph(call: &Call) -> Option<Graph> {
    let size = |index: usize| call.arguments[index].size();
    let graph = match call.name.as_str() {
        "path" => Graph::path(size(0)),
        "cycle" => Graph::cycle(size(0)),
        "complete" => Graph::complete(size(0)),
        "star_graph" => Graph::star(size(0)),
        "grid" => Graph::grid(size(0), size(1)),
        "graph6" => Graph::from_graph6(call.arguments[0].text()),
        "regions" => Graph::from_regions(call.arguments[0].text()),
        _ => return None,
    };
    graph.ok()
}
