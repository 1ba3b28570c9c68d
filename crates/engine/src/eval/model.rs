//! Weight files.
//!
//! A file is `WUZI`, a format version, the kind of model, the rule's Gomocup
//! code, a zero, and then the model's fields in order as little-endian 16-bit
//! numbers, without the zeros at their end.

use std::sync::{Arc, OnceLock};

use bytemuck::{Pod, bytes_of, cast_slice, cast_slice_mut, zeroed_box};
use wuzi_rules::Rule;

use super::{network::Network, tables::Tables};

const MAGIC: &[u8; 4] = b"WUZI";
const VERSION: u8 = 2;
const TABLES: u8 = b'T';
const NETWORK: u8 = b'N';

/// Learned weights for one rule.
pub struct Model {
    /// The rule that the weights were trained for.
    pub rule: Rule,
    /// The weights themselves.
    pub weights: Weights,
}

/// The weights of either kind of model.
pub enum Weights {
    /// The linear pattern tables.
    Tables(Box<Tables>),
    /// The pattern network, which the built-in models use.
    Network(Box<Network>),
}

/// Why a weight file could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ModelError {
    /// The file does not begin with `WUZI`.
    #[error("not a Wuzi weight file")]
    NotWeights,
    /// The file has this other format version.
    #[error("weight format {0} is not the format {VERSION} that this program reads")]
    Version(u8),
    /// The header is invalid, or the numbers do not fit the model.
    #[error("the weight file is damaged")]
    Damaged,
}

impl Model {
    /// The weights that ship inside the program.
    pub fn built_in(rule: Rule) -> Arc<Model> {
        static BY_RULE: [OnceLock<Arc<Model>>; Rule::ALL.len()] = [const { OnceLock::new() }; Rule::ALL.len()];
        let bytes: &[u8] = match rule {
            Rule::Standard => include_bytes!("../../weights/standard.bin"),
            Rule::Renju => include_bytes!("../../weights/renju.bin"),
            _ => include_bytes!("../../weights/freestyle.bin"),
        };
        let read = || Arc::new(Model::from_bytes(bytes).expect("the built-in weights are valid"));
        BY_RULE[rule as usize].get_or_init(read).clone()
    }

    /// Parses a weight file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Model, ModelError> {
        let rest = bytes.strip_prefix(MAGIC).ok_or(ModelError::NotWeights)?;
        let (&[version, kind, rule, _], numbers) = rest.split_first_chunk().ok_or(ModelError::Damaged)?;
        if version != VERSION {
            return Err(ModelError::Version(version));
        }
        let weights = match kind {
            TABLES => Weights::Tables(read_numbers(numbers)?),
            NETWORK => Weights::Network(read_numbers(numbers)?),
            _ => return Err(ModelError::Damaged),
        };
        Ok(Model { rule: Rule::from_gomocup_code(rule).ok_or(ModelError::Damaged)?, weights })
    }

    /// Serialises the model as a weight file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (kind, fields) = match &self.weights {
            Weights::Tables(tables) => (TABLES, bytes_of(&**tables)),
            Weights::Network(network) => (NETWORK, bytes_of(&**network)),
        };
        let numbers: &[i16] = cast_slice(fields);
        let used = numbers.iter().rposition(|&number| number != 0).map_or(0, |last| last + 1);
        let header = MAGIC.iter().copied().chain([VERSION, kind, self.rule.gomocup_code(), 0]);
        header.chain(numbers[..used].iter().flat_map(|number| number.to_le_bytes())).collect()
    }
}

fn read_numbers<T: Pod>(bytes: &[u8]) -> Result<Box<T>, ModelError> {
    let mut fields = zeroed_box::<T>();
    let numbers: &mut [i16] = cast_slice_mut(std::slice::from_mut(&mut *fields));
    let (pairs, odd) = bytes.as_chunks();
    if pairs.len() > numbers.len() || !odd.is_empty() {
        return Err(ModelError::Damaged);
    }
    for (number, &pair) in numbers.iter_mut().zip(pairs) {
        *number = i16::from_le_bytes(pair);
    }
    Ok(fields)
}
