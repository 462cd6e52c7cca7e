//! One sitting: the game being played and the player's settings.

use crate::game::Game;
use crate::rules::{Action, Dealer, Hold, Machine, Refusal};
use crate::settings::Settings;

pub(crate) struct Session {
    pub settings: Settings,
    game: Game,
    machine: Machine,
    dealer: Dealer,
}

impl Session {
    pub fn new(game: Game, dealer: Dealer) -> Self {
        Self { settings: Settings::default(), machine: Machine::new(game.table.clone()), game, dealer }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn machine(&self) -> &Machine {
        &self.machine
    }

    pub fn deal(&mut self, bet: u64, hands: u8) -> Result<(), Refusal> {
        let hold = if self.settings.click_holds { Hold::NONE } else { Hold::ALL };
        self.act(Action::Deal { bet, hands, hold, seed: self.dealer.upcoming() })?;
        self.dealer.advance();
        Ok(())
    }

    pub fn act(&mut self, action: Action) -> Result<(), Refusal> {
        self.machine = self.machine.after(action)?;
        Ok(())
    }
}
