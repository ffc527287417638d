//! Which vector instructions the solver uses.

use std::sync::OnceLock;

use fearless_simd::Level;

static WIDEST: OnceLock<Vectors> = OnceLock::new();

/// A limit on the vector instructions. No result depends on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vectors {
    /// Only the instructions that every processor of this architecture has.
    Portable,
    Avx2,
    Avx512,
}

impl Vectors {
    pub const ALL: [Self; 3] = [Self::Avx512, Self::Avx2, Self::Portable];

    /// The name that `NOPPA_VECTORS` uses, which must never change.
    pub fn id(self) -> &'static str {
        match self {
            Self::Portable => "portable",
            Self::Avx2 => "avx2",
            Self::Avx512 => "avx512",
        }
    }

    /// Sets this as the limit for all later work in this process. Only the first call has any
    /// effect.
    pub fn limit_process(self) {
        let _ = WIDEST.set(self);
    }

    /// The widest instruction set that this processor has within the limit.
    fn level(self) -> Level {
        let widest = Level::new();
        match self {
            Self::Portable => Level::baseline(),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx2 => widest.as_avx2().map_or(widest, Level::Avx2),
            _ => widest,
        }
    }
}

pub(crate) fn level() -> Level {
    WIDEST.get().unwrap_or(&Vectors::Avx512).level()
}
