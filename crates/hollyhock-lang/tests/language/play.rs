//! Playing a game to its end.

use hollyhock::{Convention, Player};
use hollyhock_lang::{Options, Session};
use proptest::prelude::*;

use crate::positions::{DEFINITIONS, part, seeded};

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_computer_wins_every_won_game_and_every_position_reads_back(
        (a, b) in (part(), part()), is_misere in any::<bool>(), first in 0usize..2, choices in proptest::collection::vec(0usize..100, 7)
    ) {
        let convention = if is_misere { Convention::Misere } else { Convention::Normal };
        let mut session = Session::new().with_options(Options::new().convention(convention));
        session.eval(DEFINITIONS).unwrap();
        let (text, first) = (if is_misere { a } else { format!("({a}) - ({b})") }, Player::BOTH[first]);
        let winner = if session.solve(&text).unwrap().outcome().wins_moving_first(first) { first } else { first.opponent() };
        let mut game = session.play(&text, first).unwrap();
        while game.ending(&mut session).unwrap().is_none() {
            let (before, moves) = (game.position(), game.moves(&mut session, 1000).unwrap());
            let again = session.play(&before, game.mover()).unwrap();
            prop_assert_eq!(again.moves(&mut session, 1000).unwrap().len(), moves.len());
            prop_assert!(!game.board(false).is_empty());
            game.play(&mut session, "1").unwrap();
            prop_assert!(game.undo() && game.position() == before);
            let choice = choices[game.moves_made() % choices.len()] % moves.len() + 1;
            if game.mover() == winner { game.play_best(&mut session) } else { game.play(&mut session, &choice.to_string()) }.unwrap();
        }
        prop_assert_eq!(game.mover() == winner, is_misere);
    }
}

#[test]
fn a_lost_player_leaves_the_fewest_winning_replies() {
    let mut session = Session::new();
    // Both of Right's replies to the first win, and one of three to the second.
    let mut game = session.play("{{|-1,-2}, {5|-1,1,2}, {5|-1} | }", Player::Left).unwrap();
    assert!(game.hint(&mut session).unwrap().starts_with("Left loses against best play."));
    assert_eq!(game.play_best(&mut session).unwrap(), "move to {5|-1,1,2}");
}

#[test]
fn a_position_with_countless_moves_is_played_at_once() {
    let mut session = Session::new();
    for text in ["nim(10^30, 10^30)", "cutcake(10^12, 10^12)", "wythoff(10^20, 5)"] {
        let mut game = session.play(text, Player::Left).unwrap();
        game.play_best(&mut session).unwrap();
        game.play(&mut session, "3").unwrap();
        assert_eq!(game.moves_made(), 2);
    }
}

#[test]
fn a_move_is_chosen_by_its_words_and_a_hint_can_always_be_played() {
    let mut session = Session::new();
    let mut game = session.play("nim(10^9, 5)", Player::Left).unwrap();
    game.play(&mut session, "take 999999995 from the heap of 1000000000").unwrap();
    game.play(&mut session, "Take 4 from heap 5 heap 2").unwrap();
    assert_eq!(game.position(), "nim(5, 1)");
}

#[test]
fn tic_tac_toe_between_perfect_players_is_drawn() {
    let mut session = Session::new();
    let mut game = session.play("tic_tac_toe()", Player::Right).unwrap();
    (0..9).for_each(|_| drop(game.play_best(&mut session).unwrap()));
    assert!(game.ending(&mut session).unwrap().unwrap().contains("draw"));
}
