//! The system's file dialogs, without blocking the window.

use rfd::{AsyncFileDialog, FileHandle};

pub(crate) use crate::platform::pending::{Answer, Dialog};

impl Dialog {
    fn picking(picked: impl Future<Output = Option<FileHandle>> + 'static) -> Self {
        Self::of(async { picked.await.map(|file| file.path().to_owned()) })
    }

    pub fn folder() -> Self {
        Self::picking(AsyncFileDialog::new().pick_folder())
    }

    pub fn open(extension: &str) -> Self {
        Self::picking(AsyncFileDialog::new().add_filter(extension, &[extension]).pick_file())
    }

    pub fn save(name: &str, extension: &str) -> Self {
        Self::picking(AsyncFileDialog::new().add_filter(extension, &[extension]).set_file_name(name).save_file())
    }

    pub fn dropped(file: egui::DroppedFileHandle) -> Self {
        Self::of(std::future::ready(Some(file.path().to_owned())))
    }
}
