//! Animation. It only ever trails the game, which never waits for it.

use std::f32::consts::PI;

use egui::Context;

use crate::art::Slot;
use crate::settings::Pace;

const TURN: f64 = 0.16;
const STAGGER: f64 = 0.055;

/// The moment of this frame, and how fast things move.
#[derive(Clone, Copy)]
pub struct Clock<'a> {
    ctx: &'a Context,
    pub now: f64,
    pub factor: f64,
}

impl<'a> Clock<'a> {
    pub fn new(ctx: &'a Context, pace: Pace) -> Self {
        Self { ctx, now: ctx.input(|input| input.time), factor: pace.factor() }
    }

    /// How far, from 0 to 1, an animation of `seconds` at the normal pace has come. Asks for frames until it is done.
    pub fn progress(self, start: f64, seconds: f64) -> f32 {
        if self.now >= start + seconds * self.factor || self.factor == 0.0 {
            return 1.0;
        }
        self.ctx.request_repaint();
        ((self.now - start) / (seconds * self.factor)).max(0.0) as f32
    }

    /// How long something of `seconds` at the normal pace takes.
    pub fn paced(self, seconds: f64) -> f32 {
        (seconds * self.factor) as f32
    }

    /// The seconds from one card of a deal to the next.
    pub fn stagger(self) -> f32 {
        self.paced(STAGGER)
    }

    /// When the card that is `order`th in a deal starts to turn.
    pub fn turn_of(self, order: usize) -> f64 {
        self.now + order as f64 * STAGGER * self.factor
    }
}

/// One card turning from one picture to another.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    from: Slot,
    to: Slot,
    start: f64,
    /// Whether it also slides in, as a new card does.
    dealt: bool,
}

/// How a card looks at one moment.
pub struct Pose {
    pub picture: Slot,
    /// 1 lying flat, 0 on its edge.
    pub breadth: f32,
    /// 0 in its place, 1 where it is dealt from.
    pub away: f32,
}

impl Turn {
    pub fn at_rest(picture: Slot) -> Self {
        Self { from: picture, to: picture, start: f64::NEG_INFINITY, dealt: false }
    }

    pub fn deal(to: Slot, start: f64) -> Self {
        Self { from: Slot::BACK, to, start, dealt: true }
    }

    /// The pose now, turning first if the card is to show another picture.
    pub fn pose(&mut self, picture: Slot, clock: Clock) -> Pose {
        if picture != self.to {
            *self = Self { from: self.to, to: picture, start: clock.now, dealt: false };
        }
        let done = clock.progress(self.start, TURN);
        Pose {
            picture: if done < 0.5 { self.from } else { self.to },
            breadth: (done * PI).cos().abs(),
            away: if self.dealt { (1.0 - done).powi(2) } else { 0.0 },
        }
    }
}
