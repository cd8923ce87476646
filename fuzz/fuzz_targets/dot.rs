//! The statements of a DOT digraph. Putting them in a subgraph must change no label.

#![no_main]

use hollyhock::{Convention, Outcome};
use hollyhock_formats::graph_parts;
use hollyhock_fuzz::game_graph;

fn labels(text: &str) -> Option<Vec<(String, Outcome)>> {
    let (names, graph) = graph_parts(game_graph(text)?);
    let labels = graph.label(Convention::Normal);
    Some((0..names.len()).map(|it| (names.get(it).to_owned(), labels.outcome(it))).collect())
}

libfuzzer_sys::fuzz_target!(|statements: &str| {
    let plain = labels(&format!("digraph {{ {statements}\n}}"));
    let nested = labels(&format!("digraph {{ subgraph s {{ {statements}\n}} }}"));
    if plain.is_some() && nested.is_some() {
        assert_eq!(plain, nested);
    }
});
