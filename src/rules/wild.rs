//! Which cards are wild, and so which are in the deck.

use super::{Card, Rank};

/// The wild cards of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Wild {
    /// 52 cards, none wild.
    #[default]
    None,
    /// 52 cards; the four deuces are wild.
    Deuces,
    /// 53 cards; the joker is wild.
    Joker,
    /// 53 cards; the deuces and the joker are wild.
    DeucesAndJoker,
}

impl Wild {
    pub(crate) const ALL: [Self; 4] = [Self::None, Self::Deuces, Self::Joker, Self::DeucesAndJoker];

    /// The name in a pay table file.
    pub const fn id(self) -> &'static str {
        ["none", "deuces", "joker", "deuces-and-joker"][self as usize]
    }

    /// Whether the deck has a 53rd card.
    pub const fn has_joker(self) -> bool {
        matches!(self, Self::Joker | Self::DeucesAndJoker)
    }

    pub(crate) const fn has_deuces(self) -> bool {
        matches!(self, Self::Deuces | Self::DeucesAndJoker)
    }

    /// Whether this card stands for any other.
    pub fn covers(self, card: Card) -> bool {
        card == Card::JOKER || (self.has_deuces() && card.rank() == Some(Rank::Two))
    }

    /// Every card of the deck, in order.
    pub fn deck(self) -> impl Iterator<Item = Card> + Clone {
        Card::all().chain(self.has_joker().then_some(Card::JOKER))
    }
}
