//! What differs from one system to the next, each behind a few functions.

pub(crate) mod clock;
#[cfg(feature = "gui")]
pub(crate) mod dialog;
pub(crate) mod files;
pub(crate) mod paths;
#[cfg(feature = "gui")]
pub(crate) mod sound;
#[cfg(feature = "gui")]
pub(crate) mod task;
