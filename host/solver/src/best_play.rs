//! The interface through which code that an oracle depends on can follow the oracle's own advice.

use std::sync::Arc;

use noppa_engine::{Progress, Rules};

use crate::turn::Turn;

pub(crate) trait BestPlay: Sync {
    fn rules(&self) -> &Arc<Rules>;

    /// Works out a turn that is played for the most points, from before its first throw.
    fn whole_turn(&self, card: Progress) -> Turn<'_>;
}
