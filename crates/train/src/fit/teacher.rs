//! A larger network in another process, which labels positions for the small one.
//!
//! A request on its standard input is the board's side and the number of positions, four bytes each, and then each
//! position's [planes](super::planes). The reply is, for each position, the mover's value and a rating of every point:
//! logits times 256, two bytes each. All numbers are little-endian.

use std::{
    io::{self, Read, Write},
    process::{Child, Command, Stdio},
    sync::Mutex,
};

use anyhow::{Context, Result};
use wuzi_rules::Size;

use super::samples::Samples;

const LOGIT_SCALE: f32 = 256.0;

/// A position's value or a move's rating, as the teacher sends it.
pub type Logit = [u8; 2];

pub fn logit(bytes: Logit) -> f32 {
    f32::from(i16::from_le_bytes(bytes)) / LOGIT_SCALE
}

pub struct Teacher(Mutex<Child>);

impl Teacher {
    /// Starts a program with its arguments.
    pub fn start(command: &[String]) -> Result<Teacher> {
        let (program, arguments) = command.split_first().context("the teacher's command is empty")?;
        let child = Command::new(program).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        Ok(Teacher(Mutex::new(child.with_context(|| format!("cannot start the teacher {program}"))?)))
    }

    pub fn label(&self, samples: &mut Samples) -> Result<()> {
        for size in samples.sizes() {
            let planes: Vec<&[u8]> = samples.of_size(size).map(|sample| samples.planes(sample)).collect();
            let reply = self.ask(size, planes.len(), &planes.concat()).context("the teacher stopped answering")?;
            samples.learn_from(size, &reply);
        }
        Ok(())
    }

    fn ask(&self, size: Size, count: usize, planes: &[u8]) -> io::Result<Vec<Logit>> {
        let mut reply = vec![Logit::default(); count * (1 + size.area())];
        let mut child = self.0.lock().expect("asking does not panic");
        let input = child.stdin.as_mut().expect("the input is piped");
        input.write_all([size.width() as u32, count as u32].map(u32::to_le_bytes).as_flattened())?;
        input.write_all(planes)?;
        child.stdout.as_mut().expect("the output is piped").read_exact(reply.as_flattened_mut())?;
        Ok(reply)
    }
}

impl Drop for Teacher {
    fn drop(&mut self) {
        if let Ok(child) = self.0.get_mut() {
            // It has nothing to save, and may have ended already.
            child.kill().and_then(|()| child.wait()).ok();
        }
    }
}
