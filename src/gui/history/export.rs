//! Writes the rounds that pass the filter to a CSV file, in the background.

use std::iter;
use std::path::PathBuf;

use egui::Ui;

use crate::gui::file_prompt::FilePrompt;
use crate::gui::shared::Shared;
use crate::gui::widgets;
use crate::history::{CsvWriter, Filter};
use crate::platform::files::NewFile;
use crate::platform::task::Task;
use crate::store::{self, Store, StoreError};
use crate::text::Lang;

enum Step {
    Progress(f32),
    /// What to tell the player.
    Ended(String),
}

#[derive(Default)]
pub struct Export {
    prompt: FilePrompt,
    task: Task<Step>,
    progress: f32,
}

impl Export {
    pub fn ui(&mut self, ui: &mut Ui, filter: &Filter, shared: &Shared) {
        let lang = shared.lang();
        if self.task.is_running() {
            widgets::progress(ui, self.progress, lang.exporting());
        } else if ui.button(lang.export_csv()).clicked() {
            self.prompt = FilePrompt::save(ui, "suoha-history", "csv");
        }
        if let Some(path) = self.prompt.show(ui, lang) {
            let (reader, filter) = (shared.session.store().reader(), filter.clone());
            (self.task, self.progress) = (Task::spawn(ui.ctx(), move || steps(reader, filter, path, lang)), 0.0);
        }
    }

    pub fn update(&mut self, shared: &mut Shared) {
        for step in self.task.poll() {
            match step {
                Step::Progress(done) => self.progress = done,
                Step::Ended(notice) => shared.notice = Some(notice),
            }
        }
    }
}

fn steps(
    reader: Result<Box<dyn Store>, StoreError>,
    filter: Filter,
    path: PathBuf,
    lang: Lang,
) -> impl Iterator<Item = Step> {
    let start = |store: Box<dyn Store>| {
        Ok((store::pages(store.ids()?).enumerate(), store, CsvWriter::new(NewFile::create(&path)?, lang)?))
    };
    let mut state: Option<Result<_, StoreError>> = Some(reader.and_then(start));
    let file = path.display().to_string();
    iter::from_fn(move || {
        let step = state.take()?.and_then(|(mut pages, store, mut csv)| {
            let Some((done, ids)) = pages.next() else {
                csv.finish()?.finish()?;
                return Ok(Step::Ended(lang.saved_as(&file)));
            };
            store.entries(ids)?.iter().filter(|entry| filter.admits(entry)).try_for_each(|entry| csv.write(entry))?;
            let share = done as f32 / (done + 1 + pages.len()) as f32;
            state = Some(Ok((pages, store, csv)));
            Ok(Step::Progress(share))
        });
        Some(step.unwrap_or_else(|error| Step::Ended(lang.cannot_write(&file, &lang.store_error(&error)))))
    })
}
