//! The rules of heap games.

use std::fmt;
use std::sync::Arc;

use dashu_int::UBig;

use hollyhock_values::{Error, Number, Result};

/// The rules of an impartial game on heaps of counters, in which a move changes one heap.
///
/// ```
/// use hollyhock::{HeapRule, Player};
///
/// let game = HeapRule::subtraction([1, 2, 3])?.position([25])?;
/// let solution = game.solve()?;
/// assert_eq!(solution.winning_moves(Player::Left)[0].words(), "take 1 from the heap of 25");
/// # Ok::<(), hollyhock::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct HeapRule(Arc<Definition>);

#[derive(PartialEq, Eq, Hash)]
struct Definition {
    function: &'static str,
    /// The argument that comes before the heaps in a call of `function`, such as an octal code.
    parameter: Option<String>,
    /// The amounts that a move may take. It is `None` for Nim, in which a move may take any amount.
    takes: Option<Takes>,
}

/// How many counters a move may take, listed by how many heaps it leaves in place of the one that
/// it takes from. Each list is in increasing order.
#[derive(Default, PartialEq, Eq, Hash)]
pub(crate) struct Takes {
    pub leaving_none: Vec<u64>,
    pub leaving_one: Vec<u64>,
    pub leaving_two: Vec<u64>,
    /// Whether two heaps that are left must differ in size.
    pub unequal: bool,
}

impl Takes {
    pub fn most(&self) -> u64 {
        let lists = [&self.leaving_none, &self.leaving_one, &self.leaving_two];
        lists.into_iter().filter_map(|list| list.last().copied()).max().unwrap_or(0)
    }

    /// The largest that the smaller part can be, when this many counters are split in two.
    pub fn largest_part(&self, counters: usize) -> usize {
        counters.saturating_sub(usize::from(self.unequal)) / 2
    }
}

/// A move in one heap. It takes `taken` counters, and then splits a heap of `part` off the rest,
/// unless `part` is 0.
pub(crate) struct Take {
    pub taken: UBig,
    pub part: u64,
}

impl Take {
    pub fn words(&self, heap: &UBig) -> String {
        let Self { taken, part } = self;
        let rest = heap - taken - part;
        match (taken.is_zero(), part) {
            (true, _) => format!("split the heap of {heap} into {part} and {rest}"),
            (false, 0) => format!("take {taken} from the heap of {heap}"),
            (false, _) => {
                format!("take {taken} from the heap of {heap}, leaving {part} and {rest}")
            }
        }
    }
}

/// A number as the size of a heap.
pub fn heap_size(size: impl Into<Number>) -> Result<UBig> {
    size.into()
        .to_whole()
        .ok_or_else(|| Error::invalid("a heap's size must be an integer, 0 or more"))
}

/// The amounts from 1 to `most`, lazily.
pub fn amounts_up_to(most: &UBig) -> impl Iterator<Item = UBig> {
    std::iter::successors(Some(UBig::ONE), |taken| Some(taken + 1u8))
        .take_while(move |taken| taken <= most)
}

impl HeapRule {
    fn new(function: &'static str, parameter: Option<String>, takes: Option<Takes>) -> Self {
        Self(Arc::new(Definition { function, parameter, takes }))
    }

    /// The rule of an octal code. `digits` are those after the point, and `splits` says whether the
    /// digit before the point is 4.
    fn with_digits(
        function: &'static str,
        parameter: Option<String>,
        splits: bool,
        digits: &[u8],
    ) -> Self {
        let with_bit =
            |bit: u8| (1..).zip(digits).filter(move |(_, digit)| *digit & bit != 0).map(|it| it.0);
        let takes = Takes {
            leaving_none: with_bit(1).collect(),
            leaving_one: with_bit(2).collect(),
            leaving_two: splits.then_some(0).into_iter().chain(with_bit(4)).collect(),
            unequal: false,
        };
        Self::new(function, parameter, Some(takes))
    }

    /// Nim: take any number from one heap.
    pub fn nim() -> Self {
        Self::new("nim", None, None)
    }

    /// A subtraction game: take one of these amounts from one heap. It fails on an amount of 0.
    pub fn subtraction(amounts: impl IntoIterator<Item = u64>) -> Result<Self> {
        let mut amounts: Vec<u64> = amounts.into_iter().collect();
        amounts.sort_unstable();
        amounts.dedup();
        if amounts.first() == Some(&0) {
            return Err(Error::invalid("a move must take at least 1, or play would never end"));
        }
        let list = amounts.iter().map(u64::to_string).collect::<Vec<_>>().join(",");
        let takes =
            Takes { leaving_none: amounts.clone(), leaving_one: amounts, ..Takes::default() };
        Ok(Self::new("subtraction", Some(format!("[{list}]")), Some(takes)))
    }

    /// An octal game, by its code, such as `"0.77"`. The k-th digit after the point says what
    /// taking k counters may leave: 1 for nothing, plus 2 for one heap, plus 4 for two. A 4 before
    /// the point allows a split that takes nothing.
    pub fn octal(code: &str) -> Result<Self> {
        let Some((whole, digits)) =
            code.trim().split_once(['.', '·']).or((code.trim() == "4").then_some(("4", "")))
        else {
            return Err(Error::invalid("an octal code has a point, as in \"0.77\""));
        };
        if !["", "0", "4"].contains(&whole) {
            return Err(Error::invalid(
                "before its point, an octal code has 0 or 4: any other digit allows a move that changes nothing",
            ));
        }
        if let Some((index, letter)) = digits.char_indices().find(|(_, it)| !it.is_digit(8)) {
            let start = digits.as_ptr().addr() - code.as_ptr().addr() + index;
            let message = format!("{letter:?} is not an octal digit: those run from 0 to 7");
            return Err(Error::invalid(message).at(start..start + letter.len_utf8()));
        }
        let parameter = format!("\"{}.{digits}\"", if whole == "4" { 4 } else { 0 });
        let digits: Vec<u8> = digits.bytes().map(|digit| digit - b'0').collect();
        Ok(Self::with_digits("octal", Some(parameter), whole == "4", &digits))
    }

    /// Kayles, 0.77: knock down one pin of a row, or two neighbours.
    pub fn kayles() -> Self {
        Self::with_digits("kayles", None, false, &[7, 7])
    }

    /// Dawson's Kayles, 0.07: knock down two neighbouring pins.
    pub fn dawsons_kayles() -> Self {
        Self::with_digits("dawsons_kayles", None, false, &[0, 7])
    }

    /// Officers, 0.6: take one counter, and leave one or two heaps.
    pub fn officers() -> Self {
        Self::with_digits("officers", None, false, &[6])
    }

    /// Grundy's game: split a heap into two of different sizes.
    pub fn grundys_game() -> Self {
        Self::new(
            "grundys_game",
            None,
            Some(Takes { leaving_two: vec![0], unequal: true, ..Takes::default() }),
        )
    }

    /// Whether a move can leave two heaps in place of one.
    pub fn splits_heaps(&self) -> bool {
        self.takes().is_some_and(|takes| !takes.leaving_two.is_empty())
    }

    /// The amounts that a move may take. It is `None` for Nim, in which a move may take any amount.
    pub(crate) fn takes(&self) -> Option<&Takes> {
        self.0.takes.as_ref()
    }

    /// The expression that gives these heaps under this rule, such as `kayles(3, 5)`.
    pub(crate) fn call(&self, heaps: &[UBig]) -> String {
        let arguments = self.0.parameter.iter().cloned().chain(heaps.iter().map(UBig::to_string));
        format!("{}({})", self.0.function, arguments.collect::<Vec<_>>().join(", "))
    }

    /// Visits the moves in one heap. The splits that take `n` counters are skipped unless
    /// `wants_splits(n)` is true.
    pub(crate) fn visit_takes<E>(
        &self,
        heap: &UBig,
        wants_splits: impl Fn(u64) -> bool,
        mut visit: impl FnMut(Take) -> Result<(), E>,
    ) -> Result<(), E> {
        let Some(takes) = self.takes() else {
            return amounts_up_to(heap).try_for_each(|taken| visit(Take { taken, part: 0 }));
        };
        let less = takes.leaving_one.iter().take_while(|&&taken| UBig::from(taken) < *heap);
        let all = takes.leaving_none.iter().filter(|&&taken| UBig::from(taken) == *heap);
        less.chain(all).try_for_each(|&taken| visit(Take { taken: taken.into(), part: 0 }))?;
        for &taken in takes
            .leaving_two
            .iter()
            .filter(|&&taken| UBig::from(taken) < *heap && wants_splits(taken))
        {
            let parts = takes.largest_part(usize::try_from(heap - taken).unwrap_or(usize::MAX));
            (1..=parts as u64).try_for_each(|part| visit(Take { taken: taken.into(), part }))?;
        }
        Ok(())
    }
}

impl fmt::Display for HeapRule {
    /// The rule as the `hollyhock` command reads it, such as `kayles` or `octal("0.07")`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.call(&[]).trim_end_matches("()"))
    }
}

impl fmt::Debug for HeapRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
