//! CSV in which a name is never a formula.

/// A spreadsheet takes a cell that begins with one of these for a formula, in Chinese and Japanese also at full width.
const FORMULA_SIGNS: [char; 10] = ['=', '+', '-', '@', '＝', '＋', '－', '＠', '\t', '\r'];

/// Writes rows as CSV. A cell that would be a formula gets an apostrophe in front, which marks it as text.
pub fn write_csv<'a>(rows: impl IntoIterator<Item = &'a Vec<String>>) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    let as_text = |cell: &String| if cell.starts_with(FORMULA_SIGNS) { format!("'{cell}") } else { cell.clone() };
    for row in rows {
        writer.write_record(row.iter().map(as_text)).expect("memory can be written");
    }
    writer.into_inner().expect("memory can be written")
}

/// Removes the apostrophe that [`write_csv`] adds.
pub(crate) fn unescaped(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_SIGNS)).unwrap_or(cell)
}
