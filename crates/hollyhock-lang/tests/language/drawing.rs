//! Pictures.

use hollyhock_lang::{DrawAs, Session};
use proptest::prelude::*;

use crate::positions::{DEFINITIONS, position, seeded};

fn svg(text: &str, view: DrawAs) -> String {
    Session::new().draw(text, view).unwrap().svg()
}

/// The text of each label, after checking that the file is XML and that all lies within its frame.
fn labels(svg: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let numbers =
        |text: &str| text.split([' ', ',']).map(|it| it.parse().unwrap()).collect::<Vec<f64>>();
    let frame = numbers(document.root_element().attribute("viewBox").unwrap());
    for node in document.descendants() {
        let pairs = [["cx", "cy"], ["x", "y"]]
            .into_iter()
            .filter_map(|[x, y]| Some(format!("{},{}", node.attribute(x)?, node.attribute(y)?)));
        for point in pairs
            .chain(node.attribute("points").map(String::from))
            .flat_map(|it| numbers(&it).chunks(2).map(<[f64]>::to_vec).collect::<Vec<_>>())
        {
            assert!(
                (0..2).all(
                    |axis| (frame[axis]..=frame[axis] + frame[axis + 2]).contains(&point[axis])
                ),
                "{point:?} is outside {frame:?}"
            );
        }
    }
    document
        .descendants()
        .filter(|node| node.has_tag_name("text"))
        .map(|node| node.text().unwrap_or_default().to_owned())
        .collect()
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn every_view_of_every_position_is_a_sound_picture(position in position()) {
        let mut session = Session::new();
        session.eval(DEFINITIONS).unwrap();
        for view in [DrawAs::Position, DrawAs::Tree, DrawAs::Thermograph] {
            let drawing = session.draw(&position, view).unwrap();
            labels(&drawing.svg());
            prop_assert!(!drawing.tikz().contains("NaN") && !drawing.tikz().contains("inf"));
        }
    }
}

#[test]
fn users_names_stay_text() {
    let drawing = Session::new().draw(r#"col("a&b-$x_1%-\def{y}")"#, DrawAs::Position).unwrap();
    assert_eq!(labels(&drawing.svg()), ["a&b", "$x_1%", r"\def{y}"]);
    assert!(drawing.tikz().contains(r"{\$x\_1\%}") && !drawing.tikz().contains(r"\def{"));
    assert!(
        labels(&svg(r#"f(s) = {0|1}; f("</text><script>") + nim(1)"#, DrawAs::Position))
            .iter()
            .any(|it| it.contains("<script>"))
    );
}

#[test]
fn the_three_colours_have_three_styles_of_line() {
    let picture = svg(r#"hackenbush("BRG")"#, DrawAs::Position);
    let document = roxmltree::Document::parse(&picture).unwrap();
    let styles: std::collections::HashSet<_> = document
        .descendants()
        .filter(|it| it.has_tag_name("path"))
        .map(|it| it.attribute("stroke-dasharray"))
        .collect();
    assert_eq!(styles.len(), 3);
}

#[test]
fn no_two_nodes_of_a_picture_lie_on_each_other() {
    for text in [
        r#"hackenbush("0-1-2-3-0 1-3 2-4-5 2-6-7 0-8-9 0-9")"#,
        r#"snort(graph6("IheA@GUAo"))"#,
        r#"col("a-b c d-e-f-d g")"#,
    ] {
        let picture = svg(text, DrawAs::Position);
        let document = roxmltree::Document::parse(&picture).unwrap();
        let centre = |node: roxmltree::Node| {
            Some(
                ["cx", "cy"]
                    .map(|name| node.attribute(name).and_then(|it| it.parse::<f64>().ok()))
                    .map(|it| it.unwrap_or(f64::NAN)),
            )
            .filter(|it| !it[0].is_nan())
        };
        let centres: Vec<[f64; 2]> = document.descendants().filter_map(centre).collect();
        assert!(
            centres.iter().enumerate().all(|(index, a)| centres[..index]
                .iter()
                .all(|b| (a[0] - b[0]).hypot(a[1] - b[1]) > 26.0)),
            "{text}"
        );
    }
}

#[test]
fn a_thermograph_names_its_parts_at_any_scale() {
    let names = labels(&svg("{3||2|1}", DrawAs::Thermograph)).join("; ");
    for part in [
        "temperature;",
        "value;",
        "mast",
        "Left stop 3",
        "Right stop 2",
        "scaffold of Right's option {2|1}",
        "mean 9/4, temperature 3/4",
    ] {
        assert!(names.contains(part), "{names}");
    }
    for extreme in ["{2^5000|1/2^5000}", "2^2000 + +-1/2^2000", "5", "*(10^30)"] {
        assert!(labels(&svg(extreme, DrawAs::Thermograph)).contains(&"mast".to_owned()));
    }
}
