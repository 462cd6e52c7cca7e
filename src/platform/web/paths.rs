//! In a browser a file has a name, and no place.

use std::path::PathBuf;

/// Whether the player can point the game at a folder or type a path.
pub(crate) const HAS_FOLDERS: bool = false;

pub(crate) fn typed(text: &str) -> PathBuf {
    PathBuf::from(text.trim())
}

pub(crate) fn documents() -> PathBuf {
    PathBuf::new()
}
