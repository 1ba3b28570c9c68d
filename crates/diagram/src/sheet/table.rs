//! A table of text, such as a tournament's pairings.

use wuzi_text::Text;

use super::{BODY, MUTED, Paper, TITLE, pages::MARGIN, pages::Pages, write_pdf};
use crate::{DiagramError, markup::Pen};

const PADDING: f32 = 6.0;
/// Text is made this much smaller at most, before a wide table is split.
const SMALLEST_SCALE: f32 = 0.75;
/// A table that has room is enlarged up to this, to be read on a wall.
const LARGEST_SCALE: f32 = 1.3;
/// Each part of a split table repeats this many columns, which say whose row it is.
const KEY_COLUMNS: usize = 2;

/// A table to print.
#[derive(Clone, Copy, Debug)]
pub struct Table<'a> {
    /// The heading of the first page.
    pub title: &'a str,
    /// A line under the title.
    pub about: &'a str,
    /// The first row holds the headings, which every page repeats.
    pub rows: &'a [Vec<String>],
    /// The columns whose text begins at the left. The others are centred.
    pub name_columns: &'a [usize],
}

/// A PDF of a table. A wide one lies sideways, and one that is wider still is printed in parts.
pub fn table_pdf(table: Table, paper: Paper, text: &Text) -> Result<Vec<u8>, DiagramError> {
    write_pdf(lay_out(table, paper)?, table.title.into(), text)
}

fn lay_out(table: Table, paper: Paper) -> Result<Pages, DiagramError> {
    let ([short, long], mut upright) = (paper.points(), Pages::new(paper.points()));
    let mut width_of = |column: usize| {
        let cells = table.rows.iter().filter_map(|row| row.get(column));
        cells.map(|cell| upright.measurer.width(cell, Pen { weight: 700, ..BODY })).fold(0.0, f32::max) + 2.0 * PADDING
    };
    let widths: Vec<f32> = (0..table.rows.first().map_or(0, Vec::len)).map(&mut width_of).collect();
    let total: f32 = widths.iter().sum();
    let mut pages = if total * SMALLEST_SCALE <= upright.text_width() { upright } else { Pages::new([long, short]) };
    let scale = (pages.text_width() / total).clamp(SMALLEST_SCALE, LARGEST_SCALE);
    pages.paragraph(0.0, TITLE, table.title)?;
    pages.paragraph(0.0, MUTED, table.about)?;
    pages.y += 12.0;

    let keys: Vec<usize> = (0..KEY_COLUMNS.min(widths.len())).collect();
    let mut parts = vec![keys.clone()];
    for column in keys.len()..widths.len() {
        let needed = |part: &Vec<usize>| part.iter().chain([&column]).map(|&it| scale * widths[it]).sum::<f32>();
        match parts.last_mut().filter(|part| needed(part) <= pages.text_width() + 0.5 || **part == keys) {
            Some(part) => part.push(column),
            None => parts.push([&keys[..], &[column]].concat()),
        }
    }
    for part in parts {
        let spare =
            (pages.text_width() - part.iter().map(|&it| scale * widths[it]).sum::<f32>()).max(0.0) / part.len() as f32;
        let columns: Vec<(usize, f32)> =
            part.into_iter().map(|column| (column, scale * widths[column] + spare)).collect();
        print_rows(&mut pages, table, &columns, BODY.size * scale)?;
        pages.start_page()?;
    }
    Ok(pages)
}

/// Prints these columns, each at its width.
fn print_rows(pages: &mut Pages, table: Table, columns: &[(usize, f32)], size: f32) -> Result<(), DiagramError> {
    let Some((headings, rows)) = table.rows.split_first() else { return Ok(()) };
    let print = |pages: &mut Pages, row: &[String], weight| {
        let (mut left, pen) = (MARGIN, Pen { size, weight, ..BODY });
        pages.y += 0.35 * size;
        for &(column, width) in columns {
            let (x, anchor) = if table.name_columns.contains(&column) {
                (left + PADDING, "start")
            } else {
                (left + width / 2.0, "middle")
            };
            if let Some(cell) = row.get(column).filter(|cell| !cell.is_empty()) {
                pages.put(x, pen.anchored(anchor), cell);
            }
            left += width;
        }
        pages.y += 1.55 * size;
        pages.rule();
    };
    print(pages, headings, 700);
    for row in rows {
        pages.make_room(1.9 * size)?;
        if pages.y == MARGIN {
            print(pages, headings, 700);
        }
        print(pages, row, 400);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pages(rows: usize, columns: usize) -> (f32, Vec<String>) {
        let row = |row| (0..columns).map(|column| format!("<{row}.{column}>")).collect();
        let rows: Vec<Vec<String>> = (0..rows).map(row).collect();
        let pages = lay_out(Table { title: "Cup", about: "", rows: &rows, name_columns: &[1] }, Paper::A4).unwrap();
        (pages.width, pages.finish())
    }

    #[test]
    fn every_cell_is_printed_once_under_its_heading() {
        for (rows, columns, is_sideways, count) in [(9, 4, false, 1), (60, 4, false, 3), (9, 30, true, 2)] {
            let (width, pages) = pages(rows, columns);
            assert_eq!((width > 800.0, pages.len()), (is_sideways, count));
            for (row, column) in (1..rows).flat_map(|row| (KEY_COLUMNS..columns).map(move |column| (row, column))) {
                let has = |page: &&String, row: usize, column: usize| page.contains(&format!("&lt;{row}.{column}&gt;"));
                let found: Vec<&String> = pages.iter().filter(|page| has(page, row, column)).collect();
                assert!(found.len() == 1 && has(&found[0], 0, column) && has(&found[0], row, 1), "{row}.{column}");
            }
        }
    }
}
