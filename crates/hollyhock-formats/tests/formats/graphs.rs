//! What the readers of game graphs make of a file, and what they warn of.

use hollyhock::Convention;
use hollyhock_formats::{NamedGraph, graph_parts};

fn read(text: &str) -> NamedGraph {
    NamedGraph::read(text).unwrap_or_else(|error| panic!("{text}: {error}"))
}

/// Each position with its winning moves, from a file that gives no warning.
fn wins(text: &str) -> String {
    let graph = read(text);
    assert!(graph.warnings().is_empty(), "{text}: {:?}", graph.warnings());
    let (names, graph) = graph_parts(graph);
    let labels = graph.label(Convention::Normal);
    let position = |position: usize| {
        let moves = labels.winning_moves(position).map(|it| format!(">{}", names.get(it)));
        format!("{}{}", names.get(position), moves.collect::<String>())
    };
    (0..names.len()).map(position).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_markdown_table_is_read_as_its_rows() {
    for text in [
        "| from | to |\n|---|---|\n| a | b |\n| b | c |\n",
        "# Moves\n\n|From|To|\n|:-|-:|\n|a|b|\n|b|c|\n|c||\n",
        "from | to\n--- | :---:\na | b\nb | c\n",
        "| **From** | **To** |\n| --- | --- |\n| `a` | `b` |\n| **b** | c |\n",
        "| from | to |\n|------+----|\n| a | b |\n\n| FROM | TO |\n|---|---|\n| b | c |\n",
        "from\tto\n----\t---\na\tb\nb\tc\n",
    ] {
        assert_eq!(wins(text), "a b>c c", "{text}");
    }
    assert_eq!(wins("from,to\n+--,-+-\n"), "+-->-+- -+-");
}

#[test]
fn dot_is_read_as_graphviz_reads_it() {
    for (statements, expected) in [
        ("subgraph s {a} subgraph s {b} -> c", "a>c b>c c"),
        ("subgraph s {a} c -> subgraph s {}", "a c>a"),
        ("subgraph s { subgraph t {a} } subgraph s { subgraph t {b} -> c }", "a>c b>c c"),
        ("subgraph s { {a} } subgraph s {} -> c", "a>c c"),
        ("subgraph s {a} { subgraph s {b} -> c }", "a b>c c"),
        ("subgraph s {a} -> c -> subgraph s {b}", "a c b"),
        ("b c a -> {c b}", "b c a>c>b"),
        (r#""a" + "b" /* more */ + <c> -> d"#, "abc>d d"),
        ("-.5 -> 1. ; .5 -> -2", "-.5>1. 1. .5>-2 -2"),
        (r#"a:"p" + "q":ne -> b:sw [label="x" + "y", w=-.5; z=<<b>]</b>>][k=v]"#, "a>b b"),
        ("\"a\\\nb\" -> \"c\\\"\" \"d\\\\\" -> <e\\\">", r#"ab>c" c" d\\>e\" e\""#),
        (
            "NODE [shape=box] Edge [] graph [a=b] \"k\" = \"v\" + \"w\" \"node\" -> a, b",
            "node>a>b a b",
        ),
    ] {
        assert_eq!(wins(&format!("digraph \"g\" + \"h\" {{ {statements} }};")), expected);
    }
}

#[test]
fn a_likely_slip_gets_a_warning_at_its_place() {
    for (text, place, doubt) in [
        ("from,to\nStart,Mid\nmid,End", "mid", "\"Mid\" and \"mid\""),
        ("Été -> a\nb -> été", "été", "two positions"),
        ("{\"a\": [\"b \"], \"b\": [\"c\"]}", "b", "two positions"),
        ("from,to\n1,2.0\n2,3.0\n", "2", "two positions"),
        ("(2,2) -> (1, 2)\n(1,2) -> (0,0)", "(1,2)", "two positions"),
        ("from,to\n1,20\n2.0E+01,3\n", "2.0E+01", "two positions"),
        ("from;to\n1;2000\n2,000;3\n", "2,000", "two positions"),
        ("a -> end\nｅｎｄ -> b", "ｅｎｄ", "two positions"),
        ("from,to\n-,-\na,b", "-", "for no moves"),
        ("from,to\n#REF!,b", "#REF!", "for no moves"),
        ("from,to\na\tb,c", "a\tb", "control character"),
        ("a -> b.\nb -> c", "b", "two positions"),
        ("a -> b\nb\u{200b} -> c", "b\u{200b}", "two positions"),
        ("from,to\na,'b'\nb,c", "b", "two positions"),
        ("from,to\na,b\nb,-", "-", "for no moves"),
        ("from,to\na,b\nb,N/A", "N/A", "for no moves"),
        ("from,to\na,b\nb,NULL", "NULL", "for no moves"),
        ("a: b\nb: NaN", "NaN", "for no moves"),
        ("digraph { a -> \"—\" }", "—", "for no moves"),
        ("- a -> b", "- a", "the mark"),
        ("1. a -> b", "1. a", "the mark"),
        ("from,to\n# first, moves\na,b", "# first", "the mark"),
        ("from,to,\na,b,c\n", "a,b,c", "no heading"),
        ("from,to,to\na,b,c\n", "from,to,to", "only the first"),
        ("from,to\nb,c\na,b c\n", "a,b c", "its own row"),
        ("from,to\na,b\nTotal,1\n", "Total,1", "if it is a total"),
        ("digraph { p-1 -> q }", "-1", "hyphen"),
        ("digraph { a → b }", "→", "part of a name"),
        ("digraph { a <- b; c -> d }", "<- b; c ->", "angle brackets"),
        ("digraph { a -> b [dir=back] }", "dir", "only the drawing"),
        ("digraph { edge [style=invis] a -> b }", "style", "only the drawing"),
    ] {
        let graph = read(text);
        let found = graph.warnings().iter().find(|it| it.to_string().contains(doubt));
        assert_eq!(found.map(|it| &text[it.span()]), Some(place), "{text}");
    }
}

#[test]
fn names_that_are_only_similar_get_no_warning() {
    assert_eq!(wins("from,to\n1 23,a'\n12 3,a\n-,a\n"), "1 23>a' a' 12 3>a a ->a");
}

#[test]
fn a_file_that_would_be_misread_is_refused() {
    for (text, cause) in [
        ("from,to\na,b\nto,from\nc,b", "another order"),
        ("| from | to |\n|-|-|\n| a | b \\| c |", "more cells"),
        ("digraph { a [color=#f00]\n a -> b\n b [k=v] }", "bracket is not closed"),
        ("digraph { a -> b = c }", "expected a position"),
        ("digraph { \"a\" + b }", "after +"),
        ("digraph { subgraph s -> a }", "the brace"),
        ("digraph { node -> a }", "keywords"),
        (&format!("digraph {{ {{{0}}} -> {{{0}}} }}", "a ".repeat(40_000)), "2^30 moves"),
    ] {
        let error = NamedGraph::read(text).err().unwrap();
        assert!(error.to_string().contains(cause), "{text}: {error}");
    }
}
