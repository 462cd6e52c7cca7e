//! Grows a card one term at a time, always by the one that gains most for its length, and keeps the best card of each
//! number of lines on the way. So one search serves every length.

use std::collections::{BTreeMap, HashMap};
use std::iter;
use std::sync::Arc;

use super::evidence::{self, Evidence};
use super::{Line, StrategyCard};
use crate::coach::{Form, Term, Vocabulary};
use crate::rules::Wild;
use crate::solver::Solver;
use crate::text::{Lang, TERM_JOINT, WILD_PREFIX};

const LINE_WIDTH: usize = 80;
/// What a term costs beyond its letters: one more thing to remember.
const TERM_COST: usize = 14;
/// A term that gains less of the return than this is not worth its place.
const LEAST_GAIN: f64 = 2e-7;
const MOST_STEPS: usize = 200;
/// How many times over a term's harm to some deals is counted against its gain on others, in each pass of the search.
/// A broad term that is mostly right leaves narrower ones nothing to gain. Caution moves it down, and lets them in.
const CAUTION: [f32; 6] = [1000.0, 30.0, 5.0, 1.0, 100.0, 1.0];
const ABSENT: usize = usize::MAX;

/// The list for one number of wild cards, as it grows.
struct List {
    evidence: Evidence,
    widths: Vec<usize>,
    /// It always ends with term 0, which fits every deal.
    order: Vec<usize>,
    place: Vec<usize>,
    /// For each deal, the first term that fits and its loss.
    taken: Vec<(u16, f32)>,
    /// The best addition, while it is known: (gain for its cost, term, place).
    offer: Option<Option<(f64, usize, usize)>>,
    additions: usize,
    caution: f32,
}

impl List {
    fn new(evidence: Evidence, words: &Vocabulary) -> Self {
        let width = |&term: &Term| {
            Lang::ALL.map(|lang| lang.term(term, &words.table).chars().count()).into_iter().max().unwrap_or(0)
        };
        let mut place = vec![ABSENT; evidence.terms.len()];
        place[0] = 0;
        let (widths, taken) =
            (evidence.terms.iter().map(width).collect(), evidence.by_deal.iter().map(|fits| fits[0]).collect());
        Self { evidence, widths, order: vec![0], place, taken, offer: None, additions: 0, caution: CAUTION[0] }
    }

    fn loss(&self) -> f64 {
        self.taken.iter().map(|&(_, loss)| f64::from(loss)).sum()
    }

    fn cost(&self, term: usize) -> f64 {
        (self.widths[term] + TERM_COST) as f64
    }

    /// The most that an absent term can gain, and the place for that.
    fn best_place(&self, term: usize) -> (f64, usize) {
        let mut gains = vec![0.0; self.order.len()];
        for &(deal, loss) in &self.evidence.by_term[term] {
            let (taken, now) = self.taken[deal as usize];
            gains[self.place[usize::from(taken)]] += f64::from((now - loss).min((now - loss) * self.caution));
        }
        // Put before a place, it takes the deals of that place and of all later ones.
        (1..gains.len()).rev().for_each(|place| gains[place - 1] += gains[place]);
        let most = gains.iter().copied().fold(f64::MIN, f64::max);
        let mut equal = (0..gains.len()).filter(|&place| gains[place] >= most - 1e-12);
        let worth = &self.evidence.worth;
        (most, equal.clone().find(|&place| worth[self.order[place]] < worth[term]).or(equal.next_back()).unwrap_or(0))
    }

    fn renumber(&mut self) {
        self.order.iter().enumerate().for_each(|(place, &term)| self.place[term] = place);
        self.offer = None;
    }

    fn insert(&mut self, term: usize, place: usize) {
        self.order.insert(place, term);
        self.renumber();
        for &(deal, loss) in &self.evidence.by_term[term] {
            if self.place[usize::from(self.taken[deal as usize].0)] > place {
                self.taken[deal as usize] = (term as u16, loss);
            }
        }
    }

    fn remove(&mut self, term: usize) {
        self.order.remove(std::mem::replace(&mut self.place[term], ABSENT));
        self.renumber();
        for &(deal, _) in &self.evidence.by_term[term] {
            if usize::from(self.taken[deal as usize].0) == term {
                let fits = &self.evidence.by_deal[deal as usize];
                self.taken[deal as usize] =
                    fits.iter().copied().min_by_key(|&(term, _)| self.place[usize::from(term)]).unwrap_or(fits[0]);
            }
        }
    }

    /// Moves each term to its best place, and drops those that later ones have left with a gain below `least_rate`.
    fn polish(&mut self, least_rate: f64) {
        for term in self.order.clone().into_iter().filter(|&term| term != 0) {
            self.remove(term);
            let (gain, place) = self.best_place(term);
            if gain / self.cost(term) >= least_rate {
                self.insert(term, place);
            }
        }
    }

    /// Lets another term take part of each term's deals, so that the term itself can move. Neither step gains alone:
    /// "4 to a straight flush" can't go below a flush until "4 to a royal" is above it, which until then adds nothing.
    fn split(&mut self) {
        for term in self.order.clone().into_iter().filter(|&term| term != 0) {
            let (before, was) = (self.loss(), self.place[term]);
            self.remove(term);
            if let Some((_, other, place)) = self.best_addition(term) {
                self.insert(other, place);
                self.insert(term, self.best_place(term).1);
                if self.loss() <= before - LEAST_GAIN {
                    continue;
                }
                self.remove(term);
                self.remove(other);
            }
            self.insert(term, was);
        }
    }

    fn best_addition(&self, except: usize) -> Option<(f64, usize, usize)> {
        let absent = (0..self.place.len())
            .filter(|&term| self.place[term] == ABSENT && term != except)
            .map(|term| (term, self.best_place(term)));
        let offers = absent
            .filter(|&(_, (gain, _))| gain >= LEAST_GAIN)
            .map(|(term, (gain, place))| (gain / self.cost(term), term, place));
        offers.max_by(|a, b| a.0.total_cmp(&b.0))
    }

    fn offer(&mut self) -> Option<(f64, usize, usize)> {
        let offer = self.offer.unwrap_or_else(|| self.best_addition(ABSENT));
        *self.offer.insert(offer)
    }
}

/// Terms in order, each with its width.
type Sequence = Vec<(Term, usize)>;

fn pack(sequence: &Sequence, width: usize) -> Vec<Line> {
    let (mut lines, mut used): (Vec<Line>, usize) = (Vec::new(), 0);
    for &(term, length) in sequence {
        let draws_five = term.form == Form::Nothing && term.wilds == 0;
        match lines.last_mut() {
            Some(Line(terms))
                if terms[0].wilds == term.wilds && !draws_five && used + TERM_JOINT.len() + length <= width =>
            {
                terms.push(term);
                used += TERM_JOINT.len() + length;
            }
            _ => {
                lines.push(Line(vec![term]));
                used = length;
            }
        }
    }
    lines
}

/// The best card of each length for one table and bet.
#[derive(Clone, Debug)]
pub struct Cards {
    words: Vocabulary,
    /// By the fewest lines that it fits in: (loss, terms).
    best: BTreeMap<usize, (f64, Sequence)>,
}

impl Cards {
    fn width(&self) -> usize {
        LINE_WIDTH - if self.words.table.wild() == Wild::None { 0 } else { WILD_PREFIX }
    }

    /// The length of a card unless the player asks for another.
    pub fn usual_lines(wild: Wild) -> usize {
        if wild == Wild::None { 30 } else { 45 }
    }

    /// A card needs a line for each number of wild cards.
    pub fn fewest_lines(&self) -> usize {
        self.best.keys().next().copied().unwrap_or(1)
    }

    /// Beyond this, more lines change nothing.
    pub fn most_lines(&self) -> usize {
        self.best.values().map(|(_, sequence)| sequence.len()).max().unwrap_or(1)
    }

    /// The best card of at most so many lines, with its holds spread over them as thinly as they allow.
    pub fn card(&self, most_lines: usize) -> Option<StrategyCard> {
        let (_, sequence) = self.best.range(..=most_lines).map(|(_, card)| card).min_by(|a, b| a.0.total_cmp(&b.0))?;
        let lines = (1..=self.width()).map(|width| pack(sequence, width)).find(|lines| lines.len() <= most_lines)?;
        Some(StrategyCard { words: self.words.clone(), lines, seen: HashMap::new() })
    }

    fn consider(&mut self, lists: &[List]) {
        let terms = lists
            .iter()
            .rev()
            .flat_map(|list| list.order.iter().map(|&term| (list.evidence.terms[term], list.widths[term])));
        let (loss, sequence): (f64, Sequence) = (lists.iter().map(List::loss).sum(), terms.collect());
        let lines = pack(&sequence, self.width()).len();
        if self.best.get(&lines).is_none_or(|&(known, _)| loss < known) {
            self.best.insert(lines, (loss, sequence));
        }
    }
}

pub enum Step {
    Progress(f32),
    Done(Cards),
}

pub fn generate(solver: Arc<Solver>) -> impl Iterator<Item = Step> {
    let words = Vocabulary::new(&solver);
    let mut lists: Vec<List> =
        evidence::gather(&solver, &words).into_iter().map(|evidence| List::new(evidence, &words)).collect();
    let (mut cards, mut pass, mut steps) = (Some(Cards { words: words.clone(), best: BTreeMap::new() }), 0, 0);
    iter::from_fn(move || {
        let found = cards.as_mut()?;
        found.consider(&lists);
        steps += 1;
        let offers = lists.iter_mut().filter_map(|list| Some((list.offer()?, list)));
        let Some(((rate, term, place), list)) =
            offers.max_by(|a, b| a.0.0.total_cmp(&b.0.0)).filter(|_| steps <= MOST_STEPS)
        else {
            (pass, steps) = (pass + 1, 0);
            for list in &mut lists {
                list.caution = CAUTION.get(pass).copied().unwrap_or(1.0);
                list.polish(LEAST_GAIN / 100.0);
            }
            found.consider(&lists);
            if pass < CAUTION.len() {
                return Some(progress(pass, 0));
            }
            for list in &mut lists {
                list.split();
                list.polish(LEAST_GAIN / 100.0);
            }
            found.consider(&lists);
            return cards.take().map(Step::Done);
        };
        list.insert(term, place);
        list.additions += 1;
        if list.additions.is_multiple_of(2) {
            list.polish(rate / 2.0);
        }
        Some(progress(pass, steps))
    })
}

/// The first pass is most of the work.
fn progress(pass: usize, steps: usize) -> Step {
    Step::Progress(if pass == 0 {
        0.2 + 0.5 * (steps as f32 / 100.0).min(1.0)
    } else {
        0.6 + 0.4 * pass as f32 / CAUTION.len() as f32
    })
}
