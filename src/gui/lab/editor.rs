//! The pay table, with figures that follow each pay as it is dragged.

use egui::{Align2, Rect, Sense, Ui, vec2};

use super::Solved;
use super::break_even::BreakEven;
use crate::gui::theme::{self, ALERT, DIM, TEXT};
use crate::gui::widgets::{self, Key};
use crate::rules::{Kind, PayTable, RankSet, Row, Wild};
use crate::text::{Lang, capital, one_in, percent};

/// Where each cell of a row ends, as a share of the width.
const COLUMNS: [f32; 8] = [0.24, 0.35, 0.47, 0.59, 0.71, 0.81, 0.955, 1.0];
/// On a phone a row has two lines: the pays, then what comes of them. Each cell's (line, start, end).
const STACKED: [(f32, f32, f32); 8] = [
    (0.0, 0.0, 0.56),
    (0.0, 0.56, 0.78),
    (0.0, 0.78, 1.0),
    (1.0, 0.0, 0.23),
    (1.0, 0.23, 0.47),
    (1.0, 0.47, 0.62),
    (1.0, 0.62, 0.89),
    (1.0, 0.89, 1.0),
];

#[derive(Default)]
pub struct Editor {
    break_even: BreakEven,
    new_kind: Option<Kind>,
    new_ranks: String,
    new_kickers: String,
}

fn change(difference: f64, decimals: usize) -> Option<String> {
    (difference.abs() >= 0.5 * 0.1f64.powi(decimals as i32))
        .then(|| format!("{difference:+.decimals$}").replace('-', "−"))
}

pub fn figures(ui: &mut Ui, lang: Lang, start: &Solved, now: &Solved) {
    // On a phone the change goes with the caption, where there is more room.
    let narrow = widgets::is_narrow(ui);
    let beside = |caption: &str, figure: String, change: Option<String>| match change {
        Some(change) if narrow => (lang.with_note(caption, &change), figure),
        Some(change) => (caption.to_owned(), lang.with_note(&figure, &change)),
        None => (caption.to_owned(), figure),
    };
    let ([before, after], [variance_before, variance]) = (
        [start, now].map(|solved| solved.analysis.expected_return()),
        [start, now].map(|solved| solved.analysis.variance(1)),
    );
    let figures = [
        beside(lang.return_label(), percent(after, 4), change((after - before) * 100.0, 4)),
        beside(lang.variance(), format!("{variance:.2}"), change(variance - variance_before, 2)),
    ];
    widgets::headline_figures(ui, figures.iter().map(|(caption, figure)| (caption.as_str(), figure.clone())));
}

fn cells(ui: &mut Ui, height: f32) -> [Rect; 8] {
    if widgets::is_narrow(ui) {
        let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), 2.0 * height + 14.0), Sense::hover());
        ui.painter().hline(row.x_range(), row.bottom(), ui.visuals().widgets.noninteractive.bg_stroke);
        return STACKED.map(|(line, start, end)| {
            let corner = row.min + vec2(start * row.width(), 5.0 + line * (height + 4.0));
            Rect::from_min_size(corner, vec2((end - start) * row.width(), height)).shrink2(vec2(2.0, 1.0))
        });
    }
    let (line, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let at = |share: f32| line.left() + share * line.width();
    std::array::from_fn(|column| {
        line.with_min_x(at(column.checked_sub(1).map_or(0.0, |before| COLUMNS[before])))
            .with_max_x(at(COLUMNS[column]))
            .shrink2(vec2(3.0, 1.0))
    })
}

fn figure_align(ui: &Ui) -> Align2 {
    if widgets::is_narrow(ui) { Align2::LEFT_CENTER } else { Align2::RIGHT_CENTER }
}

fn drag(ui: &mut Ui, rect: Rect, value: &mut u64, most: u64, name: &str) -> bool {
    let (speed, shown) = ((*value as f64 / 150.0).max(0.06), value.to_string());
    let field = widgets::whole_number(value).range(0..=most).speed(speed);
    ui.place(rect, widgets::steady(field, shown)).accessible_name(name).changed()
}

impl Editor {
    pub fn ui(&mut self, ui: &mut Ui, lang: Lang, table: &mut PayTable, start: &Solved, now: &Solved) {
        self.break_even.ui(ui, lang, table);
        ui.scope(|ui| {
            (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding.y) =
                (0.0, 24.0, 0.0);
            let at_max = if table.max_bet.is_some() { lang.pay_at_max() } else { "" };
            let headings = [
                lang.hand_label(),
                lang.pay_each(),
                at_max,
                lang.comes_once_in(),
                lang.share_of_return(),
                lang.change(),
            ];
            for (column, (rect, heading)) in cells(ui, 22.0).into_iter().zip(headings).enumerate() {
                let align = [Align2::LEFT_CENTER, Align2::CENTER_CENTER, Align2::CENTER_CENTER].get(column).copied();
                widgets::fit_text(ui, rect, align.unwrap_or(figure_align(ui)), heading, theme::plain(12.0), DIM);
            }
            let removed = (0..table.rows.len()).filter(|&index| self.row(ui, lang, table, index, start, now)).max();
            removed.map(|index| table.rows.remove(index));
        });
        ui.horizontal_wrapped(|ui| self.new_row(ui, lang, table));
        ui.separator();
        ui.horizontal_wrapped(|ui| whole_table(ui, lang, table));
    }

    /// Returns whether the row is to be removed.
    fn row(
        &mut self,
        ui: &mut Ui,
        lang: Lang,
        table: &mut PayTable,
        index: usize,
        start: &Solved,
        now: &Solved,
    ) -> bool {
        let (places, mut row) = (cells(ui, 28.0), table.rows[index]);
        let name = lang.row(&row, table.wild);
        drag(ui, places[1], &mut row.pays, PayTable::MAX_PAY, &lang.pay_of(&name));
        if let Some(bet) = table.max_bet {
            let mut win = table.win(&row, bet);
            if drag(ui, places[2], &mut win, PayTable::MAX_PAY * bet, &lang.max_pay_of(&name)) {
                row.max_bet_pays = Some(win).filter(|&win| win != row.pays * bet);
            }
        }
        table.rows[index] = row;

        let same = |other: &Row| (other.kind, other.ranks, other.kickers) == (row.kind, row.ranks, row.kickers);
        let before =
            start.solver.table().rows().iter().position(same).map_or(0.0, |index| start.analysis.contribution(index));
        let (chance, share) = (now.analysis.probability(index), now.analysis.contribution(index));
        let texts =
            [name.clone(), one_in(chance), percent(share, 2), change((share - before) * 100.0, 2).unwrap_or_default()];
        widgets::fit_text(
            ui,
            places[0],
            Align2::LEFT_CENTER,
            &name,
            theme::plain(14.0),
            if chance > 0.0 { TEXT } else { DIM },
        );
        for (&rect, text) in places[3..].iter().zip(&texts[1..]) {
            let (size, ink) = if widgets::is_narrow(ui) { (12.0, DIM) } else { (14.0, TEXT) };
            widgets::fit_text(ui, rect, figure_align(ui), text, theme::plain(size), ink);
        }
        widgets::describe(ui, places[0], ui.scope_id().with(index), &texts.join(lang.comma()));
        let key = |purpose: &str, text, name, enabled| Key {
            id: egui::Id::unique((purpose, index)),
            text,
            name,
            enabled,
            lit: false,
        };
        let (even, remove) = (lang.break_even_of(&name), lang.remove_row(&name));
        if key("even", lang.break_even(), &even, true)
            .pressed(ui, places[6].with_min_x(places[6].left() + if widgets::is_narrow(ui) { 0.0 } else { 8.0 }))
        {
            self.break_even = BreakEven::find(ui.ctx(), now.solver.clone(), index);
        }
        key("remove", "×", &remove, table.rows.len() > 1).pressed(ui, places[7])
    }

    fn new_row(&mut self, ui: &mut Ui, lang: Lang, table: &mut PayTable) {
        let kinds = Kind::PAYABLE.map(|kind| (Some(kind), capital(lang.kind(kind))));
        widgets::menu(ui, lang.hand_label(), 160.0, &mut self.new_kind, kinds.to_vec());
        let mut row = self.new_kind.map(|kind| Row::new(kind, 1));
        let mut problem = None;
        let mut ranks = |text: &mut String, name: &str, taken: bool| {
            taken.then(|| widgets::field(ui, text, name, &format!("{name}  J-A"), 100.0))?;
            let set = RankSet::parse(text);
            problem =
                (set.is_none() && !text.trim().is_empty()).then(|| capital(&lang.bad_ranks(text))).or(problem.take());
            set
        };
        if let Some(row) = &mut row {
            row.ranks = ranks(&mut self.new_ranks, lang.ranks_label(), row.kind.takes_ranks()).unwrap_or(RankSet::ALL);
            row.kickers = ranks(&mut self.new_kickers, lang.kickers_label(), row.kind.takes_kickers());
        }
        let problem = problem
            .or_else(|| row.filter(|row| row.example(table.wild).is_none()).map(|_| lang.cannot_be_made().to_owned()))
            .or_else(|| {
                row.filter(|_| table.rows.len() >= PayTable::MAX_ROWS)
                    .map(|_| capital(&lang.too_many_rows(PayTable::MAX_ROWS)))
            });
        let row = row.filter(|_| problem.is_none());
        if let (true, Some(row)) = (ui.add_enabled(row.is_some(), egui::Button::new(lang.add_row())).clicked(), row) {
            table
                .rows
                .insert(table.rows.iter().position(|other| other.kind >= row.kind).unwrap_or(table.rows.len()), row);
            self.new_kind = None;
        }
        problem.map(|problem| ui.colored_label(ALERT, problem));
    }
}

fn whole_table(ui: &mut Ui, lang: Lang, table: &mut PayTable) {
    ui.weak(lang.table_name());
    widgets::field(ui, &mut table.name, lang.table_name(), "", 170.0);
    table.name = table.name.chars().filter(|c| !c.is_control()).take(200).collect();
    widgets::menu(
        ui,
        lang.wild_cards(),
        230.0,
        &mut table.wild,
        Wild::ALL.map(|wild| (wild, lang.wild(wild).to_owned())).to_vec(),
    );
    if widgets::is_narrow(ui) {
        ui.end_row();
    }
    ui.horizontal(|ui| highest_bet(ui, lang, table));
}

fn highest_bet(ui: &mut Ui, lang: Lang, table: &mut PayTable) {
    ui.weak(lang.highest_bet());
    let mut bet = table.max_bet.unwrap_or(0);
    let shown = move |bet: f64, _| if bet == 0.0 { lang.any_bet().to_owned() } else { bet.to_string() };
    let now = shown(bet as f64, 0..=0);
    let field = widgets::whole_number(&mut bet)
        .range(0..=PayTable::MAX_MAX_BET)
        .speed(0.05)
        .custom_formatter(shown)
        .update_while_editing(false);
    if ui.add(widgets::steady(field, now)).accessible_name(lang.highest_bet()).changed() {
        // A bonus at the highest bet keeps its size for each credit, and waits while there is no highest bet.
        let (old, new) = (table.default_bet(), bet.max(1));
        table.rows.iter_mut().filter_map(|row| row.max_bet_pays.as_mut()).for_each(|win| *win = *win * new / old);
        table.max_bet = (bet > 0).then_some(bet);
    }
}
