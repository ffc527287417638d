//! Starting other programs so that they can be ended together with everything that they start.

use std::process::{Child, Command};

/// Makes the program the leader of a new process group, on systems that have such groups. Ctrl-C at
/// the terminal then no longer reaches it.
pub fn lead_group(command: &mut Command) {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    #[cfg(not(unix))]
    let _ = command;
}

/// A running program that does not outlive this value.
pub struct KillOnDrop(pub Child);

impl KillOnDrop {
    /// Ends the program, and its process group if it leads one.
    pub fn kill(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        }
        let _ = self.0.kill();
    }
}

impl Drop for KillOnDrop {
    fn drop(&mut self) {
        self.kill();
        let _ = self.0.wait();
    }
}
