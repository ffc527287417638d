//! The solver on the stock rule sets.
