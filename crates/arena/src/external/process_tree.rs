//! Keeps an engine, and every process that it starts, from outliving its seat or Wuzi.

use std::{
    io,
    panic::AssertUnwindSafe,
    process::{ChildStdin, ChildStdout, Command},
};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// An engine and its descendants, which are all killed when this is dropped.
///
/// On Unix they are a process group, so a process that leaves the group on purpose survives. On Windows they are a job
/// object.
pub struct ProcessTree {
    engine: KillOnDrop,
    /// Declared after the engine, because waiting for the group would reap the engine and free its id for reuse.
    #[cfg(unix)]
    _watchdog: Option<KillOnDrop>,
}

impl ProcessTree {
    /// Starts the engine in a process group led by a watchdog shell, or in its own group if no shell can be started.
    #[cfg(unix)]
    pub fn spawn(engine: Command) -> io::Result<ProcessTree> {
        use std::{os::unix::process::CommandExt, process::Stdio};

        use process_wrap::std::ProcessGroup;

        /// The system closes the shell's input however Wuzi ends, and the shell then kills its own process group.
        const WATCHDOG: &str = "trap '' HUP INT TERM; read -r nothing; kill -s KILL 0";

        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", WATCHDOG]).env_clear().stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let watchdog = CommandWrap::from(shell).wrap(ProcessGroup::leader()).spawn().map(KillOnDrop::new).ok();

        let mut engine = CommandWrap::from(engine);
        if let Some(KillOnDrop(leader)) = &watchdog {
            // `ProcessGroup::attach_to` would send its signals to the engine's own id, which names no group.
            engine.command_mut().process_group(leader.id() as i32);
        } else {
            engine.wrap(ProcessGroup::leader());
        }
        Ok(ProcessTree { engine: KillOnDrop::new(engine.spawn()?), _watchdog: watchdog })
    }

    /// Starts the engine in a job object, without a console window. If Wuzi is killed, the engine only sees its input
    /// close.
    #[cfg(windows)]
    pub fn spawn(engine: Command) -> io::Result<ProcessTree> {
        use process_wrap::std::{CreationFlags, JobObject};
        use windows::Win32::System::Threading::CREATE_NO_WINDOW;

        let engine = CommandWrap::from(engine).wrap(CreationFlags(CREATE_NO_WINDOW)).wrap(JobObject).spawn()?;
        Ok(ProcessTree { engine: KillOnDrop::new(engine) })
    }

    /// Takes the engine's standard input and output, if both are piped.
    pub fn take_pipes(&mut self) -> Option<(ChildStdin, ChildStdout)> {
        let KillOnDrop(engine) = &mut self.engine;
        engine.stdin().take().zip(engine.stdout().take())
    }
}

/// Kills and reaps a child when dropped, together with the process group or job object that it is wrapped in.
///
/// The trait object would make the public `ExternalEngine` lose its unwind safety. Asserting it is right, because the
/// child's handles have no state that a panic could leave half changed.
struct KillOnDrop(AssertUnwindSafe<Box<dyn ChildWrapper>>);

impl KillOnDrop {
    fn new(child: Box<dyn ChildWrapper>) -> KillOnDrop {
        KillOnDrop(AssertUnwindSafe(child))
    }
}

impl Drop for KillOnDrop {
    fn drop(&mut self) {
        // Killing can fail for a child that has already exited, which must still be reaped.
        self.0.start_kill().ok();
        self.0.wait().ok();
    }
}
