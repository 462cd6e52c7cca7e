//! Plays a card on every deal: its exact return, an example of each line, and where each line goes wrong.

use std::collections::BTreeMap;

use super::StrategyCard;
use crate::coach::Term;
use crate::rules::{Hand, Hold};
use crate::solver::{Solver, distinct_deals};

#[derive(Clone, Debug)]
pub struct Review {
    pub card: StrategyCard,
    pub expected_return: f64,
    /// Against perfect play.
    pub loss: f64,
    pub lines: Vec<LineReview>,
}

#[derive(Clone, Debug, Default)]
pub struct LineReview {
    /// A deal that the line decides.
    pub example: Option<(Hand, Hold)>,
    /// Costliest first.
    pub exceptions: Vec<Exception>,
}

/// The deals on which a line gives one kind of hold where another is better.
#[derive(Clone, Copy, Debug)]
pub struct Exception {
    pub given: Term,
    pub better: Term,
    pub deals: u64,
    /// The return that they lose together.
    pub loss: f64,
    /// The one that loses most, with the card's hold and what it loses for each credit.
    pub example: (Hand, Hold, f64),
}

impl Review {
    pub fn new(mut card: StrategyCard, solver: &Solver) -> Self {
        let mut lines = vec![LineReview::default(); card.lines.len()];
        let mut merits = vec![(false, 0); card.lines.len()];
        let mut exceptions: BTreeMap<(usize, Term, Term), Exception> = BTreeMap::new();
        let (mut earned, mut lost, mut deals, mut denominator) = (0i128, 0i128, 0.0, 1.0);
        for (index, (hand, weight)) in (0u32..).zip(distinct_deals(solver.table().wild())) {
            let (play, values) = (card.play(hand), solver.values(hand));
            let best = values.best();
            let gap = values.scaled[best.index()] - values.scaled[play.hold.index()];
            earned += i128::from(weight) * i128::from(values.scaled[play.hold.index()]);
            lost += i128::from(weight) * i128::from(gap);
            (deals, denominator) = (deals + f64::from(weight), values.denominator);

            // A deal that the line gets right, and scattered by a multiplication so that examples are not all deuces.
            let merit = (gap == 0, index.wrapping_mul(0x9e37_79b9));
            if merit >= merits[play.line] {
                (merits[play.line], lines[play.line].example) = (merit, Some((hand, play.hold)));
            }
            if gap > 0 {
                let (given, better) = (card.words.name(hand, play.hold), card.words.name(hand, best));
                let example = (hand, play.hold, gap as f64 / denominator);
                let group = exceptions.entry((play.line, given, better)).or_insert(Exception {
                    given,
                    better,
                    deals: 0,
                    loss: 0.0,
                    example,
                });
                group.deals += u64::from(weight);
                group.loss += f64::from(weight) * example.2;
                if example.2 > group.example.2 {
                    group.example = example;
                }
            }
        }
        for ((line, ..), exception) in exceptions {
            lines[line].exceptions.push(Exception { loss: exception.loss / deals, ..exception });
        }
        lines.iter_mut().for_each(|line| line.exceptions.sort_by(|a, b| b.loss.total_cmp(&a.loss)));
        Self {
            card,
            expected_return: earned as f64 / (deals * denominator),
            loss: lost as f64 / (deals * denominator),
            lines,
        }
    }
}
