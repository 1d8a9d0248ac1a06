//! Contracts from a spreadsheet's text, and back.

mod header;

use csv::{ReaderBuilder, WriterBuilder};
use kamionem::draft::{Contract, Draft};

use self::header::{Layout, Title};
use crate::Column;
use crate::names::{Tongue, fold};

/// The longest text that is read, in bytes.
pub const MAX_SIZE: usize = 1 << 20;
/// As many contracts as an edition may have.
pub const MAX_ROWS: usize = 200;

/// What pasted cells, Czech Excel and other programs put between two cells.
const DELIMITERS: [u8; 4] = *b"\t;,|";
const SUMS: [&str; 5] = ["celkem", "soucet", "suma", "total", "sum"];

/// What a spreadsheet held.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// A cell that makes no sense is kept as it is, and shows as a fault in its row.
    pub contracts: Vec<Contract>,
    /// The rows that are no contract, such as a title or a sum.
    pub skipped: Vec<String>,
    /// The titles of the columns that mean nothing here.
    pub ignored: Vec<String>,
}

/// Why a text is not read at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It is longer than [`MAX_SIZE`].
    TooLarge,
    /// It has more contracts than [`MAX_ROWS`].
    TooManyRows,
    /// It is a workbook or some other file that is no text.
    NotText,
    /// Some of its letters were lost, as it was decoded in another encoding than its own.
    WrongEncoding,
    /// It has no row with two cities, the crates and the pay.
    NoContracts,
    /// Its header names this column not at all, or more than once.
    Unclear(Column),
}

/// Reads rows of contracts, by their header if they have one and otherwise in the order of [`Column::ALL`].
///
/// # Errors
/// If the text as a whole is no such table.
pub fn read(draft: &Draft, text: &str) -> Result<Table, Refusal> {
    if text.len() > MAX_SIZE {
        return Err(Refusal::TooLarge);
    }
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    if text.contains('\0') {
        return Err(Refusal::NotText);
    }
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return Err(Refusal::WrongEncoding);
    }
    let readings = DELIMITERS.map(|delimiter| cells(text, delimiter));
    let (rows, layout) = Layout::find(&readings)?;

    let (mut contracts, mut skipped) = (Vec::new(), Vec::new());
    for (number, cells) in rows.iter().enumerate() {
        if layout.is_header(cells) {
            continue;
        }
        if number < layout.first_row || !is_contract(&layout, cells) {
            skipped.push(cells.join(" ").trim().to_owned());
        } else if contracts.len() < MAX_ROWS {
            contracts.push(contract(draft, &layout, cells));
        } else {
            return Err(Refusal::TooManyRows);
        }
    }
    let ignored = layout.ignored;
    let table = Table {
        contracts,
        skipped,
        ignored,
    };
    (!table.contracts.is_empty())
        .then_some(table)
        .ok_or(Refusal::NoContracts)
}

/// The rows that are not blank.
fn cells(text: &str, delimiter: u8) -> Vec<Vec<String>> {
    let reader = (ReaderBuilder::new().delimiter(delimiter))
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let rows = reader.into_records().flatten();
    rows.map(|row| {
        row.iter()
            .map(|cell| unguarded(cell.trim()).to_owned())
            .collect()
    })
    .filter(|cells: &Vec<String>| cells.iter().any(|cell| !cell.is_empty()))
    .collect()
}

fn is_contract(layout: &Layout, cells: &[String]) -> bool {
    let mut filled = cells.iter().filter(|cell| !cell.is_empty());
    let is_sum = filled
        .next()
        .is_some_and(|first| SUMS.contains(&&*fold(first)));
    let has_city = (layout.titled(cells))
        .any(|(title, cell)| matches!(title, Title::Of(Column::End(_))) && !cell.is_empty());
    has_city && !is_sum && filled.next().is_some()
}

fn contract(draft: &Draft, layout: &Layout, cells: &[String]) -> Contract {
    let mut row = Contract::default();
    let filled = || layout.titled(cells).filter(|(_, cell)| !cell.is_empty());
    let has_prices = filled().any(|(title, _)| matches!(title, Title::Of(Column::Price(_))));
    for (title, cell) in filled() {
        match title {
            // A ladder with a gap must show as one, and not be mended by a guess.
            Title::Of(Column::Pays) if has_prices => cell.clone_into(&mut row.pays),
            Title::Of(column) => column.write(draft, &mut row, cell.to_owned()),
            Title::GoodsIn(_) if row.goods.is_blank() => {
                Column::Goods.write(draft, &mut row, cell.to_owned());
            }
            Title::GoodsIn(tongue) => row.goods = tongue.reworded(&row.goods, cell.to_owned()),
        }
    }
    // Half a city's name is completed only under the eyes of whoever types it.
    for column in Column::ALL
        .into_iter()
        .filter(|column| !matches!(column, Column::End(_)))
    {
        column.settle(draft, &mut row);
    }
    row
}

/// The draft's contracts as Czech Excel opens them: in UTF-8 with its mark, between semicolons.
pub fn write(draft: &Draft, tongue: Tongue) -> String {
    let mut writer = WriterBuilder::new().delimiter(b';').from_writer(Vec::new());
    let record = |row: &Contract| {
        let cell = |column: Column| match (column, column.text(draft, row, tongue)) {
            (Column::Cargo | Column::Pays | Column::Price(_), text)
                if text.parse::<i64>().is_ok() =>
            {
                text.to_owned()
            }
            (_, text) => guarded(text),
        };
        let cells = Column::ALL.map(cell).into_iter();
        cells
            .chain([guarded(tongue.other().of(&row.goods))])
            .collect()
    };
    for cells in [header::written(tongue)]
        .into_iter()
        .chain(draft.contracts.iter().map(record))
    {
        writer
            .write_record(cells)
            .expect("a vector takes any bytes");
    }
    let bytes = writer.into_inner().unwrap_or_default();
    format!("\u{feff}{}", String::from_utf8_lossy(&bytes))
}

/// A spreadsheet takes only what starts with a letter for text. The rest may become a formula, a date or a number.
fn needs_guard(text: &str) -> bool {
    text.starts_with(|first: char| !first.is_alphabetic())
}

fn guarded(text: &str) -> String {
    let text = text.trim();
    let guard = if needs_guard(text) { "'" } else { "" };
    format!("{guard}{text}")
}

fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'')
        .filter(|rest| needs_guard(rest))
        .unwrap_or(cell)
}
