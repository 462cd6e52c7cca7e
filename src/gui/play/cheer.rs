//! The feel of a win: the credits count up, and a big one rains coins behind the cards.

use egui::{Rect, Stroke, Ui, vec2};

use crate::gui::motion::Clock;
use crate::gui::theme::{GOLD, NIGHT};
use crate::rules::{Finished, Kind};
use crate::sound::Sound;

/// A win of so many stakes is a big one.
const BIG: u64 = 20;
const COINS: u32 = 90;
const RAIN: f64 = 2.6;

#[derive(Clone, Copy)]
pub struct Cheer {
    win: u64,
    start: f64,
    /// How long the count takes at the normal pace: longer for a larger win.
    seconds: f64,
    /// A big win has one.
    fanfare: Option<Sound>,
    /// Several hands can win less than they cost, which is nothing to chime about.
    covers_stake: bool,
}

impl Cheer {
    pub fn new(win: u64, stake: u64, clock: Clock) -> Option<Self> {
        let seconds = (0.25 + 0.3 * (win as f64 / stake.max(1) as f64).max(1.0).ln()).min(2.4);
        let fanfare = (win / BIG >= stake).then_some(Sound::BigWin);
        (win > 0).then(|| Self { win, start: clock.turn_of(5), seconds, fanfare, covers_stake: win >= stake })
    }

    /// A royal flush is a big win, however many other hands were staked.
    pub fn of_draw(finished: &Finished, clock: Clock) -> Option<Self> {
        let cheer = Self::new(finished.won, finished.round.stake(), clock)?;
        let is_royal = finished.verdicts().any(|verdict| verdict.kind() == Kind::RoyalFlush);
        Some(if is_royal { Self { fanfare: Some(Sound::Royal), ..cheer } } else { cheer })
    }

    pub fn sounds(self, clock: Clock) -> impl Iterator<Item = Sound> {
        self.covers_stake.then_some(Sound::Count { seconds: clock.paced(self.seconds) }).into_iter().chain(self.fanfare)
    }

    /// The part of the win that the meter has yet to show.
    pub fn uncounted(self, clock: Clock) -> u64 {
        (self.win as f64 * f64::from(1.0 - clock.progress(self.start, self.seconds)).powi(2)).ceil() as u64
    }

    pub fn paint(self, ui: &Ui, room: Rect, clock: Clock) {
        let done = if self.fanfare.is_some() { clock.progress(self.start, RAIN) } else { 1.0 };
        let painter = ui.painter_at(room);
        for coin in (0..COINS).filter(|_| done > 0.0 && done < 1.0) {
            // Multiples of irrational numbers scatter evenly, and need no dice.
            let [across, delay, size] = [0.618_034, 0.414_214, 0.732_051].map(|step: f32| (coin as f32 * step).fract());
            let fall = (done - delay * 0.6) / 0.4;
            let centre = room.lerp_inside(vec2(across, fall * fall.abs() * 1.2 - 0.1));
            let radius = vec2((fall * 9.0 + size * 6.0).cos().abs().max(0.15), 1.0) * (7.0 + 6.0 * size);
            painter.add(egui::Shape::ellipse_filled(centre, radius, GOLD));
            painter.add(egui::Shape::ellipse_stroke(
                centre,
                radius * 0.7,
                Stroke::new(1.0, GOLD.lerp_to_gamma(NIGHT, 0.35)),
            ));
        }
    }
}
