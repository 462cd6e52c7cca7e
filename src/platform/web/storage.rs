//! The browser's local storage. Unlike its other stores it answers at once, so an action is saved before it is shown.

use web_sys::Storage;

use super::cause;

fn storage() -> Result<Storage, String> {
    let window = web_sys::window().ok_or("there is no page")?;
    window.local_storage().map_err(cause)?.ok_or_else(|| "the browser has no storage".to_owned())
}

pub(crate) fn get(key: &str) -> Result<Option<String>, String> {
    storage()?.get_item(key).map_err(cause)
}

/// Without a value, removes the key.
pub(crate) fn set(key: &str, value: Option<&str>) -> Result<(), String> {
    let storage = storage()?;
    value.map_or_else(|| storage.remove_item(key), |value| storage.set_item(key, value)).map_err(cause)
}
