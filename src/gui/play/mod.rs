//! The Play screen. A click or a key becomes a [`Command`], and a command an action of the machine.

mod bet;
mod coach;
mod controls;
mod layout;
pub(super) mod message;
pub(super) mod pay_table;

use egui::{Context, Id, Ui};

use super::keys::{self, Press};
use super::motion::Clock;
use super::row::{CardRow, Shown};
use super::shared::{Shared, Tab};
use crate::game::Game;
use crate::rules::{Action, Hold, Machine, Phase};
use bet::Bet;
use layout::Layout;
use pay_table::PayView;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Command {
    /// Whichever of dealing, drawing and starting afresh comes next.
    Go,
    Mark(usize),
    Raise,
    Lower,
    Max,
    Hint,
}

pub struct Play {
    /// The game that the bet and the cards are of.
    game: Game,
    bet: Bet,
    row: CardRow,
    coach: coach::Coach,
}

/// Whether the player cannot make even the smallest bet.
fn is_broke(machine: &Machine) -> bool {
    machine.credits == 0 && machine.open_round().is_none()
}

impl Play {
    pub fn new(shared: &Shared) -> Self {
        let (game, machine) = (shared.session.game().clone(), shared.session.machine());
        let last = shared
            .session
            .settings
            .bets
            .get(&game.key)
            .copied()
            .filter(|&bet| game.table.max_bet().is_none_or(|max| bet <= max));
        let bet = machine.open_round().map(|round| round.bet).or(last).unwrap_or(game.table.default_bet());
        Self { game, bet: Bet::new(bet), row: CardRow::new("table"), coach: Default::default() }
    }

    pub fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let ctx = &ui.ctx().clone();
        if self.game != *shared.session.game() {
            *self = Self::new(shared);
        }
        let transparent = [Tab::Play.id(), Id::unique("deal"), Id::unique("draw")];
        let presses = keys::take(ctx, &transparent, Some(Bet::field_id()));

        let machine = shared.session.machine().clone();
        self.coach.solver = solver_for(ctx, shared);
        let why = self.coach.explanation(shared);
        let lang = shared.lang();
        let cited = why
            .as_ref()
            .zip(self.coach.solver.as_ref())
            .and_then(|(why, solver)| shared.card_maker.cite(ctx, solver, why, lang));
        shared.footnote = cited.or(Some(lang.key_summary().to_owned()));
        let pays = self.pay_view(&machine);
        let layout = Layout::new(ui.max_rect(), &pays, shared.decks.cards.aspect());
        pays.show(ui, layout.pay_table, shared.lang());
        message::show(ui, layout.message, &self.message(shared, why.as_ref()));
        let mut commands: Vec<Command> = self
            .row
            .show(ui, layout.cards, shown(&machine, why.as_ref().map(|why| why.best.hold)), shared)
            .map(Command::Mark)
            .into_iter()
            .collect();
        commands.extend(controls::show(ui, layout.controls, &mut self.bet, why.is_some(), shared));

        // After the widgets, so that a bet typed in this frame is the one that Enter deals.
        if presses.iter().any(|press| matches!(press, Press::Go | Press::Mark(_))) {
            keys::release_focus(ctx);
        }
        for command in commands.into_iter().chain(presses.into_iter().filter_map(command_of)) {
            self.carry_out(ctx, command, shared);
            ctx.request_repaint();
        }
        if let (true, Some(solver), Some(round)) = (self.coach.shows_all, &self.coach.solver, machine.round()) {
            self.coach.shows_all =
                !super::holds::dialog(ui, solver, round.dealt, machine.finished().map(|_| round.hold), shared);
        }
        if let Some(bet) = self.bet.value().ok().filter(|&bet| shared.session.machine().check_bet(bet, 1).is_ok()) {
            shared.session.settings.bets.insert(self.game.key.clone(), bet);
        }
    }

    fn pay_view<'a>(&self, machine: &'a Machine) -> PayView<'a> {
        match (&machine.phase, self.bet.value().ok()) {
            (Phase::Open(round, _), _) => PayView::new(&round.table, Some(round.bet), [round.judge(round.dealt)]),
            (Phase::Finished(finished, _), bet) if finished.round.table == machine.table => {
                PayView::new(&machine.table, bet, finished.verdicts())
            }
            (_, bet) => PayView::new(&machine.table, bet, []),
        }
    }

    fn carry_out(&mut self, ctx: &Context, command: Command, shared: &mut Shared) {
        // Several keys in one frame may span two rounds, with different bets.
        self.coach.solver = solver_for(ctx, shared);
        let session = &mut shared.session;
        let clock = Clock::new(ctx, session.settings.pace);
        // A refused action needs no word here: the message line already says what is wrong.
        match (command, session.machine().open_round().is_some()) {
            (Command::Mark(slot), _) => drop(session.act(Action::Toggle(slot))),
            (Command::Hint, _) => self.coach.hint(shared),
            (Command::Go, true) => {
                if self.coach.draw(shared)
                    && let Some(finished) = shared.session.machine().finished()
                {
                    self.row.deal(finished.first, finished.round.hold, clock);
                }
            }
            (Command::Go, false) if is_broke(session.machine()) => {
                if session.act(Action::FreshStart).is_ok() {
                    self.bet = Bet::new(session.machine().table.default_bet());
                }
            }
            (Command::Go, false) => {
                if self.bet.value().is_ok_and(|bet| session.deal(bet, 1).is_ok())
                    && let Some(round) = session.machine().open_round()
                {
                    (self.bet, self.coach) = (Bet::new(round.bet), Default::default());
                    self.row.deal(round.dealt, Hold::NONE, clock);
                }
            }
            (_, true) => {}
            (Command::Raise, false) => self.bet.step(true, session.machine(), 1),
            (Command::Lower, false) => self.bet.step(false, session.machine(), 1),
            (Command::Max, false) => self.bet = Bet::new(session.machine().highest_bet(1).max(1)),
        }
    }
}

fn command_of(press: Press) -> Option<Command> {
    match press {
        Press::Mark(slot) => Some(Command::Mark(slot)),
        Press::Go => Some(Command::Go),
        Press::Up => Some(Command::Raise),
        Press::Down => Some(Command::Lower),
        Press::Letter('H') => Some(Command::Hint),
        Press::Letter(_) => None,
    }
}

/// The solver for the round on the table. Without one, this gets the next round's ready.
fn solver_for(ctx: &Context, shared: &mut Shared) -> Option<std::sync::Arc<crate::solver::Solver>> {
    let machine = shared.session.machine();
    let (table, bet) = machine.round().map_or((&machine.table, 1), |round| (&round.table, round.bet));
    shared.solving.get(ctx, table, bet)
}

fn shown(machine: &Machine, suggested: Option<Hold>) -> Shown {
    let wild = machine.round().map(|round| round.table.wild()).unwrap_or_default();
    match &machine.phase {
        Phase::Idle => Shown::default(),
        Phase::Open(round, _) => Shown { hand: Some(round.dealt), hold: Some(round.hold), wild, suggested },
        Phase::Finished(finished, _) => Shown { hand: Some(finished.first), wild, ..Shown::default() },
    }
}
