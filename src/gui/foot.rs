//! The line at the bottom of the window. It is always there, so that nothing jumps when it has something to say.

use egui::{Align2, Id, ProgressBar, Rect, RichText, Ui, vec2};

use super::shared::Shared;
use super::theme;
use super::widgets::{self, Key};

/// A line at the foot of the window, until it is dismissed.
pub enum Notice {
    News(String),
    Problem(String),
    /// It also goes with the player's next move.
    Passing(String),
}

#[derive(Default)]
pub struct Foot {
    pub deck_news_unread: bool,
}

/// What is wrong with the deck.
fn deck_news(shared: &Shared) -> Option<String> {
    let (lang, decks) = (shared.lang(), &shared.decks);
    if let Some((path, error)) = &decks.refused {
        return Some(lang.deck_refused(&path.display().to_string(), &lang.deck_error(error)));
    }
    let (first, more) = decks.current.as_ref()?.deck.problems.split_first()?;
    let first = lang.problem(first);
    Some(if more.is_empty() { lang.stands_in(&first) } else { lang.stand_ins(&first, more.len()) })
}

impl Foot {
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, shared: &mut Shared) {
        let lang = shared.lang();
        if let Some(error) = shared.session.stale_table.take() {
            shared.notice = Some(Notice::Problem(lang.stale_table(&lang.game_error(&error))));
        }
        let footnote = shared.footnote.take();
        let not_saving = shared.session.error().map(|error| lang.not_saving(&lang.store_error(error)));
        let notice = match &shared.notice {
            Some(Notice::Problem(text)) => Some((text.clone(), theme::ALERT)),
            Some(Notice::News(text) | Notice::Passing(text)) => Some((text.clone(), theme::TEXT)),
            None => deck_news(shared).filter(|_| self.deck_news_unread).map(|text| (text, theme::ALERT)),
        };
        // The first deck usually comes too soon to be worth a bar.
        let is_awaited = shared.decks.current.is_some() || ui.input(|input| input.time) > 1.0;
        if let Some(done) = shared.decks.progress.filter(|_| is_awaited) {
            let bar = ProgressBar::new(done).text(RichText::new(lang.deck_loading()).size(12.0)).fill(theme::LINE);
            ui.put(Rect::from_center_size(rect.center(), vec2(rect.width().min(360.0), 18.0)), bar);
        } else if let Some((notice, ink)) = notice {
            let ink = if not_saving.is_some() { theme::ALERT } else { ink };
            let notice = lang.sentences(&not_saving.into_iter().chain([notice]).collect::<Vec<_>>());
            let (text, button) = rect.split_left_right_at_x(rect.right() - 76.0);
            widgets::fit_text(ui, text, Align2::LEFT_CENTER, &notice, theme::plain(13.0), ink);
            widgets::announce(&widgets::describe(ui, text, Id::unique("notice"), &notice).on_hover_text(&notice));
            let dismissed = Key::new("dismiss", lang.dismiss(), true).pressed(ui, button.shrink(2.0));
            if dismissed && shared.notice.take().is_none() {
                self.deck_news_unread = false;
            }
        } else if let Some(warning) = not_saving {
            widgets::fit_text(ui, rect, Align2::CENTER_CENTER, &warning, theme::plain(13.0), theme::ALERT);
            widgets::describe(ui, rect, Id::unique("not saving"), &warning);
        } else if let Some(footnote) = footnote.filter(|_| !widgets::is_narrow(ui)) {
            widgets::describe(ui, rect, Id::unique("footnote"), &footnote);
            let ink = theme::DIM.gamma_multiply(0.8);
            widgets::fit_text(ui, rect, Align2::CENTER_CENTER, &footnote, theme::plain(12.0), ink);
        }
    }
}
