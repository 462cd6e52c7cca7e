//! Where the parts of the Play screen go, worked out from the space there is.

use egui::{Rect, vec2};

use super::pay_table::PayView;
use crate::gui::row::{CardRow, LABELS};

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
    pub fn wide(room: Rect, pays: &PayView, aspect: f32, hands: u8) -> Self {
        let (above, controls) = room.split_top_bottom_at_y(room.bottom() - 54.0);
        let above = above.with_max_y(above.bottom() - GAP);
        let widest_cards = |width| CardRow::card_size(vec2(width, above.height()), aspect).y + LABELS;

        let (pay_table, others, rest) = if hands > 1 {
            let (left, rest) = above.split_left_right_at_x(above.left() + 210.0);
            let rest = rest.with_min_x(rest.left() + 2.0 * GAP);
            let height = (rest.height() - MESSAGE) * if hands > 3 { 0.6 } else { 0.45 };
            let (others, rest) = rest.split_top_bottom_at_y(rest.top() + height);
            (left.with_max_y(left.top() + pays.height(left.width(), left.height())), Some(others), rest)
        } else {
            let spare = above.height() - MESSAGE - widest_cards(above.width());
            let height = pays.height(above.width(), spare.max(above.height() * 0.37));
            let (pay_table, rest) = above.split_top_bottom_at_y(above.top() + height);
            (pay_table, None, rest)
        };
        let cards = widest_cards(rest.width()).min(rest.height() - MESSAGE);
        let middle = Rect::from_center_size(rest.center(), vec2(rest.width(), cards + MESSAGE));
        let (message, cards) = middle.split_top_bottom_at_y(middle.top() + MESSAGE);
        // A suggested card has an outline, which must clear the words above it.
        Self { pay_table, others, message, cards: cards.with_min_y(cards.top() + GAP), controls }
    }

    /// On a phone the cards are what a finger must hit, so they have the whole width. The rest share what is left.
    pub fn upright(room: Rect, pays: &PayView, aspect: f32, hands: u8) -> Self {
        let (above, controls) = room.split_top_bottom_at_y(room.bottom() - 116.0);
        let cards = CardRow::card_size(vec2(above.width(), above.height() * 0.4), aspect).y + LABELS + GAP;
        let left = above.height() - cards - GAP;
        // The coach's words take more lines here.
        let (words, others) = match hands {
            1 => ((left - pays.least_height(room.width(), 8)).clamp(MESSAGE, 132.0), 0.0),
            _ => {
                let free = (left - 92.0 - pays.least_height(room.width(), 3)).max(0.0);
                (92.0, free.min(if hands > 3 { 190.0 } else { 66.0 }))
            }
        };
        let (pay_table, rest) =
            above.split_top_bottom_at_y(above.top() + pays.height(room.width(), left - words - others));
        let middle = Rect::from_center_size(rest.center(), vec2(rest.width(), others + words + cards));
        let (others, rest) = middle.split_top_bottom_at_y(middle.top() + others);
        let (message, cards) = rest.split_top_bottom_at_y(rest.top() + words);
        let cards = cards.with_min_y(cards.top() + GAP);
        Self { pay_table, others: (hands > 1).then_some(others), message, cards, controls }
    }
}
