//! Values and faults with their places in a file.

use std::ops::Range;

/// Where something stands in a file, in bytes; `None` if it came from elsewhere.
pub type Span = Option<Range<usize>>;

/// A value and where it was written.
#[derive(Clone, Debug, Default)]
pub struct At<T> {
    /// The value.
    pub value: T,
    /// Where it stands.
    pub span: Span,
}

impl<T> From<T> for At<T> {
    fn from(value: T) -> Self {
        Self { value, span: None }
    }
}

impl<T> At<T> {
    /// Something else, in the place of this.
    pub fn with<U>(&self, value: U) -> At<U> {
        At {
            value,
            span: self.span.clone(),
        }
    }

    /// A fault in this value.
    pub fn fault(&self, message: String) -> Fault {
        self.with(message)
    }
}

/// What is wrong, and where.
pub type Fault = At<String>;
