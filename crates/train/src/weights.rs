//! Where a run gets its weights from.

use std::{
    convert::Infallible,
    fs,
    path::{Path, PathBuf},
    str::FromStr,
    sync::Arc,
};

use anyhow::{Context, Result, ensure};
use bytemuck::zeroed_box;
use wuzi_engine::internals::{
    Model, Shape, Weights,
    tables::{PatternWeights, Tables, VALUE_FRACTION, combination},
};
use wuzi_rules::Rule;

use crate::{fit::all_combinations, write_file};

#[derive(Clone, Debug)]
pub enum WeightSource {
    BuiltIn,
    /// Rough guesses, for the first round of self-play.
    Untrained,
    Folder(PathBuf),
}

impl FromStr for WeightSource {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<WeightSource, Infallible> {
        Ok(match text {
            "built-in" => WeightSource::BuiltIn,
            "untrained" => WeightSource::Untrained,
            folder => WeightSource::Folder(folder.into()),
        })
    }
}

fn file_of(folder: &Path, rule: Rule) -> PathBuf {
    folder.join(format!("{}.bin", rule.name()))
}

pub fn save(folder: &Path, model: &Model) -> Result<()> {
    write_file(&file_of(folder, model.rule), &model.to_bytes())
}

impl WeightSource {
    pub fn load_all(&self) -> Result<Vec<Arc<Model>>> {
        Rule::ALL.iter().map(|&rule| self.load(rule)).collect()
    }

    pub fn load(&self, rule: Rule) -> Result<Arc<Model>> {
        match self {
            WeightSource::BuiltIn => Ok(Model::built_in(rule)),
            WeightSource::Untrained => Ok(Arc::new(Model { rule, weights: Weights::Tables(guessed_tables()) })),
            WeightSource::Folder(folder) => {
                let file = file_of(folder, rule);
                let read = || anyhow::Ok(Model::from_bytes(&fs::read(&file)?)?);
                let model = read().with_context(|| format!("cannot read {}", file.display()))?;
                ensure!(model.rule == rule, "{} holds weights for {}", file.display(), model.rule.name());
                Ok(Arc::new(model))
            }
        }
    }
}

/// Longer and freer rows count for more, and rows that cross count extra.
fn guessed_tables() -> Box<Tables> {
    let strength = |shape: Shape| match shape {
        Shape::Five | Shape::OpenFour => 12,
        _ if shape == Shape::Four || shape.is_open_three() => 6,
        _ if shape.is_closed_three() || shape.is_open_two() => 3,
        _ => i16::from(shape.is_closed_two()),
    };
    let mut tables = zeroed_box::<Tables>();
    for shapes in all_combinations() {
        let sum: i16 = shapes.map(strength).iter().sum();
        let value = (i32::from(sum * sum) * VALUE_FRACTION / 5) as i16;
        for side in &mut tables.sides {
            side.ours[combination(shapes)] = PatternWeights { value, rating: 28 * sum };
            side.theirs[combination(shapes)] = PatternWeights { value: -value * 3 / 4, rating: 22 * sum };
        }
    }
    tables
}
