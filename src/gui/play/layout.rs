//! Where the parts of the Play screen go, worked out from the space there is.

use egui::{Rect, vec2};

use super::pay_table::PayView;
use crate::gui::row::{CardRow, LABELS};
use crate::gui::widgets::NARROW;

const MESSAGE: f32 = 76.0;
const GAP: f32 = 6.0;

pub struct Layout {
    pub pay_table: Rect,
    pub message: Rect,
    pub cards: Rect,
    pub controls: Rect,
}

impl Layout {
    pub fn new(room: Rect, pays: &PayView, aspect: f32) -> Self {
        let controls = if room.width() < NARROW { 116.0 } else { 54.0 };
        let (above, controls) = room.split_top_bottom_at_y(room.bottom() - controls);
        let above = above.with_max_y(above.bottom() - GAP);

        let widest_cards = CardRow::card_size(above.size(), aspect).y + LABELS;
        let spare = above.height() - MESSAGE - widest_cards;
        let (pay_table, rest) =
            above.split_top_bottom_at_y(above.top() + pays.height(above.width(), spare.max(above.height() * 0.37)));
        let cards = widest_cards.min(rest.height() - MESSAGE);
        let middle = Rect::from_center_size(rest.center(), vec2(rest.width(), cards + MESSAGE));
        let (message, cards) = middle.split_top_bottom_at_y(middle.top() + MESSAGE);
        Self { pay_table, message, cards, controls }
    }
}
