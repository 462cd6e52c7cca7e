//! The Settings screen.

mod deck;

use egui::Ui;

use super::shared::Shared;
use super::widgets::{self, choice, setting};
use crate::settings::{Coaching, Pace, Volume};
use crate::sound::{Sound, Speaker};
use crate::text::Lang;

#[derive(Default)]
pub struct SettingsScreen {
    deck: deck::DeckPanel,
    /// Lets the player hear a volume as it is chosen.
    speaker: Speaker,
}

impl SettingsScreen {
    pub fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) {
        widgets::page(ui, "settings", |ui| {
            widgets::panel(ui, |ui| general(ui, shared, &mut self.speaker));
            widgets::panel(ui, |ui| self.deck.ui(ui, shared));
        });
    }
}

fn general(ui: &mut Ui, shared: &mut Shared, speaker: &mut Speaker) {
    let mut lang = shared.lang();
    let settings = &mut shared.session.settings;
    setting(ui, lang.language(), |ui| {
        if choice(ui, &mut lang, Lang::ALL.map(|lang| (lang, lang.own_name()))) {
            settings.lang = Some(lang);
        }
    });
    setting(ui, lang.animation(), |ui| {
        let paces = [
            (Pace::Leisurely, lang.pace_leisurely()),
            (Pace::Normal, lang.pace_normal()),
            (Pace::Quick, lang.pace_quick()),
            (Pace::Instant, lang.pace_instant()),
        ];
        choice(ui, &mut settings.pace, paces);
    });
    setting(ui, lang.sound(), |ui| {
        let mut volume = (!settings.muted).then_some(settings.volume);
        let volumes = [
            (None, lang.volume_muted()),
            (Some(Volume::Quiet), lang.volume_quiet()),
            (Some(Volume::Medium), lang.volume_medium()),
            (Some(Volume::Loud), lang.volume_loud()),
        ];
        if choice(ui, &mut volume, volumes) {
            (settings.muted, settings.volume) = (volume.is_none(), volume.unwrap_or(settings.volume));
            speaker.play(Sound::DoubleWon, 0.0, settings.loudness());
        }
    });
    setting(ui, lang.coach(), |ui| {
        choice(
            ui,
            &mut settings.coach,
            [
                (Coaching::Off, lang.coach_off()),
                (Coaching::After, lang.coach_after()),
                (Coaching::Before, lang.coach_before()),
            ],
        );
    });
    setting(ui, lang.doubling(), |ui| {
        choice(ui, &mut settings.no_doubling, [(false, lang.doubling_offered()), (true, lang.doubling_off())]);
    });
    setting(ui, lang.a_click(), |ui| {
        choice(ui, &mut settings.click_holds, [(false, lang.click_replaces()), (true, lang.click_holds())]);
    });
}
