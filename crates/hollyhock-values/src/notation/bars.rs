//! Slash notation: in `{3||2|1}` the longest bar is the main one.

use std::ops::Range;

use crate::{Error, Result, stack};

/// Builds a game from what stood within one pair of braces. `lists` are the lists of options, and
/// `bars` has the length and span of the bar between each two of them; there must be at least one
/// bar. `game` makes a game from Left's options and Right's.
pub fn nest_bars<T>(
    mut lists: Vec<Vec<T>>,
    bars: &[(usize, Range<usize>)],
    game: &mut impl FnMut(Vec<T>, Vec<T>) -> T,
) -> Result<T> {
    let longest = bars.iter().map(|bar| bar.0).max();
    let mut mains = (0..bars.len()).filter(|&index| Some(bars[index].0) == longest);
    let main = mains.next().ok_or_else(|| Error::invalid("a game needs a bar"))?;
    if let Some(rival) = mains.next() {
        return Err(Error::invalid(
            "two bars of equal length: which is the main one? \
             Make the main one longer, as in {3||2|1}, or add braces, as in {3|{2|1}}",
        )
        .at(bars[main].1.start..bars[rival].1.end));
    }
    let right = lists.split_off(main + 1);
    let mut side = |lists: Vec<Vec<T>>, bars: &[(usize, Range<usize>)]| match bars {
        [] => Ok(lists.into_iter().flatten().collect()),
        _ => stack::deeper(|| nest_bars(lists, bars, game)).map(|only| vec![only]),
    };
    let (left, right) = (side(lists, &bars[..main])?, side(right, &bars[main + 1..])?);
    Ok(game(left, right))
}
