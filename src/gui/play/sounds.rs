//! What each move sounds like, in time with its animation.

use super::cheer::Cheer;
use crate::gui::foot::Notice;
use crate::gui::motion::Clock;
use crate::gui::shared::Shared;
use crate::rules::{Double, Hold};
use crate::settings::Settings;
use crate::sound::{Sound, Speaker};

#[derive(Default)]
pub struct Sounds {
    speaker: Speaker,
}

impl Sounds {
    pub fn mark(&mut self, settings: &Settings) {
        self.speaker.play(Sound::Turn, 0.0, settings.loudness());
    }

    /// The cards that `kept` does not keep, and then the win. A quick player cuts the last round's tune short.
    pub fn deal(&mut self, kept: Hold, cheer: Option<Cheer>, clock: Clock, settings: &Settings) {
        let (cards, apart) = ((0..5).filter(|&slot| !kept.keeps(slot)).count(), clock.stagger());
        self.speaker.hush();
        self.speaker.play(Sound::Deal { cards, apart }, 0.0, settings.loudness());
        for sound in cheer.into_iter().flat_map(|cheer| cheer.sounds(clock)) {
            self.speaker.play(sound, 5.0 * apart, settings.loudness());
        }
    }

    pub fn double(&mut self, double: Double, clock: Clock, settings: &Settings) {
        self.speaker.hush();
        self.speaker.play(Sound::Turn, 0.0, settings.loudness());
        let outcome = match double.factor() {
            0 => Sound::DoubleLost,
            1 => return,
            _ => Sound::DoubleWon,
        };
        self.speaker.play(outcome, 2.0 * clock.stagger(), settings.loudness());
    }

    pub fn toggle_mute(&mut self, shared: &mut Shared) {
        let (lang, settings) = (shared.lang(), &mut shared.session.settings);
        settings.muted = !settings.muted;
        shared.notice =
            Some(Notice::Passing(if settings.muted { lang.sound_off() } else { lang.sound_on() }.to_owned()));
        self.speaker.hush();
        self.mark(settings);
    }
}
