//! The credits, the bet, Deal and Draw.

use egui::{Align2, Id, Rect, TextEdit, Ui, vec2};

use super::bet::Bet;
use super::{Command, is_broke};
use crate::gui::shared::Shared;
use crate::gui::theme::{self, DIM, GOLD};
use crate::gui::widgets::{self, Key};
use crate::text::Count;

const GAP: f32 = 8.0;
const CAPTION: f32 = 18.0;

/// Cuts a strip of this width off the left of `rect`.
fn cut(rect: &mut Rect, width: f32) -> Rect {
    let strip = rect.with_max_x(rect.left() + width);
    rect.min.x += width + GAP / 2.0;
    strip
}

/// Writes a caption at the top of a rectangle, and returns the rest.
fn captioned(ui: &Ui, rect: Rect, caption: &str) -> Rect {
    let (top, rest) = rect.split_top_bottom_at_y(rect.top() + CAPTION);
    widgets::fit_text(ui, top, Align2::LEFT_CENTER, caption, theme::plain(12.0), DIM);
    rest
}

/// `meter` is the balance as it counts up. A screen reader hears the true one.
pub(super) fn show(
    ui: &mut Ui,
    rect: Rect,
    bet: &mut Bet,
    meter: u64,
    coached: bool,
    may_double: bool,
    shared: &Shared,
) -> Option<Command> {
    let (lang, machine) = (shared.lang(), shared.session.machine());
    let open = machine.open_round().is_some();
    let (mut meters, extras, buttons) = if widgets::is_narrow(ui) {
        let (meters, below) = rect.split_top_bottom_at_y(rect.top() + 54.0);
        let (extras, buttons) = below.with_min_y(below.top() + GAP).split_left_right_at_x(below.left() + 126.0);
        (meters, extras, buttons.with_min_x(buttons.left() + GAP))
    } else {
        let (meters, buttons) = rect.split_left_right_at_x(rect.right() - rect.width() * 0.36);
        let meters = meters.with_max_x(meters.right() - 2.0 * GAP);
        (meters, meters.with_min_x(meters.right() - 150.0), buttons.with_min_y(buttons.top() + 2.0))
    };

    let width = (meters.width() * 0.25).min(190.0);
    let credits = cut(&mut meters, width);
    let balance = Count::of(machine.credits).to_string();
    widgets::fit_text(
        ui,
        captioned(ui, credits, lang.credits()),
        Align2::LEFT_CENTER,
        &Count::of(meter).to_string(),
        theme::bold(28.0),
        GOLD,
    );
    widgets::describe(ui, credits, Id::unique("credits"), &lang.labelled(lang.credits(), &balance));

    let hands = super::hands(shared);
    let place = extras.with_max_x(extras.left() + extras.width() * 0.34);
    let betting = if meters.intersects(extras) { meters.with_max_x(place.left() - GAP / 2.0) } else { meters };
    let stake = bet.value().ok().filter(|_| hands > 1).and_then(|bet| bet.checked_mul(hands.into()));
    let caption = stake.map(|stake| lang.bet_in_all(Count::of(stake)));
    if let Some(caption) = &caption {
        widgets::describe(ui, betting.with_max_y(betting.top() + CAPTION), Id::unique("stake"), caption);
    }
    let mut command = bet_controls(ui, captioned(ui, betting, caption.as_deref().unwrap_or(lang.bet())), bet, shared);
    let (text, name) = (hands.to_string(), lang.hands_button(hands));
    if (Key { name: &name, ..Key::new("hands", &text, !open) }).pressed(ui, captioned(ui, place, lang.hands_label())) {
        command = Some(Command::Hands);
    }
    let hint = extras.with_min_x(extras.left() + extras.width() * 0.42).with_min_y(extras.top() + CAPTION);
    if Key::new("hint", if coached { lang.all_holds() } else { lang.hint() }, machine.round().is_some())
        .pressed(ui, hint)
    {
        command = Some(Command::Hint);
    }
    let (deal, draw) = buttons.split_left_right_at_fraction(0.5);
    let first = if is_broke(machine) { lang.start_afresh() } else { lang.deal() };
    let lit = |key| (Key { lit: true, ..key }, Command::Go);
    // A phone has no room beside the result, and Draw has nothing to do after a win.
    let second = if may_double && widgets::is_narrow(ui) {
        (Key::new("double", lang.double_up(), true), Command::DoubleUp)
    } else {
        lit(Key::new("draw", lang.draw(), open))
    };
    for ((key, does), rect) in [
        (lit(Key::new("deal", first, !open)), deal.with_max_x(deal.right() - GAP / 2.0)),
        (second, draw.with_min_x(draw.left() + GAP / 2.0)),
    ] {
        if key.pressed(ui, rect) {
            command = Some(does);
        }
    }
    command
}

fn bet_controls(ui: &mut Ui, mut rect: Rect, bet: &mut Bet, shared: &Shared) -> Option<Command> {
    let (lang, machine) = (shared.lang(), shared.session.machine());
    let (free, has_max) = (machine.open_round().is_none(), machine.table.max_bet().is_some());
    let side = rect.height();
    let lower = Key { name: lang.bet_lower(), ..Key::new("lower", "−", free) }.pressed(ui, cut(&mut rect, side));

    let field = cut(&mut rect, if has_max { 44.0 } else { 96.0 });
    let edit = TextEdit::singleline(&mut bet.text).id(Bet::field_id()).char_limit(24).font(theme::bold(17.0));
    let edit = edit.align(Align2::CENTER_CENTER).min_size(field.size()).desired_width(field.width() - 8.0);
    let response = widgets::within(ui, field).add_enabled(free, edit).accessible_name(lang.bet());
    widgets::focus_ring(ui, &response, 5.0);
    if response.gained_focus() {
        widgets::select_all(&response, &bet.text);
    }

    let raise = Key { name: lang.bet_raise(), ..Key::new("raise", "+", free) }.pressed(ui, cut(&mut rect, side));
    let max =
        has_max && Key::new("max", lang.bet_max(), free).pressed(ui, Rect::from_min_size(rect.min, vec2(52.0, side)));
    [(lower, Command::Lower), (raise, Command::Raise), (max, Command::Max)]
        .into_iter()
        .find_map(|(pressed, command)| pressed.then_some(command))
}
