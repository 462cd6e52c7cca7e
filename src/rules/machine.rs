//! The credits and the round of one game. [`Machine::after`] is the only place where either changes.

use std::sync::Arc;

use super::{Double, Finished, Guess, HAND_COUNTS, Hold, PayTable, Round, RoundSeed};

pub(crate) const STARTING_CREDITS: u64 = 1000;

/// The balance stops here: fifteen digits are what JSON readers and spreadsheets hold exactly.
pub(crate) const MAX_CREDITS: u64 = 999_999_999_999_999;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    /// No cards are on the table.
    Idle,
    Open(Round, RoundSeed),
    Finished(Finished, RoundSeed),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// `hold` is what is kept until the player marks a card.
    Deal {
        bet: u64,
        hands: u8,
        hold: Hold,
        seed: RoundSeed,
    },
    Toggle(usize),
    /// Notes that the player has seen the best hold.
    Hint,
    Draw,
    Double(Guess),
    FreshStart,
}

/// Why an action was not carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    /// Not at this point of a round, or not a move of the game at all.
    OutOfTurn,
    ZeroBet,
    OverMaxBet(u64),
    OverCredits {
        credits: u64,
        hands: u8,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Machine {
    /// The table for the next deal.
    pub table: Arc<PayTable>,
    pub credits: u64,
    pub phase: Phase,
}

impl Machine {
    pub fn new(table: Arc<PayTable>) -> Self {
        Self { table, credits: STARTING_CREDITS, phase: Phase::Idle }
    }

    pub fn open_round(&self) -> Option<&Round> {
        if let Phase::Open(round, _) = &self.phase { Some(round) } else { None }
    }

    pub fn finished(&self) -> Option<&Finished> {
        if let Phase::Finished(finished, _) = &self.phase { Some(finished) } else { None }
    }

    /// The round whose cards are on the table.
    pub fn round(&self) -> Option<&Round> {
        self.open_round().or(self.finished().map(|finished| &finished.round))
    }

    /// The highest bet for each of so many hands that the table and the credits allow.
    pub fn highest_bet(&self, hands: u8) -> u64 {
        (self.credits / u64::from(hands.max(1))).min(self.table.max_bet.unwrap_or(u64::MAX))
    }

    pub fn check_bet(&self, bet: u64, hands: u8) -> Result<(), Refusal> {
        match self.table.max_bet {
            _ if bet == 0 => Err(Refusal::ZeroBet),
            Some(max) if bet > max => Err(Refusal::OverMaxBet(max)),
            _ if bet > self.highest_bet(hands) => Err(Refusal::OverCredits { credits: self.credits, hands }),
            _ => Ok(()),
        }
    }

    /// The win that could be doubled now. One that could not be paid in full is not offered.
    pub fn doubling_stake(&self) -> Option<u64> {
        let stake = self.finished()?.taken();
        (1..=self.credits.min(MAX_CREDITS - self.credits)).contains(&stake).then_some(stake)
    }

    /// The machine as the action leaves it. The caller saves that before showing it.
    pub fn after(&self, action: Action) -> Result<Self, Refusal> {
        let (credits, phase) = match (&self.phase, action) {
            (Phase::Idle | Phase::Finished(..), Action::Deal { bet, hands, hold, seed })
                if HAND_COUNTS.contains(&hands) =>
            {
                self.check_bet(bet, hands)?;
                let dealt = seed.deal(self.table.wild);
                let round = Round { table: self.table.clone(), bet, hands, dealt, hold, hinted: false };
                (self.credits - round.stake(), Phase::Open(round, seed))
            }
            (Phase::Open(round, seed), Action::Toggle(slot @ 0..5)) => {
                (self.credits, Phase::Open(Round { hold: round.hold.toggled(slot), ..round.clone() }, *seed))
            }
            (Phase::Open(round, seed), Action::Hint) => {
                (self.credits, Phase::Open(Round { hinted: true, ..round.clone() }, *seed))
            }
            (Phase::Open(round, seed), Action::Draw) => {
                let finished = draw(round, *seed, MAX_CREDITS - self.credits);
                (self.credits + finished.won, Phase::Finished(finished, *seed))
            }
            (Phase::Finished(finished, seed), Action::Double(guess)) => {
                let stake = self.doubling_stake().ok_or(Refusal::OutOfTurn)?;
                let mut finished = finished.clone();
                finished.doubles.push(Double { guess, card: seed.double(finished.doubles.len()) });
                (self.credits - stake + finished.taken(), Phase::Finished(finished, *seed))
            }
            (Phase::Idle | Phase::Finished(..), Action::FreshStart) => (STARTING_CREDITS, Phase::Idle),
            _ => return Err(Refusal::OutOfTurn),
        };
        Ok(Self { table: self.table.clone(), credits, phase })
    }
}

/// Draws every hand, and pays no more than the balance has `room` for.
fn draw(round: &Round, seed: RoundSeed, room: u64) -> Finished {
    let hand = |index| seed.draw(round.table.wild, round.dealt, round.hold, index);
    let others = (1..round.hands).map(hand).collect();
    let mut finished = Finished { round: round.clone(), first: hand(0), others, won: 0, doubles: Vec::new() };
    finished.won = finished.verdicts().fold(0u64, |sum, verdict| sum.saturating_add(verdict.win())).min(room);
    finished
}
