//! A game graph as a JSON object from each position to the list of its moves. It is read as a
//! stream, since a tree of the whole file would take many times its size.

use std::fmt;

use hollyhock::{Error, Result};
use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::names::Builder;
use crate::span::span_of;

/// The text from its opening brace on, if only comments come before that.
pub(super) fn start(text: &str) -> Option<&str> {
    let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
    let first = lines
        .filter(|line| !line.is_empty())
        .find(|line| !line.starts_with('#') && !line.starts_with("//"))?;
    first.starts_with('{').then(|| &text[span_of(first, text).start..])
}

/// Reads `json`, which is the end of `text`.
pub(super) fn read(text: &str, json: &str, builder: &mut Builder) -> Result<()> {
    let mut reader = serde_json::Deserializer::from_str(json);
    reader.deserialize_map(Positions(builder)).and_then(|()| reader.end()).map_err(|error| {
        let line = json.split('\n').nth(error.line().saturating_sub(1)).unwrap_or(json);
        let start =
            span_of(line, text).start + line.floor_char_boundary(error.column().saturating_sub(1));
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(message.as_str(), |it| it.0);
        Error::invalid(format!("this JSON is no game graph: {cause}"))
            .at(start..text.ceil_char_boundary(start + 1))
    })
}

struct Positions<'a>(&'a mut Builder);

impl<'de> Visitor<'de> for Positions<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object from each position to the list of its moves")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some(source) = map.next_key_seed(Name(self.0))? {
            map.next_value_seed(Moves(self.0, source))?;
        }
        Ok(())
    }
}

struct Moves<'a>(&'a mut Builder, u32);

impl<'de> DeserializeSeed<'de> for Moves<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<(), D::Error> {
        reader.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Moves<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of positions")
    }

    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        while let Some(target) = list.next_element_seed(Name(self.0))? {
            self.0.moves.push((self.1, target));
        }
        Ok(())
    }
}

struct Name<'a>(&'a mut Builder);

impl<'de> DeserializeSeed<'de> for Name<'_> {
    type Value = u32;

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<u32, D::Error> {
        reader.deserialize_any(self)
    }
}

impl Visitor<'_> for Name<'_> {
    type Value = u32;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a position's name, as a string or an integer")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<u32, E> {
        Ok(self.0.position(name))
    }

    fn visit_i64<E: de::Error>(self, name: i64) -> Result<u32, E> {
        self.visit_str(&name.to_string())
    }

    fn visit_u64<E: de::Error>(self, name: u64) -> Result<u32, E> {
        self.visit_str(&name.to_string())
    }
}
