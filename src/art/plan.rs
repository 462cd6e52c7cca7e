//! Chooses among sizes, formats and backs: for each picture, the files to try, best first.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::names::{Name, has_picture_extension};
use super::schemes::{Scheme, schemes};
use super::{DeckError, Slot, Source, limits, raster, vector};

/// Enough of a file to tell its format and, nearly always, its size.
const HEAD_BYTES: u64 = 16 << 10;

pub(super) struct Plan {
    /// For each slot, the files that show it. Every back is loaded, for the player to pick from.
    pub files: Vec<Vec<usize>>,
    /// Whether the deck has our file names.
    pub own_names: bool,
}

/// How well a file will look on a large screen; 0 for what is no picture.
fn quality(source: &mut Source, file: usize) -> u32 {
    const VECTOR: u32 = 700;
    let Ok((_, head)) = source.head(file, HEAD_BYTES) else { return 0 };
    match raster::height(&head) {
        Some(height) => height.clamp(1, raster::KEPT_HEIGHT),
        // A photograph's header can be longer than the head.
        None if raster::is_raster(&head) => VECTOR + 1,
        None if vector::is_svg(&head) => VECTOR,
        None => 0,
    }
}

pub(super) fn plan(source: &mut Source) -> Result<Plan, DeckError> {
    let paths = source.names().to_vec();
    let is_picture = |file: usize, path: &str| has_picture_extension(path) || quality(source, file) > 0;
    let files = pictures(&paths, is_picture);
    let mut qualities = HashMap::new();
    let mut quality = |file| *qualities.entry(file).or_insert_with(|| quality(source, file));

    let mut schemes = schemes(&files);
    schemes.sort_by_cached_key(|scheme| {
        let first = scheme.members[0].slot;
        let best = scheme.members.iter().filter(|member| member.slot == first).map(|member| quality(member.file)).max();
        // A set that lacks a card or two still beats a worse copy, which fills its gaps.
        (
            Reverse(scheme.coverage().min(48)),
            scheme.core().contains("back"),
            Reverse(best),
            Reverse(scheme.coverage()),
            scheme.pattern.len(),
        )
    });
    let main = schemes.first();
    let numbered = bare_numbers(&files).filter(|_| main.is_none_or(|main| main.coverage() < 13));
    if let Some(error) = numbered.or(main.and_then(|main| main.ambiguity.clone())) {
        return Err(error);
    }

    let mut plan = Plan {
        files: vec![Vec::new(); Slot::COUNT],
        own_names: main.is_some_and(|main| main.pattern.ends_with(Scheme::OWN)),
    };
    let mut faces = HashSet::new();
    for (main, scheme) in main.into_iter().cycle().zip(&schemes).filter(|(_, scheme)| scheme.ambiguity.is_none()) {
        // A stray such as `honors_spade-14` must not stand in for a missing ace.
        let is_backs = scheme.core().contains("back") && scheme.core() != main.core();
        let trusted = scheme.core() == main.core() || scheme.coverage() >= 13 || main.coverage() < 13;
        let mut members: Vec<_> =
            scheme.members.iter().filter(|member| !is_backs && (trusted || member.spelled_out)).collect();
        members.sort_by_cached_key(|member| Reverse(quality(member.file)));
        for member in members {
            plan.files[member.slot.index()].push(member.file);
            faces.insert(member.file);
        }
    }

    let beside = main.map_or("", |main| paths[main.members[0].file].as_str());
    for (slot, fits) in [(Slot::BACK, Name::is_back as fn(&Name) -> bool), (Slot::JOKER, Name::is_joker)] {
        let mut found: Vec<_> = files.iter().filter(|(file, _, name)| !faces.contains(file) && fits(name)).collect();
        let nearest = found.iter().map(|(_, path, _)| nearness(path, beside)).max();
        found.retain(|(_, path, _)| Some(nearness(path, beside)) == nearest);
        // The plainest name first, and of its sizes and formats only the best.
        let design = |name: &Name| without_size(name.stem());
        found.sort_by_cached_key(|(file, _, name)| (design(name).len(), design(name), Reverse(quality(*file))));
        found.dedup_by_key(|(_, _, name)| design(name));
        plan.files[slot.index()].extend(found.iter().map(|(file, ..)| file));
        plan.files[slot.index()].truncate(limits::BACKS);
    }
    if plan.files.iter().all(Vec::is_empty) { Err(DeckError::NoCards) } else { Ok(plan) }
}

/// The files that may be pictures. One with another extension, or none, is told by its content.
fn pictures(paths: &[String], mut is_picture: impl FnMut(usize, &str) -> bool) -> Vec<(usize, &str, Name)> {
    let named = paths.iter().enumerate().filter(|(file, path)| is_picture(*file, path)).map(|(file, path)| {
        let other_extension =
            path.rsplit_once('.').filter(|(_, end)| end.len() > 2 && end.bytes().all(|b| b.is_ascii_alphabetic()));
        let name = other_extension.filter(|(_, end)| end.len() <= 4).map_or(path.as_str(), |(rest, _)| rest);
        (file, path.as_str(), Name::new(name))
    });
    named.collect()
}

/// The error for a deck whose names differ only in their numbers.
fn bare_numbers(files: &[(usize, &str, Name)]) -> Option<DeckError> {
    let mut alike: HashMap<String, usize> = HashMap::new();
    let mut numbered =
        files.iter().filter(|(_, _, name)| name.own_slot().is_none() && name.stem_pattern().contains('#'));
    let (_, example, _) = numbered.find(|(_, _, name)| {
        let count = alike.entry(name.stem_pattern()).or_default();
        *count += 1;
        *count >= 32
    })?;
    Some(DeckError::BareNumbers(example.to_string()))
}

/// How many folders two paths share, and whether they lie in the same one.
fn nearness(path: &str, other: &str) -> (usize, bool) {
    let folders = |path: &str| {
        path.rsplit_once('/').map_or(Vec::new(), |(folders, _)| folders.split('/').map(str::to_owned).collect())
    };
    let (one, other) = (folders(path), folders(other));
    (one.iter().zip(&other).take_while(|(a, b)| a == b).count(), one == other)
}

/// `back` for `back2x`.
fn without_size(stem: &str) -> String {
    let sized = stem.strip_suffix('x').and_then(|rest| rest.strip_suffix(|c: char| c.is_ascii_digit()));
    sized.unwrap_or(stem).to_owned()
}
