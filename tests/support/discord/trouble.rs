//! Trouble with the gateway and with look-ups, and what the bot has looked up.

use super::{Discord, Fault};

impl Discord {
    pub fn close_connections(&self, code: u16) {
        self.world.change(|world| world.close_connections(code));
    }

    /// Fails the next GETs whose path holds this text.
    pub fn fail_reads(&self, path_part: &str, fault: Fault, times: usize) {
        let faults = std::iter::repeat_n((path_part.to_owned(), fault), times);
        self.world.change(|world| world.read_faults.extend(faults));
    }

    /// How many GETs so far had this text in their path.
    pub fn reads(&self, path_part: &str) -> usize {
        self.world.read(|world| world.reads.iter().filter(|path| path.contains(path_part)).count())
    }
}
