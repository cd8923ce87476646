//! Printing and reading values.

use hollyhock::{Game, Position};
use proptest::prelude::*;

use crate::generators::{number, up_star, value};
use crate::{game, seeded};

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn what_is_printed_reads_back(g in value(), h in value(), x in number(), rest in up_star(4)) {
        let switch = Position::from_options([g.clone(), h.clone()], [-&g, -&h]).value().unwrap();
        let tiny = Position::from_options([Position::from(Game::zero())], [Position::from_options([Game::zero()], [-&g])]);
        let (x, tiny) = (Game::from(x), tiny.value().unwrap());
        for value in [&g + &h, switch, &x + rest, &x + &tiny, x - tiny, g] {
            prop_assert_eq!(game(&value.to_string()), value.clone());
            prop_assert_eq!(game(&value.to_latex()), value);
        }
    }

    #[test]
    fn the_text_depends_on_the_value_alone(g in value(), h in value()) {
        prop_assert_eq!((&h + &g - &h).to_string(), g.to_string());
    }

    #[test]
    fn garbage_is_an_error_that_points_within_the_text(text in r"([-+*^v{}|(),;/.=<>\[\] 0-3↑½∣−$_g]|\\frac|\\left|\\\{|\\mid|\\|tiny|Miny){0,14}") {
        match text.parse::<Game>() {
            Ok(value) => prop_assert_eq!(game(&value.to_string()), value),
            Err(error) => prop_assert!(error.span().is_none_or(|span| text.get(span).is_some())),
        }
    }
}

#[test]
fn a_long_value_names_its_shared_parts() {
    let sum: Game =
        (0..14).map(|power| game(&format!("+-{}", 1 << power))).sum::<Game>() + game("1/2*");
    for text in [sum.to_string(), sum.to_latex()] {
        assert!(text.contains(" = ") && text.len() < 2_000, "{text}");
        assert_eq!(game(&text), sum);
    }
}

#[test]
fn other_spellings_are_read() {
    for (text, printed) in [
        ("2Tiny(2)", "2+tiny(2)"),
        ("-1/2Miny(1*)", "-1/2+miny(1*)"),
        ("+-{1,1*}", "+-{1,1*}"),
        ("+-(1,1*)", "+-{1,1*}"),
        ("+-1*", "+-(1*)"),
        ("^<2>", "{0|v*}"),
        ("↑²", "{0|v*}"),
        (r"\uparrow^2", "{0|v*}"),
        ("v[2]", "{*|v}"),
        ("^[2]*", "{0,^*|0}"),
        ("-1^3*2", "-1+^3*2"),
        ("2↑3", "2+^3"),
        ("2^3", "8"),
        ("1/2^{10}", "1/1024"),
        ("2¹⁰", "1024"),
        ("-2\u{a0}1/2", "-5/2"),
        (".25", "1/4"),
        (r"\frac12\ast", "1/2*"),
        (r"\{3 \| 2 \mid 1\}", "{3||2|1}"),
        ("{{4|3}|{{2|1}|0}}", "{4|3|||2|1||0}"),
        ("{|1||}", "1"),
        ("down + star", "v*"),
    ] {
        assert_eq!(game(text).to_string(), printed, "{text}");
    }
}

#[test]
fn large_stars_cancel_across_parentheses_and_names() {
    for text in ["(*100000 + tiny(1)) + *100000", "a = *100000 + tiny(1); a - (*100000)"] {
        assert_eq!(game(text), game("tiny(1)"));
    }
}
