//! Writes the built-in deck as the files of an `assets` folder.

use std::path::Path;
use std::{fs, io};

use image::DynamicImage;
use image::codecs::jpeg::JpegEncoder;

use super::{Inks, Picture, Slot};

/// About the size of a card in a full-screen 4K window.
const SIZE: (u32, u32) = (600, 840);

/// Refuses to write over a different picture, which may be the player's own, unless told to `replace` it.
pub(crate) fn export(folder: &Path, replace: bool) -> io::Result<()> {
    let mut files = Vec::new();
    for slot in Slot::all() {
        let image = Picture::built_in(slot, Inks::TwoColour).render(SIZE.0, SIZE.1);
        let image = DynamicImage::from(image.map_err(|broken| io::Error::other(format!("{broken:?}")))?).into_rgb8();
        let mut bytes = Vec::new();
        JpegEncoder::new_with_quality(&mut bytes, 88).encode_image(&image).map_err(io::Error::other)?;
        let path = folder.join(slot.file_name());
        if !replace && fs::read(&path).is_ok_and(|old| old != bytes) {
            let message = format!("{} is a different picture; add --force to replace it", slot.file_name());
            return Err(io::Error::new(io::ErrorKind::AlreadyExists, message));
        }
        files.push((path, bytes));
    }
    fs::create_dir_all(folder)?;
    files.into_iter().try_for_each(|(path, bytes)| fs::write(path, bytes))
}
