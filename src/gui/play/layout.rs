//! Where the parts of the Play screen go, worked out from the space there is.

use egui::{Rect, vec2};

use super::pay_table::PayView;
use crate::gui::row::{CardRow, LABELS};
use crate::gui::widgets::NARROW;

const MESSAGE: f32 = 76.0;
const GAP: f32 = 6.0;

pub struct Layout {
    pub pay_table: Rect,
    /// For the other hands, in a round of several.
    pub others: Option<Rect>,
    pub message: Rect,
    pub cards: Rect,
    pub controls: Rect,
}

impl Layout {
    pub fn new(room: Rect, pays: &PayView, aspect: f32, hands: u8) -> Self {
        let narrow = room.width() < NARROW;
        let (above, controls) = room.split_top_bottom_at_y(room.bottom() - if narrow { 116.0 } else { 54.0 });
        let above = above.with_max_y(above.bottom() - GAP);
        let widest_cards = |width| CardRow::card_size(vec2(width, above.height()), aspect).y + LABELS;

        let (pay_table, rest) = if hands > 1 && !narrow {
            let (left, rest) = above.split_left_right_at_x(above.left() + 210.0);
            (
                left.with_max_y(left.top() + pays.height(left.width(), left.height())),
                rest.with_min_x(rest.left() + 2.0 * GAP),
            )
        } else {
            let spare = if hands > 1 { 0.0 } else { above.height() - MESSAGE - widest_cards(above.width()) };
            above.split_top_bottom_at_y(above.top() + pays.height(above.width(), spare.max(above.height() * 0.37)))
        };
        let (others, rest) = match (rest.height() - MESSAGE) * if hands > 3 { 0.6 } else { 0.45 } {
            height if hands > 1 => (Some(rest.with_max_y(rest.top() + height)), rest.with_min_y(rest.top() + height)),
            _ => (None, rest),
        };
        let cards = widest_cards(rest.width()).min(rest.height() - MESSAGE);
        // On a phone the coach's words take more lines, and small cards leave room for them.
        let words = if narrow { (rest.height() - cards - GAP).clamp(MESSAGE, 2.0 * MESSAGE - 20.0) } else { MESSAGE };
        let middle = Rect::from_center_size(rest.center(), vec2(rest.width(), cards + words));
        let (message, cards) = middle.split_top_bottom_at_y(middle.top() + words);
        // A suggested card has an outline, which must clear the words above it.
        Self { pay_table, others, message, cards: cards.with_min_y(cards.top() + GAP), controls }
    }
}
