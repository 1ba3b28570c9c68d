use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use crate::{Command, outputs::print};

/// Print a script with which a shell completes commands and flags.
#[derive(clap::Args)]
pub struct Completions {
    shell: Shell,
}

impl Completions {
    pub fn run(&self) -> Result<()> {
        // The script goes to a buffer first, because the generator panics if a write fails, as it does on a closed
        // pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Command::command(), env!("CARGO_BIN_NAME"), &mut script);
        // For bash, the generator spells a hyphenated program name in two different ways, which would break the
        // completion of flags.
        print(String::from_utf8(script)?.replace("wuzi__subcmd__cli", "wuzi__cli").trim())
    }
}
