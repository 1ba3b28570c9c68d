//! The transposition table as a file, so that a long analysis can go on another day.

use std::io::{self, BufReader, BufWriter, ErrorKind, Read, Write};

use super::Engine;

/// The file begins with this. Then come the number of entries, and each one's key and data, as little-endian words.
const SIGNATURE: [u8; 8] = *b"WuziTT01";

fn read_word(input: &mut impl Read) -> io::Result<u64> {
    let mut bytes = [0; 8];
    input.read_exact(&mut bytes).map_err(|error| match error.kind() {
        ErrorKind::UnexpectedEof => io::Error::new(ErrorKind::InvalidData, "the file ends too soon for a Wuzi table"),
        _ => error,
    })?;
    Ok(u64::from_le_bytes(bytes))
}

impl Engine {
    /// Writes what earlier searches have found, at 16 bytes a position, and returns the number of positions.
    pub fn save_table(&self, output: impl Write) -> io::Result<u64> {
        let (mut output, count) = (BufWriter::new(output), self.table.packed_entries().count() as u64);
        output.write_all(&SIGNATURE)?;
        let entries = self.table.packed_entries().flat_map(|(key, data)| [key, data]);
        [count].into_iter().chain(entries).try_for_each(|word| output.write_all(&word.to_le_bytes()))?;
        output.flush().map(|()| count)
    }

    /// Adds what [`Engine::save_table`] wrote, from a table of any size, and returns the number of positions.
    ///
    /// Any other input is an error of the kind [`ErrorKind::InvalidData`]. If the fault is found after the first
    /// position, the table is cleared.
    pub fn load_table(&mut self, input: impl Read) -> io::Result<u64> {
        let mut input = BufReader::new(input);
        let require =
            |holds, otherwise| if holds { Ok(()) } else { Err(io::Error::new(ErrorKind::InvalidData, otherwise)) };
        require(read_word(&mut input)? == u64::from_le_bytes(SIGNATURE), "the file is not a Wuzi table")?;
        let count = read_word(&mut input)?;
        let loaded = (0..count).try_for_each(|_| {
            let (key, data) = (read_word(&mut input)?, read_word(&mut input)?);
            require(self.table.store_packed(key, data), "the table is damaged")
        });
        loaded.map(|()| count).inspect_err(|_| self.table.clear())
    }
}
