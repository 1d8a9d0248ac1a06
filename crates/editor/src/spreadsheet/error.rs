//! Why a text gives no contracts.

use kamionem::Edition;
use kamionem_words::{Language, t};

use crate::table::Column;

/// The longest text that is read, in bytes.
pub const MAX_SIZE: usize = 1 << 20;
/// As many contracts as an edition may have.
pub const MAX_ROWS: usize = Edition::MAX_CONTRACTS;

/// Why a text is not read at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportError {
    /// It is a file with nothing in it.
    Empty,
    /// It is longer than [`MAX_SIZE`].
    TooLarge,
    /// It has more contracts than [`MAX_ROWS`].
    TooManyRows,
    /// It is a workbook or some other file that is no text.
    NotText,
    /// It is in neither UTF-8 nor UTF-16, or has lost letters for that reason.
    WrongEncoding,
    /// It has no row with two cities, the crates and the pay.
    NoContracts,
    /// Its header does not name this column.
    NoColumn(Column),
    /// Its header names this column more than once.
    ColumnTwice(Column),
}

impl ImportError {
    /// The cause, and what to do.
    pub fn words(self, language: Language) -> String {
        match self {
            Self::Empty => t!(language, "sheet-empty"),
            Self::TooLarge => t!(language, "problem-too-large", megabytes = MAX_SIZE >> 20),
            Self::TooManyRows => t!(language, "sheet-too-many-rows", limit = MAX_ROWS),
            Self::NotText => t!(language, "sheet-not-text"),
            Self::WrongEncoding => t!(language, "sheet-wrong-encoding"),
            Self::NoContracts => t!(language, "sheet-no-contracts"),
            Self::NoColumn(it) => t!(language, "sheet-no-column", column = it.name(language)),
            Self::ColumnTwice(it) => t!(language, "sheet-column-twice", column = it.name(language)),
        }
    }
}
