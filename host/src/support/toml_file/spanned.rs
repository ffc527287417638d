//! Values and errors, together with their positions in a file.

use std::ops::Range;

/// A range of bytes in a file, or `None` for something that did not come from a file.
pub type Span = Option<Range<usize>>;

/// A value and where it was written.
#[derive(Clone, Debug, Default)]
pub struct Spanned<T> {
    pub value: T,
    pub span: Span,
}

impl<T> From<T> for Spanned<T> {
    fn from(value: T) -> Self {
        Self { value, span: None }
    }
}

impl<T> Spanned<T> {
    /// Gives another value the span of this one.
    pub fn with<U>(&self, value: U) -> Spanned<U> {
        Spanned {
            value,
            span: self.span.clone(),
        }
    }

    /// An error that points at this value.
    pub fn error(&self, message: String) -> FileError {
        self.with(message)
    }
}

/// An error message, and the position in the file that it is about.
pub type FileError = Spanned<String>;
