//! The report of `heaps`.

use hollyhock::Convention;
use hollyhock_lang::{Format, Options, Session};
use serde_json::{Value, json};

fn heaps(rule: &str, last: u64, convention: Convention, format: Format) -> String {
    let mut out = Vec::new();
    Session::new()
        .with_options(Options::new().convention(convention))
        .heaps(rule, last)
        .unwrap()
        .write(format, &mut out)
        .unwrap();
    String::from_utf8(out).unwrap()
}

fn as_json(rule: &str, last: u64, convention: Convention) -> Value {
    serde_json::from_str(&heaps(rule, last, convention, Format::Json)).unwrap()
}

#[test]
fn the_json_has_the_interface_s_fields() {
    let report = as_json("subtraction([1,3,4])", 8, Convention::Normal);
    assert_eq!(
        (&report["values"], &report["outcomes"]),
        (&json!([0, 1, 0, 1, 2, 3, 2, 0, 1]), &json!("PNPNNNNPN"))
    );
    assert_eq!(
        (&report["largest"], &report["period"]),
        (&json!({ "value": 3, "heap": 5 }), &json!({ "start": 0, "length": 7 }))
    );
    assert_eq!(as_json("officers", 8, Convention::Normal)["period"], Value::Null);
}

#[test]
fn the_pattern_is_said_in_words() {
    for (rule, convention, pattern) in [
        ("subtraction({1,3,4})", Convention::Normal, "P-positions: n mod 7 is 0 or 2."),
        ("S = 1..3; subtraction(S)", Convention::Misere, "P-positions: n mod 4 is 1."),
        (
            "subtraction([2,4,7])",
            Convention::Normal,
            "P-positions: 0 and 1; then from heap 4 on, n mod 3 is 0.",
        ),
        ("subtraction([])", Convention::Normal, "P-positions: every heap."),
        ("0.77", Convention::Normal, "P-positions: only 0."),
        ("nim", Convention::Misere, "P-positions up to heap 10000: only 1."),
        ("kayles", Convention::Misere, "P-positions up to heap 21: only 1, 4, 9, 12 and 20."),
    ] {
        assert_eq!(as_json(rule, 21, convention)["pattern"], pattern, "{rule}");
    }
}

#[test]
fn the_table_comes_in_every_format() {
    for (format, row) in [
        (Format::Text, "\n3     N        3          take 1 from the heap of 3, leaving 1 and 1\n"),
        (Format::Csv, "\n3,N,3,\"take 1 from the heap of 3, leaving 1 and 1\"\n"),
        (Format::Markdown, "\n| 3 | N | 3 | take 1 from the heap of 3, leaving 1 and 1 |\n"),
        (Format::Latex, "\n{}3 & N & 3 & take 1 from the heap of 3, leaving 1 and 1 \\\\\n"),
    ] {
        let table = heaps("kayles", 3, Convention::Normal, format);
        assert!(table.contains(row), "{table}");
    }
}
