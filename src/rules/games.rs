//! The built-in games: the files of `games/`, compiled in.

use std::sync::{Arc, OnceLock};

use super::PayTable;

pub(crate) const DEFAULT_GAME: &str = "classic";

macro_rules! games {
    ($($id:literal),* $(,)?) => {
        [$(($id, include_str!(concat!("../../games/", $id, ".toml")))),*]
    };
}

const FILES: [(&str, &str); 16] = games![
    "classic",
    "classic-generous",
    "jacks-or-better",
    "tens-or-better",
    "bonus",
    "bonus-deluxe",
    "double-bonus",
    "double-double-bonus",
    "triple-double-bonus",
    "aces-and-faces",
    "all-american",
    "deuces-wild",
    "not-so-ugly-deuces",
    "bonus-deuces",
    "joker-poker",
    "deuces-and-joker",
];

/// The ids of the built-in games, the default first.
pub fn built_in_ids() -> impl Iterator<Item = &'static str> + Clone {
    FILES.iter().map(|&(id, _)| id)
}

/// The built-in game with this id.
pub fn built_in(id: &str) -> Option<Arc<PayTable>> {
    static TABLES: [OnceLock<Option<Arc<PayTable>>>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
    let index = built_in_ids().position(|known| known == id)?;
    TABLES[index].get_or_init(|| PayTable::from_file_bytes(FILES[index].1.as_bytes(), id).ok().map(Arc::new)).clone()
}
