//! Exact play, advice and computer players for any rule set.
