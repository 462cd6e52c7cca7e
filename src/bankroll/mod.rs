//! The odds of a sitting, from the probabilities of a round's outcomes. `docs/lab.md` has the method and its limits.

mod forever;
mod round;
#[cfg(test)]
mod tests;
mod walk;

use std::iter;
use std::sync::Arc;

use crate::solver::Solver;
use round::{Building, RoundOdds};
use walk::Walk;

pub const MOST_ROUNDS: u64 = 1_000_000;
/// The shares of sittings that lie below each line of the plot.
pub const SHARES: [f64; 5] = [0.05, 0.25, 0.5, 0.75, 0.95];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sitting {
    pub credits: u64,
    /// For each hand.
    pub bet: u64,
    pub hands: u8,
    pub rounds: u64,
    /// The share of each stake that comes back, round by round.
    pub cashback: f64,
}

impl Sitting {
    fn stake(&self) -> f64 {
        self.bet as f64 * f64::from(self.hands)
    }

    /// What a round costs before its win.
    fn cost(&self) -> f64 {
        self.stake() * (1.0 - self.cashback)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    /// Of having less than a stake after some round, where play stops.
    pub ruin: f64,
    pub ahead: f64,
    pub ruin_ever: f64,
    /// After so many rounds, the credits at each of [`SHARES`].
    pub spread: Vec<(u64, [f64; 5])>,
}

/// The credits that keep the chance of ruin within a chosen risk.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Needed {
    pub for_sitting: u64,
    /// `None` in a game that loses in the long run.
    pub for_ever: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beyond {
    Rounds,
    /// The wins come in steps so fine, or so large, that the balances could not all be followed.
    Steps,
}

pub enum Step {
    Progress(f32),
    Odds(Odds),
    Needed(Needed),
    Refused(Beyond),
}

enum Stage {
    Round(Building),
    Sitting(Walk, Vec<(u64, [f64; 5])>),
    /// Halving the range of stakes: `low` is too few and `high` enough. The walk is for their middle.
    Search {
        walk: Walk,
        low: u64,
        high: u64,
    },
}

/// Works out the odds and then, given a `risk`, the credits needed for it.
pub fn reckon(solver: Arc<Solver>, sitting: Sitting, risk: Option<f64>) -> impl Iterator<Item = Step> {
    let start = if sitting.rounds > MOST_ROUNDS { Err(Beyond::Rounds) } else { Building::new(&solver, sitting) };
    let mut stage = Some(start.map(Stage::Round));
    let try_stakes = move |round: &Arc<RoundOdds>, low: u64, high: u64| {
        let credits = (low.midpoint(high) as f64 * sitting.stake()) as u64;
        Walk::new(round.clone(), Sitting { credits, ..sitting }, false).map(|walk| Stage::Search { walk, low, high })
    };
    iter::from_fn(move || {
        let (step, next) = match stage.take()? {
            Err(beyond) => (Step::Refused(beyond), None),
            Ok(Stage::Round(mut building)) => match building.advance() {
                Err(done) => (Step::Progress(done), Some(Ok(Stage::Round(building)))),
                Ok(round) => (
                    Step::Progress(0.0),
                    Some(Walk::new(Arc::new(round), sitting, true).map(|walk| Stage::Sitting(walk, Vec::new()))),
                ),
            },
            Ok(Stage::Sitting(mut walk, mut spread)) => {
                if spread.last().is_none_or(|&(rounds, _)| {
                    walk.played >= (rounds + sitting.rounds.div_ceil(100)).min(sitting.rounds)
                }) {
                    spread.push((walk.played, SHARES.map(|share| walk.credits_at(share))));
                }
                if walk.played < sitting.rounds {
                    walk.advance(sitting.rounds.div_ceil(100));
                    (Step::Progress(walk.progress()), Some(Ok(Stage::Sitting(walk, spread))))
                } else {
                    let odds = Odds {
                        ruin: walk.ruin,
                        ahead: walk.ahead(),
                        ruin_ever: forever::ruin(&walk.round, sitting).max(walk.ruin),
                        spread,
                    };
                    (Step::Odds(odds), risk.map(|_| try_stakes(&walk.round, 0, sitting.rounds + 1)))
                }
            }
            Ok(Stage::Search { walk, low, high }) if high - low <= 1 => {
                let needed = Needed {
                    for_sitting: (high as f64 * sitting.stake()) as u64,
                    for_ever: forever::needed(&walk.round, sitting, risk?),
                };
                (Step::Needed(needed), None)
            }
            Ok(Stage::Search { mut walk, low, high }) => {
                walk.advance(sitting.rounds);
                let done = 1.0 - ((high - low) as f32).ln() / (sitting.rounds as f32 + 2.0).ln();
                let next = match () {
                    () if walk.ruin > risk? => try_stakes(&walk.round, low.midpoint(high), high),
                    () if walk.played == sitting.rounds => try_stakes(&walk.round, low, low.midpoint(high)),
                    () => Ok(Stage::Search { walk, low, high }),
                };
                (Step::Progress(done), Some(next))
            }
        };
        stage = next;
        Some(step)
    })
}
