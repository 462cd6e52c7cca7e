//! The same modules for a browser, which has no threads, no files and no blocking dialogs.

pub(crate) mod dialog;
pub(crate) mod files;
pub(crate) mod paths;
pub(crate) mod sound;
pub(crate) mod storage;
pub(crate) mod task;

/// A JavaScript exception in words.
fn cause(error: eframe::wasm_bindgen::JsValue) -> String {
    js_sys::Error::from(error).message().as_string().unwrap_or_default()
}
