//! The system's file dialogs, without blocking the window.

use std::path::PathBuf;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, Wake, Waker};

use rfd::{AsyncFileDialog, FileHandle};

/// A dialog that may be open.
#[derive(Default)]
pub(crate) struct Dialog(Option<Pin<Box<dyn Future<Output = Option<FileHandle>>>>>);

pub(crate) enum Answer {
    Chosen(PathBuf),
    /// Cancelled, or never shown: a Linux desktop without a file portal gives the same answer.
    Nothing,
}

struct Repaint(egui::Context);

impl Wake for Repaint {
    fn wake(self: Arc<Self>) {
        self.0.request_repaint();
    }
}

impl Dialog {
    pub fn folder() -> Self {
        Self(Some(Box::pin(AsyncFileDialog::new().pick_folder())))
    }

    pub fn open(extension: &str) -> Self {
        Self(Some(Box::pin(AsyncFileDialog::new().add_filter(extension, &[extension]).pick_file())))
    }

    pub fn save(name: &str, extension: &str) -> Self {
        Self(Some(Box::pin(AsyncFileDialog::new().add_filter(extension, &[extension]).set_file_name(name).save_file())))
    }

    /// The answer, once, when there is one.
    pub fn poll(&mut self, ctx: &egui::Context) -> Option<Answer> {
        let future = self.0.as_mut()?;
        let waker = Waker::from(Arc::new(Repaint(ctx.clone())));
        let Poll::Ready(file) = future.as_mut().poll(&mut Context::from_waker(&waker)) else { return None };
        self.0 = None;
        Some(file.map_or(Answer::Nothing, |file| Answer::Chosen(file.path().to_owned())))
    }
}
