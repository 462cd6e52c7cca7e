//! `games`: the built-in games.

use std::io::Write;

use serde_json::{Value, json};

use super::{Common, Outcome};
use crate::game::Game;
use crate::solver::Solver;
use crate::text::percent;

pub(super) fn run(common: &Common, out: &mut impl Write) -> Outcome {
    if common.json {
        let games: Value =
            Game::all_built_in().map(|game| json!({"id": game.key, "name": game.table.name()})).collect();
        return Ok(writeln!(out, "{games}")?);
    }
    writeln!(out, "{:21} {:21} {:17} {:>8}", "Id", "Name", "Wild", "Return")?;
    for Game { key, table } in Game::all_built_in() {
        let analysis = Solver::new(table.clone(), table.default_bet()).analyze();
        writeln!(
            out,
            "{key:21} {:21} {:17} {:>8}",
            table.name(),
            table.wild().id(),
            percent(analysis.expected_return(), 2)
        )?;
    }
    Ok(())
}
