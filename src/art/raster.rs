//! JPEG, PNG, GIF, BMP and WebP, told apart by content.

use std::collections::HashSet;
use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};

use super::{Broken, limits};

/// No screen shows a card taller than this, so a larger picture is shrunk once, when it is loaded.
pub(super) const KEPT_HEIGHT: u32 = 1400;

pub(super) fn is_raster(bytes: &[u8]) -> bool {
    image::guess_format(bytes).is_ok_and(|format| format.reading_enabled())
}

fn reader(bytes: &[u8]) -> Result<ImageReader<Cursor<&[u8]>>, Broken> {
    ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(Broken::damaged)
}

pub(super) fn size(bytes: &[u8]) -> Option<(u32, u32)> {
    reader(bytes).ok()?.into_dimensions().ok()
}

pub(super) fn height(bytes: &[u8]) -> Option<u32> {
    size(bytes).map(|(_, height)| height)
}

/// The picture upright and no larger than [`KEPT_HEIGHT`] either way.
pub(super) fn decode(bytes: &[u8]) -> Result<DynamicImage, Broken> {
    let broken =
        |error| if matches!(error, ImageError::Limits(_)) { Broken::TooManyPixels } else { Broken::damaged(error) };
    let mut decoder = reader(bytes)?.into_decoder().map_err(broken)?;
    let (width, height) = decoder.dimensions();
    // 16-bit colour takes twice the room, so it gets fewer pixels.
    if u64::from(width) * u64::from(height) > limits::PIXELS || decoder.total_bytes() > limits::PIXELS * 5 {
        return Err(Broken::TooManyPixels);
    }
    if is_cut_short_jpeg(bytes) {
        return Err(Broken::CutShort);
    }
    let orientation = decoder.orientation().map_err(broken)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(broken)?;
    match width.max(height) {
        side if side > 2 * KEPT_HEIGHT => image = image.thumbnail(KEPT_HEIGHT, KEPT_HEIGHT),
        // Averaging whole pixels is uneven at small ratios.
        side if side > KEPT_HEIGHT => image = image.resize(KEPT_HEIGHT, KEPT_HEIGHT, FilterType::Triangle),
        _ => {}
    }
    image.apply_orientation(orientation);
    Ok(image)
}

/// The decoder fills the lost part of a JPEG with grey instead of failing, so look for the end marker.
fn is_cut_short_jpeg(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    let Some(mut rest) = bytes.strip_prefix(&[0xff, 0xd8]) else { return false };
    // The header's segments are skipped, because a thumbnail in one has an end marker of its own.
    while let [0xff, marker, high, low, ..] = *rest
        && marker != START_OF_SCAN
        && marker != 0xff
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    !rest.windows(2).any(|pair| pair == [0xff, 0xd9])
}

/// The bytes to keep in memory for a decoded picture: its own file if that is small.
pub(super) fn compact(file: Vec<u8>, image: &DynamicImage) -> Result<Vec<u8>, Broken> {
    if file.len() < 1 << 20 && size(&file).is_some_and(|(width, height)| width.max(height) <= KEPT_HEIGHT) {
        return Ok(file);
    }
    let mut bytes = Vec::new();
    let written = if image.color().has_alpha() {
        image.to_rgba8().write_to(&mut Cursor::new(&mut bytes), ImageFormat::Png)
    } else {
        JpegEncoder::new_with_quality(&mut bytes, 93).encode_image(&image.to_rgb8())
    };
    written.map(|()| bytes).map_err(Broken::damaged)
}

/// Scales a picture, keeping pixel art crisp and anything else smooth. The result's alpha is premultiplied.
pub(super) fn scale(mut image: RgbaImage, width: u32, height: u32) -> RgbaImage {
    for pixel in image.pixels_mut().filter(|pixel| pixel[3] < 255) {
        let alpha = u16::from(pixel[3]);
        pixel.0[..3].iter_mut().for_each(|channel| *channel = (u16::from(*channel) * alpha / 255) as u8);
    }
    if height > image.height() && is_pixel_art(&image) {
        // Whole pixels up to the next multiple, then a slight shrink: edges stay sharp and pixels stay equal.
        let factor = height.div_ceil(image.height());
        let blocky = imageops::resize(&image, image.width() * factor, image.height() * factor, FilterType::Nearest);
        return imageops::resize(&blocky, width, height, FilterType::Triangle);
    }
    imageops::resize(&image, width, height, FilterType::CatmullRom)
}

fn is_pixel_art(image: &RgbaImage) -> bool {
    image.height() <= 200 && image.pixels().map(|pixel| pixel.0).collect::<HashSet<_>>().len() <= 64
}
