//! The function of each command, in one file for each subject.

pub mod games;
pub mod learning;
pub mod manual;
pub mod plugins;
pub mod records;
pub mod rules;
pub mod solving;
