//! Coloured characters in rows and columns, for drawing in a terminal.

use hollyhock::Player;
use hollyhock_search::picture::Owner;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tone {
    Plain,
    Dim,
    Of(Owner),
}

/// Rows of cells. A wide character takes two cells, of which the second holds `None`.
#[derive(Clone, Default)]
pub(super) struct Canvas(Vec<Vec<(Option<char>, Tone)>>);

impl Canvas {
    pub fn of(text: &str) -> Self {
        let mut canvas = Self::default();
        canvas.put(0, 0, text, Tone::Plain);
        canvas
    }

    pub fn height(&self) -> usize {
        self.0.len()
    }

    pub fn width(&self) -> usize {
        self.0.iter().map(Vec::len).max().unwrap_or(0)
    }

    fn set(&mut self, row: usize, column: usize, cell: (Option<char>, Tone)) {
        self.0.resize(self.0.len().max(row + 1), Vec::new());
        let line = &mut self.0[row];
        line.resize(line.len().max(column + 1), (Some(' '), Tone::Plain));
        line[column] = cell;
    }

    pub fn put(&mut self, row: usize, mut column: usize, text: &str, tone: Tone) {
        for letter in text.chars() {
            for part in 0..letter.width().unwrap_or(0) {
                self.set(row, column, ((part == 0).then_some(letter), tone));
                column += 1;
            }
        }
    }

    pub fn put_centred(&mut self, row: usize, column: usize, text: &str, tone: Tone) {
        self.put(row, column.saturating_sub(text.width() / 2), text, tone);
    }

    pub fn insert(&mut self, row: usize, column: usize, other: &Self) {
        for (down, line) in other.0.iter().enumerate() {
            line.iter()
                .enumerate()
                .for_each(|(across, &cell)| self.set(row + down, column + across, cell));
        }
    }

    /// A line between two cells, in the characters that best follow its slope.
    pub fn line(&mut self, from: [usize; 2], to: [usize; 2], tone: Tone) {
        let [down, across] = [0, 1].map(|axis| to[axis] as f64 - from[axis] as f64);
        let (sign, steps) = match across / down {
            _ if across.abs() > 5.0 * down.abs() => ("-", across.abs()),
            slope if slope.abs() < 0.6 => ("|", down.abs()),
            slope => (if slope > 0.0 { "\\" } else { "/" }, down.abs()),
        };
        for share in (1..steps as usize).map(|step| step as f64 / steps) {
            self.put(
                (from[0] as f64 + down * share).round() as usize,
                (from[1] as f64 + across * share).round() as usize,
                sign,
                tone,
            );
        }
    }

    pub fn render(&self, coloured: bool) -> String {
        let code = |tone| match tone {
            _ if !coloured => "",
            Tone::Plain => "\x1b[0m",
            Tone::Dim => "\x1b[0;2m",
            Tone::Of(Some(Player::Left)) => "\x1b[0;1;94m",
            Tone::Of(Some(Player::Right)) => "\x1b[0;1;31m",
            Tone::Of(None) => "\x1b[0;1;32m",
        };
        let line = |cells: &Vec<(Option<char>, Tone)>| {
            let runs = cells.chunk_by(|a, b| a.1 == b.1).map(|run| {
                code(run[0].1).to_owned()
                    + &run.iter().filter_map(|cell| cell.0).collect::<String>()
            });
            runs.collect::<String>().trim_end().to_owned() + code(Tone::Plain)
        };
        self.0.iter().map(line).collect::<Vec<_>>().join("\n")
    }
}
