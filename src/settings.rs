//! What the player has chosen, as it is kept between sittings.

use serde::{Deserialize, Serialize};

use crate::art::DeckChoice;
use crate::text::Lang;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// `None` follows the system.
    pub lang: Option<Lang>,
    pub pace: Pace,
    /// The casino habit: a click holds a card instead of turning it face down.
    pub click_holds: bool,
    pub deck: Option<DeckChoice>,
    /// The file of the chosen back, within the deck.
    pub back: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Pace {
    Leisurely,
    #[default]
    Normal,
    Quick,
    Instant,
}

impl Pace {
    /// What the length of every animation is multiplied by.
    pub fn factor(self) -> f64 {
        match self {
            Self::Leisurely => 1.8,
            Self::Normal => 1.0,
            Self::Quick => 0.5,
            Self::Instant => 0.0,
        }
    }
}
