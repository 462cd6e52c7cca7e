//! Buttons, fields and menus.

use egui::text::{CCursor, CCursorRange};
use egui::{
    Align2, Button, Color32, DragValue, Id, Rect, Response, RichText, Role, Sense, Stroke, StrokeKind, TextEdit, Ui,
    WidgetInfo,
};

use super::{fit_text, text_width};
use crate::gui::theme::{self, DIM, GOLD, LINE, NIGHT, PANEL, TEXT};
use crate::rules::typed;

pub fn focus_ring(ui: &Ui, response: &Response, radius: f32) {
    if response.has_focus() {
        ui.painter().rect_stroke(response.rect.expand(2.0), radius + 2.0, Stroke::new(2.0, TEXT), StrokeKind::Outside);
    }
}

/// A button that fills a rectangle.
pub struct Key<'a> {
    pub id: Id,
    pub text: &'a str,
    /// What a screen reader hears.
    pub name: &'a str,
    pub enabled: bool,
    /// The one thing to press next.
    pub lit: bool,
}

impl<'a> Key<'a> {
    pub fn new(id: &str, text: &'a str, enabled: bool) -> Self {
        Self { id: Id::unique(id), text, name: text, enabled, lit: false }
    }

    pub fn pressed(&self, ui: &Ui, rect: Rect) -> bool {
        let enabled = self.enabled && ui.is_enabled();
        let response = ui.interact(rect, self.id, if enabled { Sense::click() } else { Sense::hover() });
        response.widget_info(|| WidgetInfo::labeled(Role::Button, enabled, self.name));
        let (fill, ink) = match (enabled, self.lit) {
            (true, true) => (GOLD, NIGHT),
            (true, false) => (theme::RAISED, TEXT),
            (false, _) => (PANEL.gamma_multiply(0.6), DIM.gamma_multiply(0.55)),
        };
        let fill = match () {
            () if enabled && response.is_pointer_button_down_on() => fill.lerp_to_gamma(NIGHT, 0.2),
            () if enabled && response.hovered() => fill.lerp_to_gamma(Color32::WHITE, 0.15),
            () => fill,
        };
        let radius = (rect.height() / 5.0).min(10.0);
        let outline = if enabled && self.lit { Stroke::NONE } else { Stroke::new(1.0, LINE) };
        ui.painter().rect(rect, radius, fill, outline, StrokeKind::Inside);
        let size = (rect.height() * 0.42).round().max(13.0);
        let width = text_width(ui, self.text, theme::bold(size));
        let size = (size * (rect.width() - 14.0) / width).floor().clamp(13.0, size);
        fit_text(ui, rect.shrink(3.0), Align2::CENTER_CENTER, self.text, theme::bold(size), ink);
        focus_ring(ui, &response, radius);
        enabled && response.clicked()
    }
}

/// The button that a dialog or a form leads to.
pub fn main_button(ui: &mut Ui, text: &str) -> Response {
    let response = ui.add(Button::new(RichText::new(text).font(theme::bold(14.0)).color(NIGHT)).fill(GOLD));
    focus_ring(ui, &response, 6.0);
    response
}

/// A button that is one of a set, lit while chosen.
pub fn option(ui: &mut Ui, chosen: bool, text: &str) -> Response {
    let response =
        ui.add(Button::selectable(chosen, text).frame_when_inactive(true).wrap_mode(egui::TextWrapMode::Extend));
    focus_ring(ui, &response, 6.0);
    response
}

/// A row of buttons of which one is chosen. Returns whether the choice changed.
pub fn choice<T: PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    options: impl IntoIterator<Item = (T, impl AsRef<str>)>,
) -> bool {
    let mut changed = false;
    for (candidate, text) in options {
        if option(ui, *value == candidate, text.as_ref()).clicked() && *value != candidate {
            (*value, changed) = (candidate, true);
        }
    }
    changed
}

/// A line of text to type into. Returns whether Enter was pressed in it.
pub fn field(ui: &mut Ui, text: &mut String, name: &str, hint: &str, width: f32) -> bool {
    let edit = TextEdit::singleline(text)
        .hint_text(hint.to_owned())
        .desired_width(width)
        .margin(egui::Margin::symmetric(8, 5));
    let response = ui.add(edit).accessible_name(name);
    focus_ring(ui, &response, 5.0);
    response.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter))
}

/// A drop-down list. Returns whether the choice changed.
pub fn menu<T: PartialEq>(ui: &mut Ui, name: &str, width: f32, value: &mut T, options: Vec<(T, String)>) -> bool {
    let shown = options.iter().find(|(option, _)| option == value).map_or(name, |(_, text)| text).to_owned();
    let (mut changed, width) = (false, width.min(ui.max_rect().width()));
    let list = egui::ComboBox::from_id_salt(name).selected_text(shown).width(width).height(360.0).truncate();
    ui.allocate_ui(egui::vec2(width, ui.spacing().interact_size.y), |ui| {
        let shown = list.show_ui(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (option, text) in options {
                if ui.selectable_label(*value == option, text).clicked() {
                    (changed, *value) = (*value != option, option);
                    ui.close();
                }
            }
        });
        shown.response.accessible_name(name);
    });
    changed
}

/// A whole number to drag, or to type as people do: `1,000`, `５`.
pub fn whole_number(value: &mut u64) -> DragValue<'_> {
    DragValue::new(value).custom_parser(|text| typed::whole_number(text).ok().map(|number| number as f64))
}

/// A number that a finger taps to type and cannot drag, since a drag there is meant to scroll the page.
pub fn steady(field: DragValue<'_>, shown: String) -> impl egui::Widget {
    move |ui: &mut Ui| {
        // The button has the id that the field will have, and a field with the focus is typed into.
        let id = ui.next_auto_id();
        if !ui.input(|input| input.has_touch_screen()) || ui.memory(|memory| memory.has_focus(id)) {
            return ui.add(field);
        }
        let response = ui.add(Button::new(shown.as_str()).min_size(ui.spacing().interact_size));
        if response.clicked() {
            response.request_focus();
            select_all(&response, &shown);
        }
        response
    }
}

/// What is typed next replaces a field's text instead of being added to it.
pub fn select_all(field: &Response, text: &str) {
    let mut state = TextEdit::load_state(&field.ctx, field.id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()))));
    state.store(&field.ctx, field.id);
}
