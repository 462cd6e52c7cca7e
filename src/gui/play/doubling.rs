//! Doubling up (比倍): one card between Small and Big, in the place of the hand.

use egui::{Id, Rect, Ui, vec2};

use super::Command;
use super::message::Message;
use crate::art::Slot;
use crate::gui::motion::{Clock, Turn};
use crate::gui::row::{CardRow, LABELS};
use crate::gui::shared::Shared;
use crate::gui::theme::{DIM, GOLD, TEXT};
use crate::gui::widgets::{self, Key};
use crate::rules::{Finished, Guess};
use crate::text::{Count, Lang, capital};

/// There while the player is doubling. The next deal ends it.
pub struct Doubling {
    pub turn: Turn,
}

/// The win that the player may stake now.
pub fn stake(shared: &Shared) -> Option<u64> {
    shared.session.machine().doubling_stake().filter(|_| !shared.session.settings.no_doubling)
}

pub fn message(lang: Lang, finished: &Finished, can_go_on: bool) -> Message {
    let win = Count::of(finished.taken());
    let headline = match finished.doubles.last().map(|double| (double.factor(), capital(&lang.card(double.card)))) {
        None => (lang.double_stake(win, Count::of(finished.taken() * 2)), TEXT),
        Some((0, card)) => (lang.double_lost(&card), TEXT),
        Some((1, card)) => (lang.double_even(&card, win), TEXT),
        Some((_, card)) => (lang.double_won(&card, win), GOLD),
    };
    Message { headline, advice: (if can_go_on { lang.double_odds() } else { lang.deal_again() }.to_owned(), DIM) }
}

fn picture(finished: &Finished) -> Slot {
    finished.doubles.last().map_or(Slot::BACK, |double| Slot::of(double.card))
}

impl Doubling {
    pub fn new(finished: &Finished) -> Self {
        Self { turn: Turn::at_rest(picture(finished)) }
    }

    pub(super) fn show(&mut self, ui: &Ui, room: Rect, finished: &Finished, shared: &mut Shared) -> Option<Command> {
        let (lang, open) = (shared.lang(), stake(shared).is_some());
        let cards = &mut shared.decks.cards;
        let size = CardRow::card_size(room.size(), cards.aspect());
        let place = Rect::from_center_size(room.center() - vec2(0.0, LABELS / 2.0), size);
        cards.want(ui.ctx(), size, None);
        let pose = self.turn.pose(picture(finished), Clock::new(ui.ctx(), shared.session.settings.pace));
        cards.paint_turning(ui, place, pose.picture, pose.breadth);
        let name =
            finished.doubles.last().map_or(lang.double_card().to_owned(), |double| capital(&lang.card(double.card)));
        widgets::describe(ui, place, Id::unique("double card"), &name);

        let width = ((room.width() - size.x) / 2.0 - 20.0).min(170.0);
        let guesses = [(Guess::Small, lang.small_guess(), -1.0), (Guess::Big, lang.big_guess(), 1.0)];
        let pressed = guesses.map(|(guess, text, side)| {
            let rect = Rect::from_center_size(
                place.center() + vec2(side * ((size.x + width) / 2.0 + 20.0), 0.0),
                vec2(width, 52.0),
            );
            Key::new(guess.id(), text, open).pressed(ui, rect).then_some(Command::Guess(guess))
        });
        pressed.into_iter().flatten().next()
    }
}
