//! Any five cards, picked or typed, with all their holds.

use egui::{Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use crate::gui::shared::Shared;
use crate::gui::{holds, theme, widgets};
use crate::rules::{Card, Hand, HandError, Wild, parse_cards};
use crate::solver::Solver;
use crate::text::{Lang, capital};

#[derive(Default)]
pub struct AnyHand {
    text: String,
}

impl AnyHand {
    pub fn ui(&mut self, ui: &mut Ui, solver: &Solver, shared: &Shared) {
        let (lang, wild) = (shared.lang(), solver.table().wild());
        widgets::panel(ui, |ui| {
            ui.horizontal(|ui| {
                widgets::field(
                    ui,
                    &mut self.text,
                    lang.type_cards(),
                    if widgets::is_narrow(ui) { "As Th 7c 2d 5s" } else { lang.type_cards_hint() },
                    (ui.available_width() - 100.0).min(380.0),
                );
                if ui.button(lang.clear()).clicked() {
                    self.text.clear();
                }
            });
            self.deck(ui, lang, wild);
        });
        match Hand::parse(&self.text, wild) {
            Ok(hand) => widgets::panel(ui, |ui| holds::list(ui, solver, hand, None, shared)),
            Err(HandError::Count(..5)) => {}
            Err(error) => widgets::announce(&ui.colored_label(theme::ALERT, capital(&lang.hand_error(&error)))),
        }
    }

    /// The deck as buttons, a suit to a line. The text stays the one record of what is picked.
    fn deck(&mut self, ui: &mut Ui, lang: Lang, wild: Wild) {
        let mut picked = parse_cards(&self.text).unwrap_or_default();
        // A finger needs wider buttons, so on a phone a suit takes two lines.
        let (across, lines): (u8, u8) =
            if widgets::is_narrow(ui) { (7, 2) } else { (13 + u8::from(wild.has_joker()), 1) };
        let step = vec2(ui.available_width() / f32::from(across), 28.0);
        let (whole, _) =
            ui.allocate_exact_size(vec2(ui.available_width(), f32::from(4 * lines) * step.y), Sense::hover());
        let place = |card: Card| card.face().map_or((0, 13), |(rank, suit)| (suit as u8, rank.height() - 2));
        let mut cards: Vec<Card> = wild.deck().collect();
        cards.sort_by_key(|&card| place(card));
        for card in cards {
            let ((line, column), chosen) = (place(card), picked.contains(&card));
            let at = vec2((column % across).into(), (line * lines + column / across).into());
            let rect = Rect::from_min_size(whole.min + step * at, step).shrink(1.5);
            let response = ui.interact(rect, egui::Id::unique(("pick", card)), Sense::click());
            response.widget_info(|| WidgetInfo::selected(Role::Button, true, chosen, capital(&lang.card(card))));
            let outline = if response.hovered() { Stroke::new(2.0, theme::GOLD) } else { Stroke::NONE };
            ui.painter().rect(rect, 4.0, if chosen { theme::GOLD } else { theme::RAISED }, outline, StrokeKind::Inside);
            let ink = if chosen {
                theme::NIGHT
            } else if matches!(line, 1 | 2) {
                theme::ALERT
            } else {
                theme::TEXT
            };
            widgets::fit_text(ui, rect, egui::Align2::CENTER_CENTER, &lang.signs([card]), theme::bold(14.0), ink);
            widgets::focus_ring(ui, &response, 4.0);
            if response.clicked() {
                picked.retain(|&other| other != card);
                picked.truncate(4);
                picked.extend((!chosen).then_some(card));
                self.text = picked.iter().map(Card::to_string).collect::<Vec<_>>().join(" ");
            }
        }
    }
}
