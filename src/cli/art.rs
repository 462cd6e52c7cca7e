//! `art`: what the window would make of a deck, or the built-in deck as files.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::{Map, json};

use super::{Common, Failure, LANG, Outcome, complain};
use crate::art::{self, Deck, Inks, Loading, Slot, Source};
use crate::rules::Card;

#[derive(Args)]
pub(super) struct Art {
    /// The deck: a folder or a zip file. The status is 1 if one of the 52 faces is missing
    #[arg(required_unless_present = "export", conflicts_with = "export")]
    dir: Option<PathBuf>,
    /// Write the built-in deck into this folder, as g0.jpg to g53.jpg
    #[arg(long, value_name = "DIR")]
    export: Option<PathBuf>,
    /// With --export: replace other pictures of those names
    #[arg(long, requires = "export")]
    force: bool,
}

impl Art {
    pub fn run(&self, common: &Common, out: &mut impl Write) -> Outcome {
        if let Some(dir) = &self.export {
            let cannot = |error| Failure::Input(format!("can't write the deck to {}: {error}", dir.display()));
            art::export(dir, self.force).map_err(cannot)?;
            if !common.json {
                writeln!(out, "Wrote g0.jpg to g53.jpg in {}", dir.display())?;
            }
        }
        self.dir.as_deref().map_or(Ok(()), |dir| check(dir, common.json, out))
    }
}

fn check(dir: &Path, json: bool, out: &mut impl Write) -> Outcome {
    let (deck, refusal) = match art::load(|| Source::open(dir), None).last() {
        Some(Loading::Done(Ok(deck))) => (deck, None),
        Some(Loading::Done(Err(error))) => (
            Deck::built_in(Inks::TwoColour),
            Some(LANG.deck_refused(&dir.display().to_string(), &LANG.deck_error(&error))),
        ),
        _ => unreachable!("loading ends with its result"),
    };
    let path = |slot| deck.file(slot).map(|file| dir.join(file).display().to_string());
    let problems: Vec<String> =
        refusal.iter().cloned().chain(deck.problems.iter().map(|problem| LANG.problem(problem))).collect();
    if json {
        let cards: Map<_, _> =
            Card::all().filter_map(|card| Some((card.to_string(), path(Slot::of(card))?.into()))).collect();
        let backs: Vec<_> = deck.backs.iter().map(|(file, _)| dir.join(file).display().to_string()).collect();
        let report = json!({"cards": cards, "back": path(Slot::BACK), "problems": problems, "joker": path(Slot::JOKER), "backs": backs});
        writeln!(out, "{report}")?;
    } else if refusal.is_none() {
        for slot in Slot::all() {
            let name = slot.card().map_or("back".to_owned(), |card| card.to_string());
            writeln!(out, "{name:<5} {}", deck.file(slot).unwrap_or("(built in)"))?;
        }
        problems.iter().try_for_each(|problem| writeln!(out, "{problem}"))?;
    }
    let missing = Card::all().filter(|&card| deck.file(Slot::of(card)).is_none()).count();
    if missing == 0 {
        return Ok(());
    }
    out.flush()?;
    complain(&refusal.unwrap_or_else(|| format!("{} lacks {missing} of the 52 faces", dir.display())));
    Err(Failure::Reported)
}
