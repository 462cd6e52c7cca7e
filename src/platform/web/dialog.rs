//! The browser's file picker. What is picked or dropped is read at once, and then known by its name.

use std::path::PathBuf;

use rfd::AsyncFileDialog;

use super::files;
pub(crate) use crate::platform::pending::{Answer, Dialog};

impl Dialog {
    /// A page can't be given a folder, but a zip of one will do.
    pub fn folder() -> Self {
        Self::open("zip")
    }

    pub fn open(extension: &str) -> Self {
        let picked = AsyncFileDialog::new().add_filter(extension, &[extension]).pick_file();
        Self::of(async {
            let file = picked.await?;
            Some(files::receive(file.file_name().into(), file.read().await))
        })
    }

    /// The browser decides where a download goes.
    pub fn save(name: &str, _extension: &str) -> Self {
        Self::of(std::future::ready(Some(PathBuf::from(name))))
    }

    pub fn dropped(file: egui::DroppedFileHandle) -> Self {
        Self::of(async move { Some(files::receive(file.path().to_owned(), file.bytes_async().await.ok()?)) })
    }
}
