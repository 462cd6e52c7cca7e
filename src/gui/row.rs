//! The five large cards that the player marks.

use egui::{Align2, Color32, Id, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::motion::{Clock, Turn};
use super::shared::Shared;
use super::theme::{self, DIM, GOLD, NIGHT, TEXT};
use super::widgets;
use crate::art::Slot;
use crate::rules::{Hand, Hold, Wild};
use crate::text::{Lang, capital};

/// The strip under the cards. Labels go there, so that no picture is covered.
pub const LABELS: f32 = 28.0;

/// What the row shows.
#[derive(Clone, Copy, Default)]
pub struct Shown {
    pub hand: Option<Hand>,
    /// The choice so far, while there is one to make.
    pub hold: Option<Hold>,
    pub wild: Wild,
    pub suggested: Option<Hold>,
}

pub struct CardRow {
    id: Id,
    turns: Option<[Turn; 5]>,
}

impl CardRow {
    pub fn new(name: &str) -> Self {
        Self { id: Id::unique(name), turns: None }
    }

    /// The size of each card in a row that fits `room`, labels included.
    pub fn card_size(room: Vec2, aspect: f32) -> Vec2 {
        let width = (room.x / 5.36).min((room.y - LABELS) * aspect).max(8.0);
        vec2(width, width / aspect)
    }

    /// Deals the cards that `kept` does not keep, one after another.
    pub fn deal(&mut self, hand: Hand, kept: Hold, clock: Clock) {
        let turns = self.turns.get_or_insert([Turn::at_rest(Slot::BACK); 5]);
        for (order, slot) in (0..5).filter(|&slot| !kept.keeps(slot)).enumerate() {
            turns[slot] = Turn::deal(Slot::of(hand.cards()[slot]), clock.turn_of(order));
        }
    }

    /// Returns the place of a card that was clicked.
    pub fn show(&mut self, ui: &Ui, room: Rect, shown: Shown, shared: &mut Shared) -> Option<usize> {
        let (lang, settings) = (shared.lang(), &shared.session.settings);
        let (click_holds, clock) = (settings.click_holds, Clock::new(ui.ctx(), settings.pace));
        let cards = &mut shared.decks.cards;
        let size = Self::card_size(room.size(), cards.aspect());
        cards.want(ui.ctx(), size, shown.hand);

        let marked = |slot| shown.hold.is_some_and(|hold| hold.keeps(slot) == click_holds);
        let picture = |slot: usize| match shown.hand {
            Some(hand) if click_holds || !marked(slot) => Slot::of(hand.cards()[slot]),
            _ => Slot::BACK,
        };
        let turns = self.turns.get_or_insert_with(|| std::array::from_fn(|slot| Turn::at_rest(picture(slot))));
        let mut clicked = None;
        for (slot, turn) in turns.iter_mut().enumerate() {
            let centre = room.center() + vec2((slot as f32 - 2.0) * size.x * 1.09, -LABELS / 2.0);
            let place = Rect::from_center_size(centre, size);
            let open = shown.hold.is_some() && ui.is_enabled();
            let response = ui.interact(place, self.id.with(slot), if open { Sense::click() } else { Sense::hover() });
            let card = shown.hand.map(|hand| hand.cards()[slot]);
            let is_wild = card.is_some_and(|card| shown.wild.covers(card));
            let suggested = shown.suggested.is_some_and(|hold| hold.keeps(slot));
            response.widget_info(|| {
                let name = card.map_or_else(|| lang.face_down_card(slot + 1), |card| capital(&lang.card(card)));
                let notes =
                    [Some(name.as_str()), is_wild.then_some(lang.wild_mark()), suggested.then_some(lang.suggested())];
                WidgetInfo::selected(
                    Role::Button,
                    open,
                    marked(slot),
                    notes.into_iter().flatten().collect::<Vec<_>>().join(lang.comma()),
                )
            });

            let pose = turn.pose(picture(slot), clock);
            let lift = pose.away * size.y * 0.06 + if open && response.hovered() { 3.0 } else { 0.0 };
            if suggested {
                let stroke = egui::Stroke::new(4.0, GOLD);
                ui.painter().rect_stroke(
                    place.translate(vec2(0.0, -lift)).expand(1.0),
                    size.x * 0.06,
                    stroke,
                    egui::StrokeKind::Outside,
                );
            }
            cards.paint_turning(ui, place.translate(vec2(0.0, -lift)), pose.picture, pose.breadth);
            widgets::focus_ring(ui, &response, size.x * 0.055);

            let mark = marked(slot).then(|| if click_holds { lang.held() } else { lang.replace() });
            let label = Label { key: shown.hold.map(|_| slot + 1), mark, is_wild, suggested };
            label.paint(ui, lang, Rect::from_center_size(place.center_bottom() + vec2(0.0, 17.0), vec2(size.x, 20.0)));
            if open && response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
                clicked = Some(slot);
            }
        }
        clicked
    }
}

/// What is written under a card.
struct Label<'a> {
    key: Option<usize>,
    mark: Option<&'a str>,
    is_wild: bool,
    suggested: bool,
}

impl Label<'_> {
    fn paint(&self, ui: &Ui, lang: Lang, rect: Rect) {
        let key =
            self.key.filter(|_| self.mark.is_none() && !self.is_wild && !self.suggested).map(|key| key.to_string());
        let advice = self.suggested.then(|| lang.keep_this().to_owned());
        let words = [
            self.mark.map(str::to_owned),
            advice.filter(|_| self.mark != Some(lang.held())),
            self.is_wild.then(|| capital(lang.wild_mark())),
            key,
        ];
        let text = words.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        let (fill, ink) = match self.mark {
            Some(_) => (TEXT, NIGHT),
            None if self.suggested => (GOLD, NIGHT),
            None if self.is_wild => (theme::RAISED, GOLD),
            None => (Color32::TRANSPARENT, DIM),
        };
        let width = widgets::text_width(ui, &text, theme::bold(13.0)) + 22.0;
        ui.painter().rect_filled(
            Rect::from_center_size(rect.center(), vec2(width.min(rect.width()), rect.height())),
            10.0,
            fill,
        );
        widgets::fit_text(ui, rect, Align2::CENTER_CENTER, &text, theme::bold(13.0), ink);
    }
}
