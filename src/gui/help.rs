//! The rules, an example of each hand, and the keys.

use egui::{Grid, RichText, Ui};

use super::shared::Shared;
use super::widgets::subheading;
use super::{theme, widgets};
use crate::rules::{Hold, Wild};

pub fn show(ui: &Ui, shared: &mut Shared) {
    let mut closed = false;
    closed |= widgets::dialog(ui, "help", 720.0, |ui| {
        closed = widgets::title_bar(ui, shared.lang().how_to_play(), shared.lang().close());
        widgets::page(ui, "help", |ui| {
            rules(ui, shared);
            hands(ui, shared);
            keys(ui, shared);
        });
    });
    shared.help_open = !closed;
}

fn rules(ui: &mut Ui, shared: &Shared) {
    let lang = shared.lang();
    let mark = if shared.session.settings.click_holds { lang.rule_hold() } else { lang.rule_mark() };
    for (number, rule) in (1..).zip([lang.rule_deal(), mark, lang.rule_draw()]) {
        ui.label(format!("{number}.  {rule}"));
    }
    let wild = shared.session.machine().table.wild();
    if wild != Wild::None {
        ui.label(lang.rule_wild(lang.wild(wild)));
    }
    ui.weak(lang.rule_play_money());
}

fn hands(ui: &mut Ui, shared: &Shared) {
    let (lang, table) = (shared.lang(), &shared.session.machine().table);
    subheading(ui, lang.hands_heading());
    let across = (ui.available_width() / 225.0).max(1.0) as usize;
    let examples: Vec<_> = table.rows().iter().filter_map(|row| Some((row, row.example(table.wild())?))).collect();
    for line in examples.chunks(across) {
        ui.columns(across, |columns| {
            for (ui, (row, hand)) in columns.iter_mut().zip(line) {
                ui.spacing_mut().item_spacing.y = 3.0;
                ui.label(lang.row(row, table.wild()));
                let cards = &shared.decks.cards;
                cards.hand(ui, lang, *hand, Hold::ALL, (39.0 / cards.aspect()).min(56.0));
            }
        });
    }
}

fn keys(ui: &mut Ui, shared: &Shared) {
    let lang = shared.lang();
    subheading(ui, lang.keys_heading());
    let keys = [
        ("1 – 5", lang.keys_mark()),
        (lang.key_space(), lang.keys_deal()),
        ("↑ ↓", lang.keys_bet()),
        ("H", lang.keys_hint()),
        ("N", lang.keys_hands()),
        ("D, S, B", lang.keys_double()),
        ("M", lang.keys_mute()),
        ("Tab", lang.keys_move()),
        ("F1", lang.keys_help()),
    ];
    Grid::new("keys").num_columns(2).min_row_height(18.0).spacing([24.0, 4.0]).show(ui, |ui| {
        for (key, meaning) in keys {
            ui.label(RichText::new(key).font(theme::bold(14.0)));
            ui.add(egui::Label::new(meaning).wrap());
            ui.end_row();
        }
    });
}
