//! Cells of the CSV that we write.

use hollyhock_formats::{Format, escaped};

#[test]
fn a_cell_that_a_spreadsheet_would_change_gets_an_apostrophe() {
    let cells = "1-2;Mar 3;3 Mar;3-mar-26;SEPT2;March 3, 2026;2026-01-02;2026-01-02T10:00;1.2.2026;1/2;\
        1 1/2;1:30;5 PM;5 p;007;00;-0;-07;1e3;1E-3;1.5e3;1.10;1.;.5;1,000;1,5;50%;$5;5 €;(5);(1,200); 7;\
        1.234567890123456;=A1; =A1;+1;-x;@a;#N/A;#REF!";
    for cell in cells.split(';') {
        assert_eq!(escaped(cell, Format::Csv), format!("'{cell}"));
    }
}

#[test]
fn other_cells_stay_as_they_are() {
    let cells = ";0;-3;56.25;0.5;12345678901234567890;*2;{1|0};1/2*;a1;e4;p2;2a;March;Mark 3;1, 2;(1,2);\
        (1, 200);0 to 6;####;true";
    for cell in cells.split(';') {
        assert_eq!(escaped(cell, Format::Csv), cell);
    }
}
