//! The result of a census, as users see it.

use hollyhock_formats::{Format, escaped};
use serde::{Deserialize, Serialize};

/// The totals of a finished census. The last line of its file holds them.
#[derive(Serialize, Deserialize)]
pub struct Summary {
    pub(crate) positions: u64,
    pub(crate) distinct_values: u64,
    pub(crate) hottest: Option<HottestPosition>,
    pub(crate) rows: u64,
    /// How many lines of input were no positions.
    pub bad_lines: u64,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct HottestPosition {
    pub position: String,
    pub temperature: String,
}

impl Summary {
    /// The summary in a format, without a final new line.
    pub fn render(&self, format: Format) -> String {
        let mut lines = vec![
            format!("Positions: {}", self.positions),
            format!("Distinct values: {}", self.distinct_values),
            format!("Rows: {}", self.rows),
        ];
        if let Some(HottestPosition { position, temperature }) = &self.hottest {
            lines.push(format!("Hottest: {position}, at temperature {temperature}"));
        }
        if self.bad_lines > 0 {
            lines.push(format!("Bad lines, left out: {}", self.bad_lines));
        }
        match format {
            Format::Json => serde_json::to_string(self).expect("a summary has no maps"),
            Format::Latex => {
                lines.iter().map(|line| escaped(line, format)).collect::<Vec<_>>().join("\n\n")
            }
            _ => lines.join("\n"),
        }
    }
}
