//! Computer players, reviews, odds and simulations on the stock rule sets.
