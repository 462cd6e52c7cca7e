//! The window: one module a screen, shared widgets and one theme.

mod alerts;
mod app;
mod card_maker;
mod cards;
mod decks;
mod failure;
mod file_prompt;
mod header;
mod help;
mod history;
mod holds;
mod keys;
mod lab;
mod legend;
mod motion;
mod picker;
mod play;
mod row;
mod settings;
mod shared;
mod solving;
mod theme;
mod train;
mod widgets;
mod window;

#[cfg(test)]
mod tests;

#[cfg(feature = "bench")]
pub(crate) use app::App;
pub use window::run_window;
