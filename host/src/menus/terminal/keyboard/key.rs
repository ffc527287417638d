//! The keys that the menus know.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    /// A small letter with Ctrl.
    Control(char),
    Enter,
    Escape,
    Backspace,
    Delete,
    Tab,
    BackTab,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    Paste(String),
    /// Ctrl-L. A list also gets it when the window has changed.
    Redraw,
}

impl Key {
    pub const UNDO: [Self; 2] = [Self::Char('<'), Self::Control('z')];
    pub const REDO: [Self; 2] = [Self::Char('>'), Self::Control('y')];
}
