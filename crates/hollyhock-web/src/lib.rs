//! The files of the web page, which are in the folder `page` and are embedded in the program.
//!
//! This crate is part of Hollyhock's implementation, and any release may change it.

use include_dir::{Dir, include_dir};

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/page");

/// The media type and the contents of the file at a path such as `/main.js`, if the page has one.
pub fn file(path: &str) -> Option<(&'static str, &'static [u8])> {
    let name = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    // Only these kinds are served, so a file that an editor leaves in the folder is not.
    let media_type = match name.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => return None,
    };
    Some((media_type, PAGE.get_file(name)?.contents()))
}

#[cfg(test)]
mod tests {
    use std::fs;

    #[test]
    fn the_types_of_the_page_are_those_of_the_engine() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/api.d.ts");
        let fresh = format!(
            "// Generated from hollyhock-api. `HOLLYHOCK_BLESS=1 cargo test -p hollyhock-web` writes it anew.\n\n{}",
            hollyhock_api::typescript()
        );
        if std::env::var_os("HOLLYHOCK_BLESS").is_some() {
            fs::write(path, &fresh).unwrap();
        }
        let stored = fs::read_to_string(path).unwrap();
        assert!(
            stored.lines().eq(fresh.lines()),
            "{path} is stale: set HOLLYHOCK_BLESS=1 to write it anew"
        );
    }
}
