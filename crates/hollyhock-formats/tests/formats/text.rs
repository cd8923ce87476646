//! Bytes as text.

use std::io::{self, Read};

use hollyhock_formats::{TextReader, decoded};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// A pipe that gives at most so many bytes at a time.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(self.1);
        self.0.read(&mut buffer[..length])
    }
}

fn lines(source: impl Read) -> Vec<String> {
    let mut reader = TextReader::new(source);
    std::iter::from_fn(|| reader.next_line(usize::MAX).unwrap()).collect()
}

#[test]
fn a_stray_byte_spoils_no_other_character() {
    let bytes = ["Zoë → Björn".as_bytes(), b"\x92", "s café".as_bytes()].concat();
    assert_eq!(decoded(&bytes), "Zoë → Björn’s café");
    assert_eq!(decoded(&[b"\xef\xbb\xbf", &bytes[..]].concat()), "Zoë → Björn’s café");
}

#[test]
fn windows_1252_is_read_however_short() {
    assert_eq!(decoded(b"\xb11"), "±1");
    assert_eq!(decoded(b"\xe9"), "é");
    assert_eq!(decoded(b"\xff"), "ÿ");
    assert_eq!(decoded(b"\xef\xbb"), "ï»");
    assert_eq!(decoded(b"\x93BR\x94 \xd1 \x80 2\xbd"), "“BR” Ñ € 2½");
}

#[test]
fn a_limit_is_on_the_line_or_on_the_whole() {
    let reader = || TextReader::new(&b"abc\nde"[..]);
    assert_eq!(reader().next_line(3).unwrap().unwrap(), "abc");
    assert_eq!(reader().next_line(2).unwrap_err().kind(), io::ErrorKind::FileTooLarge);
    assert_eq!(reader().rest(6).unwrap(), "abc\nde");
    assert_eq!(reader().rest(5).unwrap_err().kind(), io::ErrorKind::FileTooLarge);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(1000)
    })]

    #[test]
    fn every_encoding_gives_the_same_lines_in_pieces_of_any_size(
        text in "[aé→𝔾\r\n]{0,12}",
        size in 1usize..9,
    ) {
        let unified = text.replace("\r\n", "\n").replace('\r', "\n");
        let marked = format!("\u{feff}{text}");
        let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
        let saved: [Vec<u8>; 4] =
            [text.into(), marked.clone().into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
        for bytes in saved {
            prop_assert_eq!(lines(Trickle(&bytes, size)), unified.lines().collect::<Vec<_>>());
            prop_assert_eq!(&decoded(&bytes), &unified);
        }
    }

    #[test]
    fn each_byte_outside_utf8_stands_for_its_own_character(
        bytes in prop::collection::vec(
            prop::sample::select(&b"a\xa9\xbb\xbf\xc3\xe2\xed\xef\xf0\xff"[..]), 0..8),
        size in 1usize..5,
    ) {
        // From 0xa0 on, Windows-1252 has Unicode's numbers.
        let chunks = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&bytes).utf8_chunks();
        let expected: String = chunks
            .flat_map(|it| it.valid().chars().chain(it.invalid().iter().map(|&it| char::from(it))))
            .collect();
        prop_assert_eq!(lines(Trickle(&bytes, size)).concat(), expected);
    }
}
