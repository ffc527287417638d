//! The family that `plugin new --family` writes.

include!("../../host/templates/family.rs");
