//! Yixin-Board's commands for an engine's database of positions. Wuzi keeps none.

/// Whether a command belongs to the database. Most are followed by a list of moves and `DONE`.
pub fn is_command(command: &str) -> bool {
    command.starts_with("YXDB")
        || command.starts_with("YX") && (command.contains("DATABASE") || command.ends_with("TODB"))
}

/// Whether a database command only asks. Yixin-Board sends one after every move, and takes silence for no entries.
pub fn is_query(command: &str) -> bool {
    command.starts_with("YXQUERY")
}
