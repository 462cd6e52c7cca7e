//! Painted text, and what a screen reader hears of it.

use egui::accesskit::Live;
use egui::text::LayoutJob;
use egui::{Align2, Color32, FontId, Id, Rect, Response, RichText, Role, Sense, Ui, WidgetInfo};

use crate::gui::theme::{self, GOLD};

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

/// The width of a text on one line.
pub fn text_width(ui: &Ui, text: &str, font: FontId) -> f32 {
    ui.painter().layout_no_wrap(text.to_owned(), font, Color32::PLACEHOLDER).size().x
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

pub fn subheading(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).font(theme::bold(15.0)).color(GOLD));
}
