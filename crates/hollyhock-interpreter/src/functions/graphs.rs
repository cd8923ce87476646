//! Functions that build graphs for Col and Snort.

use hollyhock::Graph;

use super::function::Body::Fixed;
use super::function::Function;
use crate::evaluate::Value;

pub(super) const FUNCTIONS: &[Function] = &[
    Function {
        name: "path",
        usage: &["path(n)"],
        about: "A row of n nodes.",
        example: ("snort(path(2))", "+-1"),
        body: Fixed(1, |it| Graph::path(it.plain(0)?.size()?).map(Value::Graph)),
    },
    Function {
        name: "cycle",
        usage: &["cycle(n)"],
        about: "A ring of n nodes.",
        example: ("col(cycle(5))", "0"),
        body: Fixed(1, |it| Graph::cycle(it.plain(0)?.size()?).map(Value::Graph)),
    },
    Function {
        name: "complete",
        usage: &["complete(n)"],
        about: "n nodes that are all neighbours.",
        example: ("snort(complete(4))", "+-3"),
        body: Fixed(1, |it| Graph::complete(it.plain(0)?.size()?).map(Value::Graph)),
    },
    Function {
        name: "star_graph",
        usage: &["star_graph(leaves)"],
        about: "Node 1, joined to that many leaves.",
        example: ("snort(star_graph(6))", "+-6"),
        body: Fixed(1, |it| Graph::star(it.plain(0)?.size()?).map(Value::Graph)),
    },
    Function {
        name: "grid",
        usage: &["grid(rows, columns)"],
        about: "The squares of a board, numbered row by row.",
        example: ("col(grid(3, 3))", "0"),
        body: Fixed(2, |it| {
            Graph::grid(it.plain(0)?.size()?, it.plain(1)?.size()?).map(Value::Graph)
        }),
    },
    Function {
        name: "graph6",
        usage: &[r#"graph6("D?{")"#],
        about: "A graph in nauty's graph6 format.",
        example: (r#"snort(graph6("D?{"))"#, "+-4"),
        body: Fixed(1, |it| it.plain(0)?.read(Graph::from_graph6).map(Value::Graph)),
    },
    Function {
        name: "regions",
        usage: &[r#"regions("AAB|CCB")"#],
        about: "A map, whose letters are regions that meet along sides.",
        example: (r#"col(regions("AAB|CCB"), blue="A")"#, "-1"),
        body: Fixed(1, |it| it.plain(0)?.read(Graph::from_regions).map(Value::Graph)),
    },
];
