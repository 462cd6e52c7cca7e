//! One pass over the history, newest first and a page at a time, in memory that does not grow with it.

use std::iter;

use super::Filter;
use crate::platform::clock::Time;
use crate::store::{self, Entry, Store, StoreError};

const BIGGEST_WINS: usize = 5;
/// A plot has between half of this and this many points, however many rounds there are.
const POINTS: usize = 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Totals {
    pub rounds: u64,
    pub staked: i128,
    /// After doubling.
    pub won: i128,
}

impl Totals {
    fn add(&mut self, entry: &Entry) {
        self.rounds += 1;
        self.staked += i128::from(entry.finished.round.stake());
        self.won += i128::from(entry.finished.taken());
    }

    pub fn net(&self) -> i128 {
        self.won - self.staked
    }
}

/// One moment in the history, with the totals of all that came after it.
#[derive(Clone, Copy, Debug)]
pub struct Point {
    pub time: Time,
    pub credits: f64,
    pub later: Totals,
}

#[derive(Clone, Debug, Default)]
pub struct Summary {
    pub all: Totals,
    pub sitting: Totals,
    /// Largest first.
    pub biggest: Vec<Entry>,
    /// Newest first, ending just before the oldest round.
    pub points: Vec<Point>,
    /// Whether the rounds are of more than one game, so that they have no one balance.
    pub mixed: bool,
    /// One round in 2 to this power becomes a point.
    thinning: u32,
    oldest: Option<Entry>,
}

impl Summary {
    fn add(&mut self, entry: Entry, sitting_start: Time) {
        if self.all.rounds.is_multiple_of(1 << self.thinning) {
            self.points.push(Point { time: entry.time, credits: entry.credits as f64, later: self.all });
            if self.points.len() > POINTS {
                self.thinning += 1;
                self.points.retain(|point| point.later.rounds.is_multiple_of(1 << self.thinning));
            }
        }
        self.all.add(&entry);
        if entry.time >= sitting_start {
            self.sitting.add(&entry);
        }
        let place = self.biggest.partition_point(|other| other.finished.taken() >= entry.finished.taken());
        if place < BIGGEST_WINS && entry.finished.taken() > 0 {
            self.biggest.insert(place, entry.clone());
            self.biggest.truncate(BIGGEST_WINS);
        }
        self.mixed |= self.oldest.as_ref().is_some_and(|other| other.game != entry.game);
        self.oldest = Some(entry);
    }

    fn finish(mut self) -> Self {
        if let Some(Entry { time, credits, finished, .. }) = self.oldest.take() {
            let credits = credits as f64 + finished.round.stake() as f64 - finished.taken() as f64;
            self.points.push(Point { time, credits, later: self.all });
        }
        self
    }
}

pub enum Found {
    /// The ids of some more rounds that pass the filter, newest first, and the share of the history read so far.
    Rounds(Vec<u64>, f32),
    Done(Box<Summary>),
    Failed(StoreError),
}

pub fn scan(store: Box<dyn Store>, filter: Filter, sitting_start: Time) -> impl Iterator<Item = Found> {
    let mut pages = store.ids().map(|ids| store::pages(ids).rev().enumerate());
    let mut summary = Some(Summary::default());
    iter::from_fn(move || {
        let so_far = summary.as_mut()?;
        let page = pages.as_mut().map_err(|error| error.clone()).and_then(|pages| {
            let left = pages.len();
            pages
                .next()
                .map(|(done, ids)| Ok((store.entries(ids)?, (done + 1) as f32 / (done + left) as f32)))
                .transpose()
        });
        match page {
            Ok(Some((entries, done))) => {
                let admitted: Vec<Entry> = entries.into_iter().rev().filter(|entry| filter.admits(entry)).collect();
                let ids = admitted.iter().map(|entry| entry.id).collect();
                admitted.into_iter().for_each(|entry| so_far.add(entry, sitting_start));
                Some(Found::Rounds(ids, done))
            }
            Ok(None) => summary.take().map(|summary| Found::Done(Box::new(summary.finish()))),
            Err(error) => summary.take().map(|_| Found::Failed(error)),
        }
    })
}
