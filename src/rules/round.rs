//! What there is to know about one round, open or finished.

use std::cmp::Ordering;
use std::sync::Arc;

use super::{Card, Hand, Hold, PayTable, Rank, Verdict};

/// How many hands a round can have.
pub(crate) const HAND_COUNTS: [u8; 6] = [1, 3, 5, 10, 50, 100];

/// A deal and the player's choice of cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Round {
    /// The table at the time of the deal, which pays the round even if its file changes.
    pub table: Arc<PayTable>,
    /// For each hand.
    pub bet: u64,
    pub hands: u8,
    pub dealt: Hand,
    pub hold: Hold,
    /// Whether the player was shown the best hold before drawing.
    pub hinted: bool,
}

impl Round {
    /// The bet on all hands together.
    pub fn stake(&self) -> u64 {
        self.bet.saturating_mul(self.hands.into())
    }

    pub fn judge(&self, hand: Hand) -> Verdict {
        self.table.judge(hand, self.bet)
    }
}

/// A round after the draw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Finished {
    pub round: Round,
    /// The hand that lay on the table, which is always there.
    pub first: Hand,
    /// The other hands of a round of several.
    pub others: Vec<Hand>,
    /// What all hands were credited, before any doubling.
    pub won: u64,
    pub doubles: Vec<Double>,
}

impl Finished {
    pub fn finals(&self) -> impl Iterator<Item = Hand> {
        std::iter::once(self.first).chain(self.others.iter().copied())
    }

    pub fn verdicts(&self) -> impl Iterator<Item = Verdict> {
        self.finals().map(|hand| self.round.judge(hand))
    }

    /// The verdict that stands for the round: that of the first hand among those that won most.
    pub fn best_verdict(&self) -> Verdict {
        let better = |best: Verdict, next: Verdict| if next.win() > best.win() { next } else { best };
        self.verdicts().skip(1).fold(self.round.judge(self.first), better)
    }

    /// What is left of the win after doubling.
    pub fn taken(&self) -> u64 {
        self.doubles.iter().fold(self.won, |win, double| win.saturating_mul(double.factor()))
    }
}

/// A guess at one card: ace to 6, or 8 to king.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guess {
    Small,
    Big,
}

impl Guess {
    pub const fn id(self) -> &'static str {
        match self {
            Self::Small => "small",
            Self::Big => "big",
        }
    }
}

/// One doubling up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Double {
    pub guess: Guess,
    pub card: Card,
}

impl Double {
    /// What becomes of the win: 2 when right, 0 when wrong, 1 on a seven.
    pub fn factor(self) -> u64 {
        let side = self.card.rank().map_or(Ordering::Equal, |rank| (rank as u8).cmp(&(Rank::Seven as u8)));
        match (side, self.guess) {
            (Ordering::Equal, _) => 1,
            (Ordering::Less, Guess::Small) | (Ordering::Greater, Guess::Big) => 2,
            _ => 0,
        }
    }
}

/// What the chosen hold and the best one are worth, for each credit bet.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Worth {
    pub chosen: f64,
    pub best: f64,
}
