//! Tables of values.

use hollyhock_lang::{Format, Session};

fn table(expression: &str, ranges: &[&str], format: Format) -> String {
    let mut out = Vec::new();
    Session::new().table(expression, ranges).unwrap().write(format, &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

#[test]
fn the_tables_of_the_lecture_notes() {
    let maundy = table("maundy_cake(r,c)", &["r=1..11", "c=1..18"], Format::Csv);
    assert_eq!(
        maundy.lines().nth(8).unwrap(),
        "8,-7,-3,-3,-1,-3,-1,-3,0,-1,-1,-3,0,-3,-1,-1,1,-3,0"
    );
    let seating = table(
        r#"[seating_couples(e[0], n, e[1]) for e in ["LL", "LR", "RR"]]"#,
        &["n=0..11"],
        Format::Text,
    );
    let rows: Vec<String> =
        seating.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    assert!(
        rows[1].ends_with(r#""LL" - 0 -1 -1 * -1/2 -1/2 0 -1/4 -1/4 * -1/8"#)
            && rows[2].ends_with(r#""LR" 0 0 0 * * * 0 0 0 * * *"#)
    );
    assert!(rows[5].starts_with("No answer for n=0 in") && rows[5].contains("cannot arise"));
}

#[test]
fn values_stay_text_in_a_spreadsheet_and_integers_stay_plain() {
    let csv = table("x", &[r#"x=[+-1, -1/2, 1/2, -3, 7, -1*, -10^50, {1,1*|0}]"#], Format::Csv);
    assert_eq!(
        csv.lines().nth(1).unwrap(),
        format!("x,'+-1,'-1/2,'1/2,-3,7,'-1*,-1{},\"{{1,1*|0}}\"", "0".repeat(50))
    );
}

#[test]
fn each_format_has_the_dash_and_its_reason() {
    for (format, dash) in [
        (Format::Markdown, "| - | 1 |"),
        (Format::Latex, "& -- & $1$"),
        (Format::Json, r#"[null,"1"]"#),
    ] {
        let text = table("1/n", &["n=0..1"], format);
        assert!(text.contains(dash) && text.contains("division by zero"), "{text}");
    }
}

#[test]
fn a_computed_list_gives_rows_and_a_wide_table_goes_on_below() {
    assert_eq!(table("1..n", &["n=1..2"], Format::Csv), "n,1,2\n[0],1,1\n[1],-,2\n");
    let wide = table("n^3", &["n=1..60"], Format::Text);
    assert!(wide.lines().all(|line| line.len() <= 100) && wide.ends_with("216000\n"));
}

#[test]
fn bad_ranges_are_named() {
    for (ranges, cause) in [
        (&["n=3..1"][..], "empty"),
        (&["n=5"], "expected a list"),
        (&["1=1..2"], "a name"),
        (&["n=1..2", "n=1..2"], "both ranges"),
        (&["n=1..10^9"], "1,000,000 cells"),
        (&["k=1..2"], "n is not defined"),
    ] {
        let error = Session::new().table("n", ranges).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
