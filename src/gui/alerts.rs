//! What the player must be told before going on.

use egui::Ui;

use super::shared::Shared;
use super::widgets;
use crate::store::StoreError;

#[derive(Default)]
pub struct Alerts {
    /// A failure to save gets one dialog; after that the foot of the window says it.
    told_not_saving: bool,
}

impl Alerts {
    pub fn show(&mut self, ui: &Ui, shared: &mut Shared) {
        let lang = shared.lang();
        let folder = shared.session.folder().map(|folder| lang.data_is_in(&folder.display().to_string()));
        let error = shared.session.error().cloned();
        if error == Some(StoreError::InUse) {
            if alert(ui, lang.second_window_title(), lang.second_window(), lang.try_again()) {
                shared.reopen();
            }
        } else if shared.session.set_aside.is_some() {
            shared.session.set_aside.take_if(|file| {
                alert(ui, lang.damaged_title(), &lang.damaged_kept(&file.display().to_string()), lang.dismiss())
            });
        } else if let Some(error) = error.filter(|_| !self.told_not_saving) {
            let text =
                [Some(lang.not_saving(&lang.store_error(&error))), folder].into_iter().flatten().collect::<Vec<_>>();
            self.told_not_saving = alert(ui, lang.not_saving_title(), &text.join("\n"), lang.dismiss());
        } else {
            shared.alert.take_if(|(title, text)| alert(ui, title, text, lang.dismiss()));
        }
    }
}

/// Returns whether the player has answered.
fn alert(ui: &Ui, title: &str, text: &str, button: &str) -> bool {
    let mut pressed = false;
    let escaped = widgets::dialog(ui, "alert", 460.0, |ui| {
        ui.heading(title);
        widgets::announce(&ui.label(text));
        let button = widgets::main_button(ui, button);
        widgets::focus_if_none(&button);
        pressed = button.clicked();
    });
    pressed || escaped
}
