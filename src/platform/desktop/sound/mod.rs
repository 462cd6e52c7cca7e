//! The sound device. [`play`] opens it, blocks until its source has run out, and closes it again.

#[cfg(not(target_os = "linux"))]
mod native;
#[cfg(target_os = "linux")]
mod pulse;

use std::time::Duration;

#[cfg(not(target_os = "linux"))]
pub(crate) use native::play;
#[cfg(target_os = "linux")]
pub(crate) use pulse::play;

/// Whether [`play`] returns only when the sound is over, and so needs a thread.
pub(crate) const BLOCKS: bool = true;

/// Nothing is handed over ahead of time here, so there is nothing to take back.
pub(crate) fn hush() {}

/// How long a device may ask for nothing before it is given up. Wireless headphones take seconds to wake.
const PATIENCE: Duration = Duration::from_secs(4);

/// Fills a buffer with one channel at so many samples a second, and says whether there is more to come.
/// What was given last may never be heard, so a source ends with some silence.
pub(crate) trait Source: FnMut(u32, &mut [f32]) -> bool + Send + 'static {}

impl<T: FnMut(u32, &mut [f32]) -> bool + Send + 'static> Source for T {}

pub(crate) type Played = Result<(), Box<dyn std::error::Error>>;
