//! What differs from one system to the next, each behind a few functions. `desktop` and `web` offer the same modules.

pub(crate) mod clock;
#[cfg(feature = "gui")]
mod pending;

#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(not(target_family = "wasm"))]
pub(crate) use desktop::*;

#[cfg(target_family = "wasm")]
mod web;
#[cfg(target_family = "wasm")]
pub(crate) use web::*;
