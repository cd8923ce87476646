//! Exact rationals, to and from the way that people write them.

use dashu_int::ops::UnsignedAbs;
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

/// Longer text is no guess, and would only make the arithmetic slow.
const MOST_CHARACTERS: usize = 200;

fn digits(text: &str) -> Option<UBig> {
    text.bytes().all(|it| it.is_ascii_digit()).then(|| format!("0{text}").parse().ok())?
}

/// Reads `12`, `12.5`, `12,5`, `1.25E+1`, `25/2` or `12 1/2`, with a sign.
pub(super) fn read(text: &str) -> Option<RBig> {
    let text = Some(text.trim()).filter(|it| it.len() <= MOST_CHARACTERS)?;
    // Keyboards for Chinese and Japanese give full-width copies of the ASCII characters.
    let narrow = |it: char| match it {
        '！'..='～' => char::from((u32::from(it) - 0xfee0) as u8),
        _ => it,
    };
    let text = &text.chars().map(narrow).collect::<String>();
    match text.strip_prefix(['-', '−']) {
        Some(size) => unsigned(size).map(|size| -size),
        None => unsigned(text.strip_prefix('+').unwrap_or(text)),
    }
}

fn unsigned(text: &str) -> Option<RBig> {
    if let Some((top, bottom)) = text.split_once('/') {
        let (whole, top) = top.trim().rsplit_once(' ').unwrap_or(("", top.trim()));
        let bottom = digits(bottom.trim()).filter(|it| !it.is_zero() && !top.is_empty())?;
        return Some(RBig::from_parts(digits(top)?.into(), bottom) + digits(whole)?);
    }
    let (number, power) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, places) = number.split_once(['.', ',']).unwrap_or((number, ""));
    let all = Some(format!("{whole}{places}")).filter(|it| !it.is_empty())?;
    let power = isize::from(power.parse::<i8>().ok()?) - places.len() as isize;
    let scale = UBig::from(10u8).pow(power.unsigned_abs());
    Some(if power < 0 {
        RBig::from_parts(digits(&all)?.into(), scale)
    } else {
        (digits(&all)? * scale).into()
    })
}

/// A number to at most four decimal places, and whether that is exact.
pub(crate) fn decimal(number: &RBig) -> (String, bool) {
    let scaled = number * RBig::from(10_000);
    let rounded = scaled.round();
    let size = (&rounded).unsigned_abs();
    let text = format!(
        "{}{}.{:04}",
        if rounded < IBig::ZERO { "-" } else { "" },
        &size / 10_000u32,
        &size % 10_000u32
    );
    (text.trim_end_matches('0').trim_end_matches('.').to_owned(), scaled.is_int())
}
