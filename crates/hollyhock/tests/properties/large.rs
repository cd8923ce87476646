//! Numbers and counts on both sides of the inline limits, and structures of great depth.

use hollyhock::{ErrorKind, Game, Number, Player, Position, Solver};
use proptest::prelude::*;
use proptest::sample::select;

use crate::generators::{Tree, fraction, tree, value};
use crate::{game, seeded};

/// Around 2^14 and 2^-16, where the store's inline numbers end, and around 2^63 and 2^128.
fn borderline() -> impl Strategy<Value = Number> {
    let whole = select(vec![0, 1 << 13, 1 << 14, 1 << 31, 1 << 63, i128::MAX - 4]);
    (whole, -3i128..=3, -3i64..=3, select(vec![0, 15, 16, 17, 64, 130]), any::<bool>()).prop_map(
        |(whole, near, top, places, is_negative)| {
            let size = Number::from(whole + near) + fraction(top, places);
            if is_negative { -size } else { size }
        },
    )
}

/// Multiplies each leaf's number by `scale` and then adds `lease`.
fn moved(value: &Game, scale: &Number, lease: &Number) -> Tree {
    let side = |player| value.options(player).map(|it| moved(&it, scale, lease)).collect();
    match value.to_number() {
        Some(number) => Tree::Leaf((number.checked_mul(scale).unwrap() + lease).into()),
        None => Tree::Braces(side(Player::Left), side(Player::Right)),
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    /// By number translation and number avoidance, a game that is no number keeps its structure
    /// when all its stops are moved and scaled.
    #[test]
    fn big_numbers_act_as_small_ones_do(g in value(), h in value(), scale in borderline(), lease in borderline()) {
        prop_assume!(scale != 0.into());
        let far = |game: &Game, lease: &Number| moved(game, &scale.abs(), lease).value();
        let zero = Number::default();
        prop_assert_eq!(far(&g, &lease), far(&g, &zero) + Game::from(lease.clone()));
        prop_assert_eq!(far(&g, &lease).partial_cmp(&far(&h, &lease)), g.partial_cmp(&h));
        prop_assert_eq!(far(&g, &lease) - far(&h, &lease), far(&(&g - &h), &zero));
    }

    #[test]
    fn the_simplest_number_fits_and_its_options_do_not(low in borderline(), high in borderline(), open in any::<[bool; 2]>()) {
        prop_assume!(low != high);
        let (low, high) = (low.clone().min(high.clone()), low.max(high));
        let end = |at: &Number, is_open: bool| if is_open { Game::from(at.clone()) } else { Game::from(at.clone()) + Game::star() };
        let value = Position::from_options([end(&low, open[0])], [end(&high, open[1])]).value().unwrap();
        let fits = |game: Game| {
            let x = game.to_number().unwrap();
            (low < x || low == x && !open[0]) && (x < high || x == high && !open[1])
        };
        prop_assert!(fits(value.clone()));
        prop_assert!(!Player::BOTH.into_iter().flat_map(|player| value.options(player)).any(fits));
    }

    #[test]
    fn counts_past_the_inline_limit_act_as_smaller_ones_do(tree in tree(), ups in 8188i64..8196, star in 65534u64..65538) {
        let (g, nimber) = (tree.value(), Game::nimber(star).unwrap());
        let stop = Game::from(g.stop(Player::Left));
        let many = Game::up() * ups + &nimber;
        prop_assert_eq!(g.partial_cmp(&(&stop + &many)), g.partial_cmp(&(&stop + Game::up() * 40)));
        prop_assert_eq!(g.partial_cmp(&(&stop + &nimber)), g.partial_cmp(&(&stop + Game::nimber(40).unwrap())));
        let reply = many.options(Player::Right).next().unwrap();
        prop_assert_eq!(Position::from_options([Game::zero()], [reply]).value().unwrap(), many);
    }
}

#[test]
fn huge_counts_are_not_spelled_out() {
    let huge = "1000000000000000000000000000000";
    assert_eq!(game(&format!("*{huge} + +-1")).to_string(), format!("+-(1*{huge})"));
    assert_eq!(game(&format!("^{huge} + +-1")).to_string(), format!("{{1+^{huge}|-1+^{huge}}}"));
    assert!(game(&format!("^{huge}")) > game("tiny(2)"));
    assert_eq!(
        game(&format!("*{huge}")).partial_cmp(&game("{0|v*}")),
        game("*9").partial_cmp(&game("{0|v*}"))
    );
    assert_eq!(
        game(&format!("v{huge}")).birthday(),
        huge.parse::<Number>().unwrap() + Number::from(1)
    );
}

#[test]
fn spelling_out_a_huge_nimber_meets_the_size_limit() {
    let error = Solver::new()
        .value(&Position::from_options([Game::nimber(1 << 20).unwrap()], [Game::zero()]));
    assert_eq!(error.unwrap_err().kind(), ErrorKind::Size);
}

#[test]
fn the_limit_on_digits_is_exact() {
    let ten_to = |power: i32| Number::from(10).checked_pow(&power.into());
    assert_eq!(ten_to(99_999).unwrap().checked_mul(&9.into()).unwrap().to_string().len(), 100_000);
    assert_eq!(ten_to(100_000).unwrap_err().kind(), ErrorKind::Size);
    assert_eq!(
        format!("1{}", "0".repeat(100_000)).parse::<Game>().unwrap_err().kind(),
        ErrorKind::Size
    );
}

#[test]
fn deep_games_are_built_printed_read_and_dropped_on_a_small_stack() {
    let work = || {
        let mut position = Position::from(Game::zero());
        for depth in 1..20_000 {
            position = Position::from_options([Game::from(depth).into()], [position]);
        }
        let value = position.value().unwrap();
        assert_eq!(value.birthday(), 20_000.into());
        assert_eq!(game(&value.to_string()), value);
        assert_eq!(game(&position.to_string()), value);
        assert_eq!(-(-&value), value);
    };
    std::thread::Builder::new().stack_size(128 << 10).spawn(work).unwrap().join().unwrap();
}
