//! The error for a picture that would be too large.

use hollyhock::{Error, ErrorKind, Result};

/// Fails if there are more than `most` of something to draw.
pub(super) fn check_size(count: usize, most: usize, what: &str) -> Result<()> {
    if count > most {
        return Err(Error::new(
            ErrorKind::Size,
            format!("this is too large to draw: the limit is {most} {what}"),
        ));
    }
    Ok(())
}
