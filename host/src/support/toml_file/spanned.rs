//! Values and faults with their places in a file.

use std::ops::Range;

/// Where something stands in a file, in bytes; `None` if it came from elsewhere.
pub type Span = Option<Range<usize>>;

/// A value and where it was written.
#[derive(Clone, Debug, Default)]
pub struct Spanned<T> {
    /// The value.
    pub value: T,
    /// Where it stands.
    pub span: Span,
}

impl<T> From<T> for Spanned<T> {
    fn from(value: T) -> Self {
        Self { value, span: None }
    }
}

impl<T> Spanned<T> {
    /// Something else, in the place of this.
    pub fn with<U>(&self, value: U) -> Spanned<U> {
        Spanned {
            value,
            span: self.span.clone(),
        }
    }

    /// A fault in this value.
    pub fn fault(&self, message: String) -> FileError {
        self.with(message)
    }
}

/// What is wrong, and where.
pub type FileError = Spanned<String>;
