//! How exercises and books are set on paper.

use serde::Serialize;

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
}

/// How many exercises share a sheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, clap::ValueEnum)]
pub(crate) enum PerSheet {
    #[serde(rename = "4")]
    #[value(name = "4")]
    Four = 4,
    #[default]
    #[serde(rename = "6")]
    #[value(name = "6")]
    Six = 6,
}

/// What `css/sheets.css` is told.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Sheet {
    pub(crate) per_sheet: PerSheet,
    /// With none, the boards are fitted to whatever paper the printer has.
    pub(crate) paper: Option<Paper>,
}
