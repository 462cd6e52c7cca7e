//! Choosing a game, and what the solver says of one.

use super::{Count, Lang};
use crate::rules::{Hold, PayTable};
use crate::solver::Outcomes;

impl Lang {
    /// "of 47: flush 9, jacks or better 3".
    pub fn draws_to(self, table: &PayTable, outcomes: &Outcomes, hold: Hold) -> String {
        let reached = table.rows().iter().zip(outcomes.counts(hold)).filter(|&(_, count)| count > 0);
        let rows: Vec<String> = reached
            .map(|(row, count)| format!("{} ×{}", self.row_in_sentence(row, table.wild()), Count::of(count)))
            .collect();
        let rows = if rows.is_empty() { self.no_win_at_all().to_owned() } else { rows.join(self.comma()) };
        self.of_draws(Count::of(outcomes.draws(hold)), &rows)
    }
}

messages! {
    of_draws(draws: Count, rows: &str) = "of {draws}: {rows}", "{draws} 種之中：{rows}";
    no_win_at_all = "no win", "都不會中獎";
    choose_game = "Choose a game", "選擇遊戲";
    change_game(name: &str) = "Game: {name}", "遊戲：{name}";
    play_this = "Play this game", "玩這個遊戲";
    open_table = "Open a pay table…", "開啟賠率表…";
    finish_round_first = "Finish the round before changing the game.", "請先玩完這一局再換遊戲。";
    table_refused = "That pay table can't be used", "無法使用這張賠率表";
    returns(share: &str) = "Returns {share} with perfect play.", "完美打法的回報率是 {share}。";
    returns_at_max(share: &str) = "Returns {share} with perfect play at the highest bet.", "押滿並採用完美打法時，回報率是 {share}。";
    player_ahead = "The player wins in the long run.", "長期下來玩家會贏。";
    machine_ahead = "The machine wins in the long run.", "長期下來機台會贏。";
}
