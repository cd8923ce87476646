//! Hackenbush's theorems and its winning cuts.

use hollyhock::{Game, Player, Solver, rules};
use proptest::prelude::*;

use crate::checks::{by_options, check, check_moves_near_an_option};
use crate::generators::{board, call, nudge, picture, player, ragged, retyped};
use crate::seeded;

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn small_pictures_agree_with_the_model(
        text in prop_oneof![
            picture(6, 3, "BRG"), picture(6, 3, "BR"), picture(6, 3, "G"), picture(6, 3, "GGGGBR"),
            picture(5, 4, "BBBR"), board(1, 12, "BRG"), retyped(ragged(3, 3, "BRG")),
            "(0|ground)-a( (0|ground|a|b)(-[0abc]){1,2}(:[BRGbrg])?){1,3}"
        ],
        nudge in nudge(),
    ) {
        check(&call("hackenbush", &text), &nudge);
    }

    #[test]
    fn larger_pictures_satisfy_the_rules_and_miss_no_winning_cut(
        text in prop_oneof![picture(40, 8, "G"), picture(40, 2, "G"), picture(40, 0, "BR"), picture(9, 2, "BBRRG"), board(1, 30, "BBRRG")],
        player in player(),
        choice in 0usize..100,
        nudge in nudge(),
    ) {
        let position = rules::hackenbush(&text).unwrap();
        prop_assert_eq!(position.value().unwrap(), by_options(&position));
        check_moves_near_an_option(&position, player, choice, nudge);
    }
}

/// Edges whose ends and colours come from a fixed pseudo-random sequence.
fn big_picture(edges: usize, edge: impl Fn(usize, usize) -> (usize, usize, char)) -> String {
    let scatter = |index: usize| index.wrapping_mul(2_654_435_761) >> 7;
    let words = (1..=edges)
        .map(|index| edge(index, scatter(index)))
        .map(|(a, b, colour)| format!("{a}-{b}:{colour}"));
    words.collect::<Vec<_>>().join(" ")
}

#[test]
fn pictures_of_100_000_edges_get_a_value_and_a_winning_cut() {
    let size = 100_000;
    let blue_or_red = |random: usize| if random % 5 < 3 { 'B' } else { 'R' };
    for text in [
        big_picture(size, |node, random| (random % node, node, blue_or_red(random / 7))),
        big_picture(size, |node, random| (node - 1, node, blue_or_red(random))),
        big_picture(size + 1, |node, _| (node - 1, node % (size + 1), 'G')),
        big_picture(size, |node, random| {
            if node <= 90_000 {
                (node - 1 - random % node.min(3), node, 'G')
            } else {
                (random % 90_000, random % 90_000 + 7 * (node % 2), 'G')
            }
        }),
    ] {
        let solution = Solver::new().solve(&rules::hackenbush(&text).unwrap(), 1).unwrap();
        assert_ne!(*solution.value(), Game::zero());
        let winner =
            Player::BOTH.into_iter().find(|&it| solution.outcome().wins_moving_first(it)).unwrap();
        let after = solution.winning_moves(winner)[0].position().value().unwrap();
        assert!(!after.outcome().wins_moving_first(winner.opponent()));
    }
}
