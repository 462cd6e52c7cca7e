//! The pay table, with the bet's column and the hand's row lit.

use egui::{Align2, Color32, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, vec2};

use crate::gui::theme::{self, DIM, GOLD, LINE, NIGHT, PANEL, RAISED, TEXT};
use crate::gui::widgets;
use crate::rules::{PayTable, Row, Verdict};
use crate::text::{Count, Lang};

const PADDING: f32 = 7.0;
const GUTTER: f32 = 14.0;
/// The least and the most height of a row. A table that needs more room scrolls.
const ROW_HEIGHTS: (f32, f32) = (17.0, 26.0);

/// A table narrower than this shows the pays of one bet only.
const ALL_BETS: f32 = 440.0;

pub struct PayView<'a> {
    table: &'a PayTable,
    bet: Option<u64>,
    /// How many hands are paid by each row.
    hits: Vec<usize>,
    several_hands: bool,
}

impl<'a> PayView<'a> {
    pub fn new(table: &'a PayTable, bet: Option<u64>, verdicts: impl IntoIterator<Item = Verdict>) -> Self {
        let (mut hits, mut hands) = (vec![0; table.rows().len()], 0);
        for verdict in verdicts {
            hands += 1;
            verdict.row().filter(|_| verdict.win() > 0).into_iter().for_each(|row| hits[row] += 1);
        }
        let bet = bet.filter(|&bet| bet > 0 && table.max_bet().is_none_or(|max| bet <= max));
        Self { table, bet, hits, several_hands: hands > 1 }
    }

    /// The bet of each column. A game with any bet has one column, of pays for each credit.
    fn bets(&self, width: f32) -> Vec<u64> {
        match self.table.max_bet() {
            None => vec![1],
            Some(max) if width < ALL_BETS => vec![self.bet.unwrap_or(max)],
            Some(max @ ..=5) => (1..=max).collect(),
            Some(max) => vec![1, 2, 3, self.bet.filter(|bet| (4..max).contains(bet)).unwrap_or(4), max],
        }
    }

    /// The rows are set in several blocks side by side. Returns how many, and the rows in each.
    fn blocks(&self, width: f32) -> (usize, usize) {
        let least = match self.table.max_bet() {
            _ if width < ALL_BETS => 160.0,
            Some(_) => 350.0,
            None => 170.0,
        };
        let blocks = ((width / least) as usize).clamp(1, 3).min(self.hits.len());
        (blocks, self.hits.len().div_ceil(blocks))
    }

    /// The height of so many of the lowest rows, or of all if there are fewer.
    pub fn least_height(&self, width: f32, rows: usize) -> f32 {
        self.blocks(width).1.min(rows) as f32 * ROW_HEIGHTS.0 + 2.0 * PADDING + 1.0
    }

    /// The height that the table would like, given that it can have at `most` so much.
    pub fn height(&self, width: f32, most: f32) -> f32 {
        (self.blocks(width).1 as f32 * ROW_HEIGHTS.1 + 2.0 * PADDING).min(most)
    }

    pub fn show(&self, ui: &mut Ui, rect: Rect, lang: Lang) {
        ui.painter().rect(rect, 10.0, PANEL, Stroke::new(1.0, LINE), StrokeKind::Inside);
        let inner = rect.shrink(PADDING);
        let (blocks, rows) = self.blocks(rect.width());
        let row_height = (inner.height() / rows as f32 - 0.01).clamp(ROW_HEIGHTS.0, ROW_HEIGHTS.1);
        let area = ScrollArea::vertical()
            .id_salt(("pay table", self.table.name()))
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .animated(false);
        area.show(&mut widgets::within(ui, inner), |ui| {
            let (whole, _) =
                ui.allocate_exact_size(vec2(ui.available_width(), row_height * rows as f32), Sense::hover());
            let size = vec2((whole.width() + GUTTER) / blocks as f32 - GUTTER, row_height);
            for (index, row) in self.table.rows().iter().enumerate() {
                let offset = vec2((index / rows) as f32 * (size.x + GUTTER), (index % rows) as f32 * row_height);
                let place = Rect::from_min_size(whole.min + offset, size);
                if index % rows == 0 && index > 0 {
                    ui.painter().vline(
                        place.left() - GUTTER / 2.0,
                        whole.y_range(),
                        Stroke::new(1.0, LINE.gamma_multiply(0.6)),
                    );
                }
                self.row(ui, place, row, self.hits[index], &self.bets(rect.width()), lang);
                widgets::describe(ui, place, ui.scope_id().with(index), &self.spoken(row, self.hits[index], lang));
            }
            // A long table follows the hand, once, and can then be scrolled freely.
            let lit = self.hits.iter().position(|&hits| hits > 0);
            let before = ui
                .data_mut(|data| std::mem::replace(data.get_temp_mut_or_default::<Option<usize>>(ui.scope_id()), lit));
            if let Some(index) = lit.filter(|_| lit != before) {
                ui.scroll_to_rect(
                    Rect::from_min_size(whole.min + vec2(0.0, (index % rows) as f32 * row_height), size),
                    None,
                );
            }
        });
    }

    fn spoken(&self, row: &Row, hits: usize, lang: Lang) -> String {
        let bet = self.table.max_bet().map_or(1, |max| self.bet.unwrap_or(max));
        let pay = lang.pay_row(&lang.row(row, self.table.wild()), Count::of(self.table.win(row, bet)));
        match hits {
            0 => pay,
            _ if self.several_hands => lang.with_note(&pay, &format!("×{hits}")),
            _ => lang.with_note(&pay, lang.your_hand()),
        }
    }

    fn row(&self, ui: &Ui, place: Rect, row: &Row, hits: usize, bets: &[u64], lang: Lang) {
        let lit = hits > 0;
        let size = (place.height() * 0.66).min(place.width() / 11.0).round().clamp(12.0, 16.0);
        let font = |strong: bool| if strong { theme::bold(size) } else { theme::plain(size) };
        let ink = |colour: Color32| if lit { NIGHT } else { colour };
        if lit {
            ui.painter().rect_filled(place.shrink2(vec2(0.0, 0.5)), 5.0, GOLD);
        }
        let mut right = place.right();
        for &bet in bets.iter().rev() {
            let widest =
                self.table.rows().iter().map(|row| Count::of(self.table.win(row, bet)).to_string().len()).max();
            let width = (widest.unwrap_or(1) as f32 * size * 0.56 + 14.0)
                .min(place.width() * 0.72 / bets.len().max(2) as f32 + 6.0);
            let cell = place.with_min_x(right - width).with_max_x(right);
            let chosen = bets.len() == 1 || self.bet == Some(bet);
            if chosen && bets.len() > 1 && !lit {
                ui.painter().rect_filled(cell, 0.0, RAISED);
            }
            let win = Count::of(self.table.win(row, bet)).to_string();
            let text = cell.with_max_x(cell.right() - 6.0);
            widgets::fit_text(ui, text, Align2::RIGHT_CENTER, &win, font(chosen), ink(if chosen { GOLD } else { DIM }));
            right = cell.left();
        }
        let name = lang.row(row, self.table.wild());
        let name = if lit && self.several_hands { format!("{name} ×{hits}") } else { name };
        widgets::fit_text(
            ui,
            place.with_min_x(place.left() + 7.0).with_max_x(right),
            Align2::LEFT_CENTER,
            &name,
            font(lit),
            ink(TEXT),
        );
    }
}
