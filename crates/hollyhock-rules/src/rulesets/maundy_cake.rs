//! Maundy Cake: cut one piece into any number of equal ones.

use std::iter::repeat_n;

use hollyhock_search::seam::{MiserePlay, Moves, NormalPlay, Parts, Rules};
use hollyhock_search::{Picture, Position, Presentation, Solver, Working};
use hollyhock_values::{Number, Player, Result};

use crate::families::Cake;
use crate::registry::Entry;

pub(super) const ENTRY: Entry = Entry {
    name: "maundy_cake",
    usage: &["maundy_cake(rows, columns)"],
    about: "Maundy Cake: as Cutcake, but a piece is cut into any number of equal pieces.",
    example: ("maundy_cake(999, 1000)", "6"),
    build: |call| Cake::called(call, maundy_cake),
    ..Entry::DEFAULTS
};

/// Maundy Cake: Left cuts one piece into equal ones between columns, and Right between rows.
///
/// ```
/// assert_eq!(hollyhock::rules::maundy_cake(1000, 1001)?.value()?.to_string(), "-31");
/// # Ok::<(), hollyhock::Error>(())
/// ```
pub fn maundy_cake(rows: u64, columns: u64) -> Result<Position> {
    Ok(Position::new(MaundyCake(Cake::new(rows, columns)?)))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct MaundyCake(Cake);

/// The prime factors, with repeats, smallest first.
fn prime_factors(number: u64) -> Vec<u64> {
    if number == 1 {
        return Vec::new();
    }
    let found = machine_factor::factorize(number);
    let powers = found.factors.into_iter().zip(found.powers).take(found.len);
    let mut primes: Vec<u64> =
        powers.flat_map(|(prime, power)| repeat_n(prime, power.into())).collect();
    primes.sort_unstable();
    primes
}

/// The row of divisors of `number`: what is left each time, as it is divided again and again by its
/// least prime factor.
fn row_of_divisors(mut number: u64) -> Vec<u64> {
    let primes = prime_factors(number);
    let divide = |prime| {
        number /= prime;
        number
    };
    primes.into_iter().map(divide).collect()
}

impl Rules for MaundyCake {
    type Context = ();

    fn moves(&self, _: &(), player: Player, moves: &mut Moves<Self>) -> Result<()> {
        let side = self.0.side(player);
        let mut counts = vec![1];
        for prime in prime_factors(side) {
            counts.extend(counts.clone().into_iter().map(|count| count * prime));
            counts.sort_unstable();
            counts.dedup();
        }
        counts[1..].iter().try_for_each(|&count| {
            let piece = self.0.piece(player, side / count);
            moves.add_sum([(Self(piece), count)], || {
                format!("cut into {count} pieces of {} by {}", piece.rows, piece.columns)
            })
        })
    }
}

impl NormalPlay for MaundyCake {
    /// By the Maundy Cake theorem (Winning Ways, chapter 2), write the rows of divisors of the two
    /// sides one under the other. The value is the sum of the divisors left over in the longer row,
    /// in favour of the player who cuts that side.
    fn simplify(&self, _: &(), parts: &mut Parts) -> Result<()> {
        let [left, right] = Player::BOTH.map(|player| row_of_divisors(self.0.side(player)));
        let surplus =
            |own: &[u64], other: &[u64]| Number::from(own.iter().skip(other.len()).sum::<u64>());
        parts.add_value(&(surplus(&left, &right) - surplus(&right, &left)).into())
    }
}

impl MiserePlay for MaundyCake {}

impl Presentation for MaundyCake {
    fn spelling(&self, _: &()) -> String {
        format!("maundy_cake({},{})", self.0.rows, self.0.columns)
    }

    fn picture(&self, _: &()) -> Option<Picture> {
        Some(self.0.picture())
    }

    fn working(&self, _: &(), _: &mut Solver) -> Result<Option<Working>> {
        let [left, right] = Player::BOTH.map(|player| row_of_divisors(self.0.side(player)));
        let row = |heading: &str, side: u64, divisors: &[u64]| {
            [heading.to_owned(), side.to_string()]
                .into_iter()
                .chain(divisors.iter().map(u64::to_string))
                .collect::<Vec<_>>()
        };
        let (owner, longer, shorter) = if left.len() > right.len() {
            ("Left", &left, &right)
        } else {
            ("Right", &right, &left)
        };
        let leftovers: Vec<String> = longer[shorter.len()..].iter().map(u64::to_string).collect();
        let result = if leftovers.is_empty() {
            "Here none is left over.".to_owned()
        } else {
            format!("Here {owner} has {}.", leftovers.join(" + "))
        };
        let statement = format!(
            "Divide each side by its least prime factor, again and again, and write the two rows of divisors one under the other. \
            Those left over in the longer row add up to the value: Left's for columns, and Right's for rows. {result}"
        );
        let working = Working::new("the Maundy Cake theorem", statement);
        Ok(Some(working.row(row("rows", self.0.rows, &right)).row(row(
            "columns",
            self.0.columns,
            &left,
        ))))
    }
}
