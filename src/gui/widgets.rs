//! Small pieces that several screens use.

use egui::accesskit::Live;
use egui::text::LayoutJob;
use egui::{
    Align, Align2, Button, Color32, FontId, Frame, Id, Modal, Rect, Response, RichText, Role, ScrollArea, Sense,
    Stroke, StrokeKind, TextEdit, Ui, UiBuilder, WidgetInfo,
};

use super::theme::{self, DIM, GOLD, LINE, NIGHT, PANEL, TEXT};
use crate::text::{Count, Lang};

/// Below this width, screens stack what they would set side by side.
pub const NARROW: f32 = 640.0;

/// Paints text within a rectangle, wrapping it where there is room and making it smaller where there is not.
pub fn fit_text(ui: &Ui, rect: Rect, align: Align2, text: &str, mut font: FontId, colour: Color32) {
    let smallest = (font.size * 0.6).max(9.0);
    let galley = loop {
        let mut job = LayoutJob::simple(text.to_owned(), font.clone(), colour, rect.width());
        job.halign = align.x();
        let last_try = font.size - 1.0 < smallest;
        if last_try {
            job.wrap.max_rows = (rect.height() / (font.size * 1.36)).max(1.0) as usize;
        }
        let galley = ui.painter().layout_job(job);
        if last_try || galley.rows.len() == 1 || galley.size().y <= rect.height() + 1.0 {
            break galley;
        }
        font.size -= 1.0;
    };
    let top = align.align_size_within_rect(galley.size(), rect).top();
    ui.painter().galley(egui::pos2(align.pos_in_rect(&rect).x, top), galley, colour);
}

/// Tells a screen reader what is painted in a rectangle.
pub fn describe(ui: &Ui, rect: Rect, id: Id, text: &str) -> Response {
    let response = ui.interact(rect, id, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    response
}

/// Has a screen reader speak the widget whenever it changes.
pub fn announce(response: &Response) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
}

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
        fit_text(
            ui,
            rect.shrink(3.0),
            Align2::CENTER_CENTER,
            self.text,
            theme::bold((rect.height() * 0.42).round().max(13.0)),
            ink,
        );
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

/// A caption and its controls, on one line where there is room.
pub fn setting(ui: &mut Ui, caption: &str, controls: impl FnOnce(&mut Ui)) {
    let narrow = ui.available_width() < NARROW - 100.0;
    if narrow {
        ui.weak(caption);
    }
    ui.horizontal_wrapped(|ui| {
        if !narrow {
            let used = ui.weak(caption).rect.width();
            ui.add_space((110.0 - used).max(0.0));
        }
        controls(ui);
    });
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

pub fn panel<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame =
        Frame::new().fill(PANEL).stroke(Stroke::new(1.0, LINE.gamma_multiply(0.6))).corner_radius(10).inner_margin(12);
    let shown = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    });
    shown.inner
}

/// Lays widgets out in a rectangle, from the top down.
pub fn within(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).layout(egui::Layout::top_down(Align::Min)))
}

/// Scrolls by wheel, by touch, by Page Up and Page Down, and after the keyboard's focus.
pub fn page<R>(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let area = ScrollArea::vertical().id_salt(name).auto_shrink([false, true]).animated(false);
    let shown = area.show(ui, |ui| {
        let result = contents(ui);
        page_keys(ui);
        let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id));
        if let Some(focused) =
            focused.filter(|focused| focused.gained_focus() && ui.min_rect().contains_rect(focused.rect))
        {
            ui.scroll_to_rect(focused.rect.expand(12.0), None);
        }
        result
    });
    shown.inner
}

/// On a phone, keeps the room that columns need and slides sideways. Not elsewhere, since a scroll area inside a page
/// keeps the page from following the keyboard's focus.
pub fn sliding_if_narrow(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    if ui.available_width() >= NARROW {
        return contents(ui);
    }
    ScrollArea::horizontal().show(ui, |ui| {
        ui.set_width(NARROW);
        contents(ui);
    });
}

pub fn page_keys(ui: &Ui) {
    let presses =
        ui.input(|input| input.num_presses(egui::Key::PageUp) as f32 - input.num_presses(egui::Key::PageDown) as f32);
    if presses != 0.0 && ui.memory(|memory| memory.allows_interaction(ui.layer_id())) {
        ui.scroll_with_delta(egui::vec2(0.0, presses * ui.clip_rect().height() * 0.8));
    }
}

/// A dialog over the whole window. Returns whether Escape or a click outside asked to close it.
pub fn dialog(ui: &Ui, name: &str, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    let room = ui.ctx().content_rect().size() - egui::vec2(64.0, 64.0);
    let frame = Frame::window(ui.style()).inner_margin(18);
    let modal = Modal::new(Id::unique(("dialog", name))).frame(frame).backdrop_color(Color32::from_black_alpha(150));
    let shown = modal.show(ui.ctx(), |ui| {
        ui.set_width(width.min(room.x));
        ui.set_max_height(room.y);
        contents(ui);
    });
    shown.should_close()
}

/// A dialog's heading, with a button that closes it. Returns whether that was pressed.
pub fn title_bar(ui: &mut Ui, title: &str, close: &str) -> bool {
    egui::Sides::new().shrink_left().truncate().show(ui, |ui| ui.heading(title), |ui| ui.button(close).clicked()).1
}

/// Gives a dialog's safe button the keyboard, unless the player has moved it.
pub fn focus_if_none(response: &Response) {
    if response.ctx.memory(|memory| memory.focused().is_none()) {
        response.request_focus();
    }
}

/// A button for something that can't be undone: it asks first. Returns whether the player said yes.
pub fn asking_button(ui: &mut Ui, lang: Lang, text: &str, question: &str, yes: &str) -> bool {
    let id = Id::unique(("asking", text));
    let mut asking = ui.button(text).clicked() || ui.data(|data| data.get_temp(id)).unwrap_or(false);
    let (mut agreed, mut declined) = (false, false);
    if asking {
        let escaped = dialog(ui, "question", 420.0, |ui| {
            announce(&ui.label(question));
            ui.horizontal(|ui| {
                agreed = main_button(ui, yes).clicked();
                let cancel = ui.button(lang.cancel());
                focus_if_none(&cancel);
                declined = cancel.clicked();
            });
        });
        asking = !(agreed || declined || escaped);
    }
    ui.data_mut(|data| data.insert_temp(id, asking));
    agreed
}

/// A drop-down list. Returns whether the choice changed.
pub fn menu<T: PartialEq>(ui: &mut Ui, name: &str, width: f32, value: &mut T, options: Vec<(T, String)>) -> bool {
    let shown = options.iter().find(|(option, _)| option == value).map_or(name, |(_, text)| text).to_owned();
    let mut changed = false;
    let list = egui::ComboBox::from_id_salt(name).selected_text(shown).width(width).height(360.0).truncate();
    ui.allocate_ui(egui::vec2(width, 28.0), |ui| {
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

pub fn subheading(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).font(theme::bold(15.0)).color(GOLD));
}

pub fn progress(ui: &mut Ui, done: f32, text: &str) {
    ui.horizontal(|ui| {
        ui.add(egui::ProgressBar::new(done).fill(GOLD).desired_width(120.0).desired_height(10.0)).accessible_name(text);
        ui.weak(text);
    });
}

/// A table of figures: the first column of text on the left, the rest on the right. The first line is its heading.
pub fn figures(ui: &mut Ui, first_share: f32, lines: impl IntoIterator<Item = Vec<String>>) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, cells) in lines.into_iter().enumerate() {
            let (rect, response) = ui.allocate_exact_size(egui::vec2(ui.available_width(), 23.0), Sense::hover());
            response.widget_info(|| WidgetInfo::labeled(Role::Label, true, cells.join(", ")));
            if index % 2 == 1 {
                ui.painter().rect_filled(rect, 4.0, ui.visuals().faint_bg_color);
            }
            let (font, ink) = if index == 0 { (theme::plain(12.0), DIM) } else { (theme::plain(14.0), TEXT) };
            let (first, rest) = rect.shrink2(egui::vec2(6.0, 0.0)).split_left_right_at_fraction(first_share);
            let width = rest.width() / (cells.len().max(2) - 1) as f32;
            for (column, cell) in cells.iter().enumerate().filter(|_| ui.is_rect_visible(rect)) {
                let right = rest.left() + column as f32 * width;
                let (place, align) = match column {
                    0 => (first, Align2::LEFT_CENTER),
                    _ => (rest.with_min_x(right - width + 4.0).with_max_x(right), Align2::RIGHT_CENTER),
                };
                fit_text(ui, place, align, cell, font.clone(), ink);
            }
        }
    });
}

/// Two columns where there is room, and otherwise one after the other. `contents` is called with 0, then with 1.
pub fn side_by_side(ui: &mut Ui, mut contents: impl FnMut(&mut Ui, usize)) {
    if ui.available_width() < NARROW {
        (0..2).for_each(|side| contents(ui, side));
    } else {
        ui.columns(2, |columns| {
            columns.iter_mut().enumerate().for_each(|(side, ui)| drop(ui.vertical(|ui| contents(ui, side))))
        });
    }
}

/// A plot that is only looked at, so that the wheel scrolls the page.
pub fn plot<'a>(name: &str, height: f32) -> egui_plot::Plot<'a> {
    let plot = egui_plot::Plot::new(name).height(height).grid_color(LINE).show_background(false).y_axis_min_width(44.0);
    let plot = plot
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false);
    let whole = |mark: egui_plot::GridMark, _: &_| {
        if mark.value.fract() == 0.0 { Count::rounded(mark.value).to_string() } else { String::new() }
    };
    plot.sense(Sense::hover())
        .x_axis_formatter(whole)
        .y_axis_formatter(whole)
        .grid_spacing(24.0..=160.0)
        .y_grid_spacer(round_steps)
}

/// A few large figures in a row, each under its caption.
pub fn headline_figures<'a>(ui: &mut Ui, figures: impl ExactSizeIterator<Item = (&'a str, String)>) {
    let (rect, _) = ui.allocate_exact_size(egui::vec2(ui.available_width(), 50.0), Sense::hover());
    let width = rect.width() / figures.len() as f32;
    for (index, (caption, figure)) in figures.enumerate() {
        let place = Rect::from_min_size(
            rect.min + egui::vec2(index as f32 * width, 0.0),
            egui::vec2(width - 8.0, rect.height()),
        );
        let (top, bottom) = place.split_top_bottom_at_y(place.top() + 19.0);
        fit_text(ui, top, Align2::LEFT_CENTER, caption, theme::plain(12.0), DIM);
        fit_text(ui, bottom, Align2::LEFT_CENTER, &figure, theme::bold(22.0), GOLD);
        describe(ui, place, Id::unique(("figure", caption)), &format!("{caption}: {figure}"));
    }
}

/// Grid lines at steps of 1, 2 or 5 times a power of ten, so that even a short axis has a few labels.
fn round_steps(input: egui_plot::GridInput) -> Vec<egui_plot::GridMark> {
    let (low, high) = input.bounds;
    let least = ((high - low) / 5.0).max(1e-9);
    let power = 10f64.powf(least.log10().floor());
    let step_size =
        [1.0, 2.0, 5.0].map(|step| step * power).into_iter().find(|&step| step >= least).unwrap_or(10.0 * power);
    let first = (low / step_size).ceil();
    (0..7)
        .map(|index| egui_plot::GridMark { value: (first + f64::from(index)) * step_size, step_size })
        .filter(|mark| mark.value <= high)
        .collect()
}
