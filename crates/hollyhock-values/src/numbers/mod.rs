//! Exact dyadic numbers, their sign expansions, and nim multiplication.

mod group_operators;
mod nim_product;
mod number;
mod signs;

pub(crate) use group_operators::group_operators;
pub use nim_product::nim_product;
pub use number::{MOST_BITS, Number, too_many_digits};
