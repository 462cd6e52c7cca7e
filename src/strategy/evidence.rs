//! What following each term would lose on each deal. The search works on this alone.

use std::collections::HashMap;

use super::fitting::{self, Holds};
use crate::coach::{Form, Term, Vocabulary};
use crate::rules::Hold;
use crate::solver::{Solver, distinct_deals};

/// The deals with one number of wild cards. Deals that fit the same terms count as one.
#[derive(Default)]
pub(super) struct Evidence {
    /// The first is the wild cards alone. The rest are each the best hold of some deal.
    pub terms: Vec<Term>,
    /// For each deal, the terms that fit and the return that each would lose.
    pub by_deal: Vec<Vec<(u16, f32)>>,
    /// The same for each term.
    pub by_term: Vec<Vec<(u32, f32)>>,
    /// Each term's usual value, which orders terms that never meet.
    pub worth: Vec<f64>,
}

pub(super) fn gather(solver: &Solver, words: &Vocabulary) -> Vec<Evidence> {
    let wild = words.table.wild();
    let most_wilds = wild.deck().filter(|&card| wild.covers(card)).count() as u8;
    let alone =
        |wilds| Evidence { terms: vec![Term { wilds, size: wilds, form: Form::Nothing }], ..Evidence::default() };
    let mut groups: Vec<Evidence> = (0..=most_wilds).map(alone).collect();
    let mut numbers: HashMap<Term, u16> = groups.iter().map(|group| (group.terms[0], 0)).collect();

    let (mut all_deals, mut best_seen) = (0.0, std::collections::HashSet::new());
    for (hand, weight) in distinct_deals(wild) {
        let (holds, values) = (Holds::of(hand, wild), solver.values(hand));
        all_deals += f64::from(weight);
        let best = holds
            .candidates()
            .max_by_key(|hold| values.scaled[hold.index()])
            .filter(|&best| best_seen.insert(holds.key(best)));
        for term in best.into_iter().flat_map(|best| fitting::terms(words, hand, best)) {
            let terms = &mut groups[usize::from(term.wilds)].terms;
            numbers.entry(term).or_insert_with(|| {
                terms.push(term);
                terms.len() as u16 - 1
            });
        }
    }

    let mut fitted: HashMap<u64, Vec<u16>> = HashMap::new();
    let mut alike: Vec<HashMap<Vec<u16>, usize>> = vec![HashMap::new(); groups.len()];
    let mut sums: Vec<Vec<(f64, f64)>> = groups.iter().map(|group| vec![(0.0, 0.0); group.terms.len()]).collect();
    let mut fits: Vec<(u16, Hold)> = Vec::new();
    for (hand, weight) in distinct_deals(wild) {
        let (holds, values, share) = (Holds::of(hand, wild), solver.values(hand), f64::from(weight) / all_deals);
        fits.clear();
        for hold in holds.candidates() {
            let known =
                || fitting::terms(words, hand, hold).iter().filter_map(|term| numbers.get(term).copied()).collect();
            fits.extend(fitted.entry(holds.key(hold)).or_insert_with(known).iter().map(|&term| (term, hold)));
        }
        fits.sort_unstable_by_key(|&(term, _)| term);
        fits.dedup_by(|later, kept| {
            if later.0 == kept.0 && holds.preference(later.1) > holds.preference(kept.1) {
                *kept = *later;
            }
            later.0 == kept.0
        });
        let (wilds, best) = (holds.wilds.count(), values.ev(values.best()));
        let by_deal = &mut groups[wilds].by_deal;
        let deal = *alike[wilds].entry(fits.iter().map(|&(term, _)| term).collect()).or_insert_with(|| {
            by_deal.push(fits.iter().map(|&(term, _)| (term, 0.0)).collect());
            by_deal.len() - 1
        });
        for ((_, loss), &(term, hold)) in by_deal[deal].iter_mut().zip(&fits) {
            *loss += (share * (best - values.ev(hold))) as f32;
            let sum = &mut sums[wilds][usize::from(term)];
            *sum = (sum.0 + share * values.ev(hold), sum.1 + share);
        }
    }

    for (group, sums) in groups.iter_mut().zip(sums) {
        group.worth = sums.into_iter().map(|(value, share)| value / share).collect();
        group.by_term = vec![Vec::new(); group.terms.len()];
        for (deal, fits) in (0..).zip(&group.by_deal) {
            fits.iter().for_each(|&(term, loss)| group.by_term[usize::from(term)].push((deal, loss)));
        }
    }
    groups
}
