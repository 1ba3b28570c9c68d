//! Keeps an engine, and whatever it starts, from outliving its seat or Wuzi.

pub use platform::Group;

#[cfg(unix)]
mod platform {
    use std::{
        io,
        os::unix::process::CommandExt,
        process::{Child, Command, Stdio},
    };

    use nix::{
        sys::signal::{Signal, killpg},
        unistd::Pid,
    };

    /// Waits for its input to close, which the system does however Wuzi ends, and then kills its own process group.
    const WARDEN: &str = "trap '' HUP INT TERM; read -r nothing; kill -s KILL 0";

    /// A process group of the engine's own. A process that leaves it on purpose is beyond reach.
    pub struct Group {
        /// It leads the group. Without a shell to be one, the engine leads.
        warden: Option<Child>,
    }

    impl Group {
        pub fn new() -> Group {
            let mut shell = Command::new("/bin/sh");
            shell.args(["-c", WARDEN]).env_clear().process_group(0);
            Group { warden: shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok() }
        }

        pub fn spawn(&self, engine: &mut Command) -> io::Result<Child> {
            engine.process_group(self.warden.as_ref().map_or(0, |warden| warden.id() as i32)).spawn()
        }

        /// The engine must not have been waited for: until then, the group's id cannot pass to another process.
        pub fn kill(&self, engine: &Child) {
            let leader = self.warden.as_ref().unwrap_or(engine);
            killpg(Pid::from_raw(leader.id() as i32), Signal::SIGKILL).ok();
        }
    }

    impl Drop for Group {
        fn drop(&mut self) {
            if let Some(warden) = &mut self.warden {
                warden.kill().ok();
                warden.wait().ok();
            }
        }
    }
}

#[cfg(not(unix))]
mod platform {
    use std::{
        io,
        process::{Child, Command, Stdio},
    };

    /// Windows ends a tree of processes on request. If Wuzi is killed, an engine learns only that its input closed.
    pub struct Group;

    impl Group {
        pub fn new() -> Group {
            Group
        }

        pub fn spawn(&self, engine: &mut Command) -> io::Result<Child> {
            #[cfg(windows)]
            std::os::windows::process::CommandExt::creation_flags(engine, /* CREATE_NO_WINDOW */ 0x0800_0000);
            engine.spawn()
        }

        pub fn kill(&self, engine: &Child) {
            let mut taskkill = Command::new("taskkill");
            taskkill.args(["/T", "/F", "/PID", &engine.id().to_string()]).stdout(Stdio::null()).stderr(Stdio::null());
            self.spawn(&mut taskkill).and_then(|mut taskkill| taskkill.wait()).ok();
        }
    }
}
