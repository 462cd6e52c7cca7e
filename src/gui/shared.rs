//! What every screen can see and change.

use super::decks::Decks;
use crate::game::Game;
use crate::session::Session;
use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Play,
    History,
    Settings,
}

impl Tab {
    pub const ALL: [Self; 3] = [Self::Play, Self::History, Self::Settings];

    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::Play => lang.tab_play(),
            Self::History => lang.tab_history(),
            Self::Settings => lang.tab_settings(),
        }
    }

    pub fn id(self) -> egui::Id {
        egui::Id::unique(("tab", self as u8))
    }
}

pub struct Shared {
    pub session: Session,
    pub decks: Decks,
    pub tab: Tab,
    pub help_open: bool,
    /// A line at the foot of the window, until it is dismissed.
    pub notice: Option<String>,
    /// The title and text of a dialog, until it is dismissed.
    pub alert: Option<(String, String)>,
    pub system_lang: Lang,
}

impl Shared {
    /// Goes to the Play screen with another game, unless a round is open.
    pub fn play(&mut self, game: Game) {
        self.notice = self.session.change_game(game).err().map(|_| self.lang().finish_round_first().to_owned());
        self.tab = Tab::Play;
    }

    pub fn lang(&self) -> Lang {
        self.session.settings.lang.unwrap_or(self.system_lang)
    }
}
