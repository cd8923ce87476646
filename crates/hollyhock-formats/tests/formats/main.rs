//! Reading and writing files.

mod csv;
mod graphs;
mod text;
