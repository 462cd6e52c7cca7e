//! The window: one module a screen, shared widgets and one theme.

mod app;
mod cards;
mod decks;
mod failure;
mod header;
mod help;
mod keys;
mod motion;
mod play;
mod row;
mod settings;
mod shared;
mod theme;
mod widgets;
mod window;

#[cfg(test)]
mod tests;

pub use window::run_window;
