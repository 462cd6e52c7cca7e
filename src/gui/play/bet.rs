//! The bet as it is being typed or stepped.

use egui::Id;

use crate::rules::Machine;
use crate::rules::typed::{self, NumberError};

pub struct Bet {
    pub text: String,
}

/// 1, 2, 5, 10, 25, 50, 100, 250, …
fn chips() -> impl Iterator<Item = u64> {
    [1, 2, 5].into_iter().chain((0..15).flat_map(|power| [10, 25, 50].map(|chip| chip * 10u64.pow(power))))
}

impl Bet {
    pub fn new(bet: u64) -> Self {
        Self { text: bet.to_string() }
    }

    pub fn field_id() -> Id {
        Id::unique("bet")
    }

    pub fn value(&self) -> Result<u64, NumberError> {
        typed::whole_number(&self.text)
    }

    /// Moves to the next chip, or by one in a game of few credits, but never beyond what can be bet.
    pub fn step(&mut self, up: bool, machine: &Machine, hands: u8) {
        let (now, highest) = (self.value().unwrap_or(0), machine.highest_bet(hands).max(1));
        let next = match (machine.table.max_bet(), up) {
            (Some(..=10), true) => Some(now.saturating_add(1)),
            (Some(..=10), false) => now.checked_sub(1),
            (_, true) => chips().find(|&chip| chip > now).or(Some(highest)),
            (_, false) => chips().take_while(|&chip| chip < now).last(),
        };
        *self = Self::new(next.unwrap_or(1).clamp(1, highest));
    }
}
