//! Generated garbage gives an answer or an error, never a crash.

use std::time::Duration;

use hollyhock::Limits;
use hollyhock_lang::{Format, Session};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::positions::seeded;

const PIECES: &str = r#"0 1 2 3 10 2.5 . ½ ² ^ ^ v vv v3 * * ∗ + - - +- ± / // % : , , ; = == < <| |> > | | || ∥ ( ) ( ) { } { } [ ] <2> [3] x y up star and not Tiny( $ \ \frac \left \{ \} \mid \uparrow \ast \mathrm{ " “ ' # é ↑ ⇓ × hackenbush("BRG") hackenbush("0-1 domineering( col( path( "a-b" blue= outcome( left_options( seating_couples( graph6( regions( nim( kayles octal( subtraction( .. misere_outcome( tic_tac_toe( chomp( stalk( ++ if then else for in k f( f(k)= [0] sum( impartial( cool( repeat("#;

fn garbage() -> impl Strategy<Value = String> {
    let piece = select(PIECES.split(' ').chain([" ", " ", "\n"]).collect::<Vec<_>>());
    prop_oneof![8 => vec(piece, 0..10).prop_map(|pieces| pieces.concat()), 1 => any::<String>()]
}

const GAMES: &[&str] = &[
    "0",
    "2",
    "-1/2",
    "*",
    "*2",
    "1*",
    "^",
    "v*",
    "2+^3",
    "^[2]",
    "+-1",
    "tiny(1)",
    "hackenbush(\"GB R\")",
    "cutcake(2,2)",
    "col(\"a-b\", red=\"a\")",
];
const WAYS_TO_COMBINE_GAMES: &[&str] = &[
    "A + B",
    "A - (B)",
    "{A|B}",
    "{A,B|}",
    "(A) : (B)",
    "-(A)",
    "2 * (A)",
    "+-(A)",
    "canonical(A)",
];

fn expression(
    leaves: Vec<&'static str>,
    shapes: Vec<&'static str>,
) -> impl Strategy<Value = String> {
    select(leaves).prop_map(String::from).prop_recursive(3, 8, 2, move |inner| {
        (select(shapes.clone()), inner.clone(), inner).prop_map(|(shape, a, b)| {
            shape.split('B').map(|it| it.replace('A', &a)).collect::<Vec<_>>().join(&b)
        })
    })
}

/// Text that is always a game.
fn game() -> impl Strategy<Value = String> {
    expression(GAMES.to_vec(), WAYS_TO_COMBINE_GAMES.to_vec())
}

/// Text that nearly always parses, but often puts a list or a truth where a game belongs.
fn mistyped() -> impl Strategy<Value = String> {
    let shapes = [WAYS_TO_COMBINE_GAMES, &["(A) * (B)", "A < B"]].concat();
    expression([GAMES, &["[1]", "true"]].concat(), shapes)
}

fn session() -> Session {
    Session::with_limits(Limits::new().threads(1).memory(64 << 20).timeout(Duration::from_secs(2)))
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn garbage_is_survived(text in garbage()) {
        let _ = hollyhock_interpreter::is_unfinished(&text);
        match session().eval(&text) {
            Err(error) => prop_assert!(error.span().is_none_or(|span| text.get(span).is_some()), "{}", error),
            Ok(answer) => {
                // Where both readers take the text, they agree.
                if let (Some(game), Ok(read)) = (answer.game(), text.parse::<hollyhock::Game>()) {
                    prop_assert_eq!(game, &read);
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_mistyped_expression_is_refused_with_its_place_or_has_an_answer_that_reads_back(text in mistyped()) {
        match Session::new().eval(&text) {
            Ok(answer) => prop_assert_eq!(Session::new().eval(&answer.to_string()).unwrap().to_string(), answer.to_string()),
            Err(error) => {
                prop_assert_eq!(error.kind(), hollyhock::ErrorKind::Invalid, "{}", error);
                prop_assert!(error.span().is_some_and(|span| text.get(span).is_some()), "{}", error);
            }
        }
    }

    #[test]
    fn values_and_the_positions_that_moves_leave_read_back(text in game()) {
        let session = Session::new;
        let answer = session().eval(&text).unwrap();
        let (game, position) = (answer.game().unwrap(), answer.position().unwrap());
        for format in [Format::Text, Format::Latex] {
            prop_assert_eq!(session().eval(&answer.render(format)).unwrap().game().cloned(), Some(game.clone()));
        }
        let option_values = |position: &hollyhock::Position| {
            hollyhock::Player::BOTH.map(|player| {
                let mut values: Vec<_> = position.moves(player, 1000).unwrap().iter().map(|it| it.position().value().unwrap().to_string()).collect();
                values.sort();
                values
            })
        };
        for next in hollyhock::Player::BOTH.into_iter().flat_map(|player| position.moves(player, 5).unwrap()) {
            let read = session().eval(&next.position().to_string()).unwrap();
            prop_assert_eq!(read.game().cloned(), next.position().value().ok(), "{}", next.position());
            prop_assert_eq!(option_values(read.position().unwrap()), option_values(next.position()), "{}", next.position());
        }
    }
}

proptest! {
    #![proptest_config(seeded(10_000))]

    #[test]
    fn garbage_files_are_survived(text in r#"(digraph|subgraph|from|to|name|guess|->|→|/\*|é|“|12,5|[-{}\[\]:;,=<>"'#\\ab1\t\n\r ]){0,16}"#) {
        let game = hollyhock_lang::GuessingGame::new(10, "3/4", "100").unwrap();
        for error in [hollyhock_lang::NamedGraph::read(&text).err(), game.judge(&text, None).err()].into_iter().flatten() {
            prop_assert!(error.span().is_none_or(|span| text.get(span).is_some()), "{}", error);
        }
    }
}
