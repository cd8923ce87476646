//! Nim multiplication, under which the nimbers are a field.

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use crate::{Error, Number, Result};

/// The most bits that a factor may have. There is a limit because the time that a product takes
/// grows with the square of this length.
const MOST_BITS: usize = 1024;

/// The `n` for which `*a` times `*b` is `*n`.
pub fn nim_product(a: &Number, b: &Number) -> Result<Number> {
    let Some((a, b)) = a.to_whole().zip(b.to_whole()) else {
        return Err(Error::invalid("a heap's size must be an integer, 0 or more"));
    };
    if a.bit_len().max(b.bit_len()) > MOST_BITS {
        return Err(Error::size("the factors of a nim product pass the limit of 2^1024"));
    }
    Ok(Number::dyadic(product(&a, &b), 0))
}

/// Multiplies by splitting each factor into a high and a low half at a Fermat power F = 2^(2^k). By
/// Conway's rules, F multiplies smaller numbers in the ordinary way, and F times F is 3F/2.
fn product(a: &UBig, b: &UBig) -> UBig {
    if a.bit_len().min(b.bit_len()) < 2 {
        return a * b;
    }
    let half = a.bit_len().max(b.bit_len()).next_power_of_two() / 2;
    let [(a_low, a_high), (b_low, b_high)] = [a, b].map(|factor| factor.clone().split_bits(half));
    let (low, high) = (product(&a_low, &b_low), product(&a_high, &b_high));
    let middle = product(&(a_low ^ a_high), &(b_low ^ b_high)) ^ &low;
    middle << half ^ low ^ product(&high, &(UBig::ONE << (half - 1)))
}
