//! What expressions mean, above all where a sign has two meanings.

use hollyhock_lang::{Script, Session};

use crate::eval;

fn check(table: &[(&str, &str)]) {
    for (text, answer) in table {
        assert_eq!(eval(text), *answer, "{text}");
    }
}

#[test]
fn an_asterisk_is_a_star_in_a_literal_and_a_product_elsewhere() {
    check(&[
        ("2*3", "2*3"),
        ("1/2*3", "1/2*3"),
        ("-3/4*2", "-3/4*2"),
        ("2* 3", "6"),
        ("2 *3", "6"),
        ("n = 4; 2*n", "8"),
        ("n = 4; n*2", "8"),
        ("n = 4; n*-1", "-4"),
        ("n = 4; n* - 1", "3*"),
        ("n = 4; 2^n*3", "48"),
        ("(1)*2", "2"),
        ("2 * -3", "-6"),
        ("2*^", "^^"),
        ("3 * *", "*"),
        ("3 * *2", "*2"),
        ("2 * 3*4", "6"),
        ("2*{1|0}", "1"),
        ("{1|0}*", "{1*|*}"),
        ("1/2 * 1/2", "1/4"),
        ("1 ∗", "1*"),
        ("2 · 3 × 4", "24"),
        ("*(2+3) + ^(1+2) + v(1)", "^^*5"),
        ("*2-1", "-1*2"),
        ("-*2", "*2"),
        ("(10^30 + 1) * {1|-1}", "+-1"),
        ("10^30 * ^ + v(10^30)", "0"),
    ]);
}

#[test]
fn a_caret_is_a_power_only_before_an_exponent() {
    check(&[
        ("2^3^2", "512"),
        ("2^(-1)", "1/2"),
        ("n = 3; 1/2^n", "1/8"),
        ("2^ - 1", "1^"),
        ("^-1", "-1^"),
        ("1^^*", "1^^*"),
        ("-1^3", "-1+^3"),
        ("2^1^3", "2"),
        ("(1)^3", "1"),
        ("1/2^*", "1/2^*"),
        ("2v3", "2v3"),
        ("1/2^2*", "1/4*"),
        ("^<2> < ^", "true"),
        ("^<2", "true"),
        (r"\frac{1}{2^{10}}", "1/1024"),
    ]);
}

#[test]
fn signs_bars_and_relations() {
    check(&[
        ("+-1*", "+-(1*)"),
        ("+-1 * 2", "0"),
        ("1 + -2", "-1"),
        ("1++-1", "{2|0}"),
        ("+-{0,*}", "*2"),
        ("-2 1/2", "-5/2"),
        ("7 // 2 + -7 % 2", "4"),
        ("{1,2||3|4}", "3"),
        ("{left_options(*3) | right_options(*3)}", "*3"),
        ("1 + 1 : -1", "3/2"),
        ("^ || * and not ^ || 0", "true"),
        ("0 < 1 < 1 or 2 >= 2 != 3", "true"),
        (r"\ast \triangleleft 0 \parallel \ast", "true"),
        ("x = 1; y = x = 1; y", "true"),
        ("up = {0|*}", "true"),
        ("OUTCOME(Domineering(2,2)) == N", "true"),
        ("compare(1, 0) == compare(2, 1)", "true"),
        ("[1, {0|1}] == [{0|}, 1/2]", "true"),
        ("{\n 1, # the better one\n 0 | }", "2"),
    ]);
}

#[test]
fn boards_and_graphs_may_be_written_in_several_ways() {
    check(&[
        ("domineering(\"\n  ...\r\n  ...\n\")", "{2|-1/2}"),
        ("domineering(“…|…”)", "{2|-1/2}"),
        ("domineering(0, 5)", "0"),
        (r#"hackenbush("")"#, "0"),
        (r#"hackenbush("Ground - a : blue, a-b-c:R")"#, "1/4"),
        (r#"col("")"#, "0"),
        (r#"snort([[1,2], (2,3)], blue=[3])"#, "{1|0}"),
        (r#"snort(path(3), blue="3")"#, "{1|0}"),
        (r#"col("a", left_only="a", right_only="a")"#, "0"),
        (r#"col(regions("AB"), red="a")"#, "1"),
        (r#"seating_couples("l", 5, "r") + seating_couples(2)"#, "0"),
        ("col(grid(100, 100)) + col(path(100001))", "0"),
        ("cutcake(2, 10^12)", "499999999999"),
        ("maundy_cake(1, 999983^2)", "999984"),
    ]);
}

#[test]
fn a_literal_that_looks_like_a_product_gets_a_warning() {
    let warnings = |text| Script::parse(text).unwrap().warnings().len();
    assert_eq!(
        ["n-1*2", "1 + 2*3", "1*2", "{1|0} + 1*2", "n - 1 * 2", "n + 1*"].map(warnings),
        [1, 1, 0, 0, 0, 0]
    );
}

#[test]
fn a_definition_solves_nothing() {
    let mut session = Session::new();
    assert_eq!(
        session.eval("G = 2 * domineering(30, 30)").unwrap().to_string(),
        "2 * domineering(30,30)"
    );
    assert_eq!(session.monitor().positions(), 0);
}

#[test]
fn long_values_read_back_alone_and_in_lists() {
    let terms: Vec<_> = (0..13).map(|power| format!("+-{}", 1 << power)).collect();
    let sum = format!("G = {}", terms.join(" + "));
    for expression in ["G", "[G, [G + *]]"] {
        let printed = eval(&format!("{sum}; {expression}"));
        assert!(printed.contains(" = "));
        assert_eq!(eval(&format!("{sum}; {printed} == {expression}")), "true");
    }
}
