//! `YXHASHDUMP` and `YXHASHLOAD`: the transposition table to and from a file.

use std::fs::File;

use anyhow::{Context, Result};
use wuzi_engine::Engine;

use crate::output::{quote, send};

pub fn save(engine: &Engine, path: &str) -> Result<()> {
    let saved = File::create(path).and_then(|file| engine.save_table(file));
    send(&format!("MESSAGE Saved {} positions.", saved.with_context(|| format!("cannot write {}", quote(path)))?));
    Ok(())
}

pub fn load(engine: &mut Engine, path: &str) -> Result<()> {
    let loaded = File::open(path).and_then(|file| engine.load_table(file));
    send(&format!("MESSAGE Loaded {} positions.", loaded.with_context(|| format!("cannot read {}", quote(path)))?));
    Ok(())
}
