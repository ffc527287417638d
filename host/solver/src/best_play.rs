//! Play for the most points, for what an oracle works out by following its own advice.

use std::sync::Arc;

use noppa_engine::{Progress, Rules};

use crate::turn::Turn;

pub(crate) trait BestPlay: Sync {
    fn rules(&self) -> &Arc<Rules>;

    /// A turn from its first throw.
    fn whole_turn(&self, card: Progress) -> Turn<'_>;
}
