//! Graphs to play on (edges, graph6, sparse6 and maps), and files of game graphs in any encoding.

#![no_main]

use hollyhock::Graph;
use hollyhock_formats::decoded;
use hollyhock_fuzz::{checked, game_graph};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = &decoded(bytes);
    game_graph(text);
    // A few characters of sparse6 can ask for millions of nodes, which would only take time.
    if text.matches(":~").count() > text.matches(":~?").count() {
        return;
    }
    for read in [str::parse, Graph::from_graph6, Graph::from_regions] {
        let Some(graph) = checked(read(text), text) else { continue };
        let printed = graph.to_string();
        let inside = printed.split('"').nth(1).expect("a graph that was read prints in quotes");
        let again = read(inside).unwrap_or_else(|error| panic!("{printed}: {error}"));
        assert_eq!(
            (again.node_count(), again.edge_count()),
            (graph.node_count(), graph.edge_count())
        );
    }
});
