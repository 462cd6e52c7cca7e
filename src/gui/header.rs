//! The bar of tabs, with the game, the language and the help.

use egui::{Align2, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::picker::Picker;
use super::shared::{Shared, Tab};
use super::theme::{self, DIM, GOLD, TEXT};
use super::widgets::{self, Key};
use crate::text::Lang;

const HEIGHT: f32 = 40.0;

/// Returns where the header ends. In a narrow window it takes two lines.
pub fn show(ui: &mut Ui, whole: Rect, column: Rect, picker: &mut Picker, shared: &mut Shared) -> f32 {
    let (lang, narrow) = (shared.lang(), widgets::is_narrow(ui));
    let bottom = whole.top() + if narrow { 2.0 * HEIGHT } else { HEIGHT };
    ui.painter().rect_filled(whole.with_max_y(bottom), 0.0, theme::NIGHT.gamma_multiply(0.85));

    let mut left = column.left();
    let words = Tab::ALL.map(|tab| widgets::text_width(ui, tab.name(lang), theme::bold(15.0)));
    let padding = if narrow { (column.width() - words.iter().sum::<f32>()) / words.len() as f32 } else { 26.0 };
    for (tab, words) in Tab::ALL.into_iter().zip(words) {
        let width = words + padding;
        if tab_button(ui, Rect::from_x_y_ranges(left..=left + width, whole.top()..=whole.top() + HEIGHT), tab, shared) {
            shared.tab = tab;
        }
        left += width;
    }

    let rest =
        Rect::from_x_y_ranges(if narrow { column.left() } else { left }..=column.right(), bottom - HEIGHT..=bottom);
    let rest = rest.shrink2(vec2(0.0, 6.0));
    let (rest, help) = rest.split_left_right_at_x(rest.right() - 56.0);
    let (rest, language) = rest.with_max_x(rest.right() - 6.0).split_left_right_at_x(rest.right() - 76.0);
    let game = rest.with_max_x(rest.right() - 6.0).with_min_x((rest.right() - 220.0).max(rest.left()));
    let name = lang.game(&shared.session.game().table);
    let (text, spoken) = (format!("{name} ▼"), lang.change_game(&name));
    let width = widgets::text_width(ui, &text, theme::bold(13.0)) + 24.0;
    let key = Key { name: &spoken, ..Key::new("game", &text, shared.session.machine().open_round().is_none()) };
    if key.pressed(ui, game.with_min_x((game.right() - width).max(game.left()))) {
        *picker = Picker::open(ui, shared);
    }
    if Key::new("language", lang.other_language(), true).pressed(ui, language) {
        shared.session.settings.lang = Lang::ALL.into_iter().find(|&other| other != lang);
    }
    shared.help_open |= Key::new("help", lang.help(), true).pressed(ui, help);
    bottom
}

fn tab_button(ui: &Ui, rect: Rect, tab: Tab, shared: &Shared) -> bool {
    let (name, open) = (tab.name(shared.lang()), shared.tab == tab);
    let response = ui.interact(rect.shrink2(vec2(2.0, 5.0)), tab.id(), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Tab, true, name));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_selected(open));
    let ink = if open || response.hovered() { TEXT } else { DIM };
    widgets::fit_text(ui, rect, Align2::CENTER_CENTER, name, theme::bold(15.0), ink);
    if open {
        ui.painter().rect_filled(rect.shrink2(vec2(10.0, 0.0)).with_min_y(rect.bottom() - 3.0), 1.5, GOLD);
    }
    widgets::focus_ring(ui, &response, 6.0);
    response.clicked()
}
