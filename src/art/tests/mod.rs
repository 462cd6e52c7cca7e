mod finding;
mod icon;
mod naming;
mod pictures;

use std::io::Cursor;
use std::path::Path;

use image::{DynamicImage, ImageFormat, Rgb, RgbImage};

use super::*;

pub(crate) fn encode(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Vec::new();
    image.into().write_to(&mut Cursor::new(&mut bytes), format).unwrap();
    bytes
}

/// A plain PNG whose red tells which picture it is.
pub(crate) fn swatch(red: u8, height: u32) -> Vec<u8> {
    encode(RgbImage::from_pixel(height * 5 / 7, height, Rgb([red, 0, 0])), ImageFormat::Png)
}

pub(crate) fn write(folder: &Path, name: &str, bytes: impl AsRef<[u8]>) {
    let path = folder.join(name);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, bytes).unwrap();
}

/// All 54 pictures under our own names.
pub(crate) fn write_own_deck(folder: &Path) {
    Slot::all().for_each(|slot| write(folder, &slot.file_name(), swatch(slot.0, 14)));
}

fn read(path: &Path) -> Result<Deck, DeckError> {
    match load(|| Source::open(path), None).last() {
        Some(Loading::Done(result)) => result,
        _ => panic!("loading ends with its result"),
    }
}

fn red(deck: &Deck, slot: Slot) -> u8 {
    deck.picture(slot).render(5, 7).unwrap().get_pixel(2, 3)[0]
}
