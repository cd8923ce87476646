//! Game graphs in each kind of file, as people save them.

use hollyhock_lang::{DrawIs, Format, GraphReport, NamedGraph, Options};

fn written(report: &GraphReport, format: Format) -> String {
    let mut out = Vec::new();
    report.write(format, &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

fn report(text: &str, options: Options) -> GraphReport {
    GraphReport::new(
        NamedGraph::read(text).unwrap_or_else(|error| panic!("{text}: {error}")),
        options,
    )
}

#[test]
fn every_spelling_of_a_graph_gives_the_same_labels() {
    let expected = "position,outcome,nim value,winning moves\na,N,2,c\né,N,1,c\nc,P,0,\n";
    for text in [
        "a -> é, c\né -> c\n",
        "a: é c\né: c\nc:\n",
        "\u{feff}My game\r\n\r\na → e\u{301}; c;\r\n\r\n\"é\" -> “c” # the end\r\nc\r\n",
        "Game: a small one\na -> é c\né -> c\n",
        "Game graph: week 3\na: [é, c]\né: {c} # one move\nc: []\n",
        "a -> é, c\né -> c\nc -> -\n",
        "from,to\na,é\na,c\né,c\nExported in 2026\n",
        "```\na -> é, c\né -> c\n```\n",
        "```json\n# mine\n{\"a\": [\"é\", \"c\"], \"é\": [\"c\"]}\n```",
        "\n```dot\ndigraph { a -> é -> c; a -> c }\n```\n",
        "a -> é -> c\na->c,,\na -> c\n",
        "from,to\na,é\na,c\né,c\nc,\n",
        "\u{feff}Moves, 2026;;\r\n;;\r\nweight; To ;From\r\n1,5;\"é\";a\r\n;;\r\n2;c;a\r\n3; c ;é\r\n",
        "from\tto\na\té\nfrom\tto\na\tc\né\tc\n",
        "// a game\nstrict digraph G { rankdir=LR; node [shape=box]\n a -> {\"é\" c} [label=\"]\"]; /* x -> y */ é:e -> c }",
        "{\"a\": [\"é\", \"c\"],\n \"é\": [\"c\"], \"c\": []}",
    ] {
        assert_eq!(written(&report(text, Options::new()), Format::Csv), expected, "{text}");
    }
}

#[test]
fn names_may_hold_spaces_and_signs() {
    let text = written(
        &report(
            "New York -> game over, \"a, b\"\n(1;2) -> New York"
                .replace("(1;2)", "'(1;2)'")
                .as_str(),
            Options::new(),
        ),
        Format::Json,
    );
    assert!(
        ["\"New York\"", "\"game over\"", "\"a, b\"", "\"(1;2)\""]
            .iter()
            .all(|name| text.contains(&format!("\"name\":{name}"))),
        "{text}"
    );
}

#[test]
fn an_error_points_at_its_line() {
    for (text, place, cause) in [
        ("a -> b\nb c\n", "b c", "no `->` or `:`"),
        ("a -> b\n-> c\n", "-> c", "not a position and its moves"),
        ("a -> \"b\n", "\"b", "not closed"),
        ("a -> [b, c\n", "[b, c", "do not pair"),
        ("a -> b x\nb -> c", "b x", "one name or several"),
        ("a,b\nb,c\n", "a,b", "`from` and `to` columns"),
        ("from,to\na,b\n,c\n", ",c", "no position"),
        ("from,to\na,b,c\n", "a,b,c", "more cells"),
        ("graph { a -- b }", "{", "undirected"),
        ("digraph { a -> ; }", ";", "expected a position"),
        ("{\"a\": [\"b\"],\n\"b\": [true]}", "e", "a position's name"),
    ] {
        let error = NamedGraph::read(text).err().unwrap();
        assert!(error.to_string().contains(cause), "{text}: {error}");
        assert_eq!(&text[error.span().unwrap()], place, "{text}");
    }
}

#[test]
fn draws_are_labelled_or_counted_as_asked() {
    for (draw_is, row) in
        [(DrawIs::Draw, "\na,D,,\n"), (DrawIs::Win, "\na,N,,b\n"), (DrawIs::Loss, "\na,P,,\n")]
    {
        assert!(
            written(&report("a -> b\nb -> a", Options::new().draw_is(draw_is)), Format::Csv)
                .contains(row)
        );
    }
    let steps = written(&report("a -> b\nc -> c", Options::new()).with_steps(), Format::Json);
    assert!(steps.ends_with("\"steps\":[{\"round\":0,\"outcome\":\"P\",\"nodes\":[\"b\"]},{\"round\":1,\"outcome\":\"N\",\"nodes\":[\"a\"]}]}\n"), "{steps}");
}

#[test]
fn names_stay_text_in_every_format() {
    let report = report(r#"{"=SUM(A1)": ["-3", "<b>|\\x"]}"#, Options::new());
    assert!(written(&report, Format::Csv).contains("\n'=SUM(A1),N,1,\"'-3, <b>|\\x\"\n-3,P"));
    assert!(written(&report, Format::Markdown).contains(r"| \<b\>\|\\x |"));
    assert!(
        written(&report, Format::Latex)
            .contains(r"\textless{}b\textgreater{}\textbar{}\textbackslash{}x")
    );
}

#[test]
fn a_name_in_brackets_stays_whole() {
    for text in ["(1,2) -> (0,2), (1, 1)", "(1,2): (0,2) (1, 1)"] {
        let csv = written(&report(text, Options::new()), Format::Csv);
        assert!(csv.ends_with("\n\"(0,2)\",P,0,\n\"(1, 1)\",P,0,\n"), "{csv}");
    }
}

#[test]
fn each_guess_at_a_file_s_meaning_gets_a_warning() {
    for (text, doubt) in [
        ("Title\na -> b", "title"),
        ("a -> game over", "one name"),
        ("a -> none", "taken for a position"),
        ("from;to\na;b,c\nb;c", "give each its own row"),
        ("from,to\na,b\nfooter", "remark"),
    ] {
        let graph = NamedGraph::read(text).unwrap();
        assert!(graph.warnings().iter().any(|it| it.to_string().contains(doubt)), "{text}");
    }
}

#[test]
fn a_real_win_keeps_to_progress_when_draws_count_as_wins() {
    let report = report("a -> end, loop\nloop -> loop", Options::new().draw_is(DrawIs::Win));
    assert!(written(&report, Format::Csv).contains("\na,N,,end\n"));
}
