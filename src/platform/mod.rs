//! What differs from one system to the next, each behind a few functions.

#[cfg(feature = "gui")]
pub(crate) mod dialog;
pub(crate) mod paths;
#[cfg(feature = "gui")]
pub(crate) mod task;
