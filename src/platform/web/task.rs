//! Slow work without threads: a slice of it each time that its screen asks for results.

use crate::platform::clock::Time;

const SLICE_MS: i64 = 10;

/// Work in progress. Dropping it gives the work up.
pub(crate) struct Task<T>(Option<(egui::Context, Box<dyn Iterator<Item = T>>)>);

impl<T: 'static> Task<T> {
    pub fn spawn<I: Iterator<Item = T> + 'static>(ctx: &egui::Context, work: impl FnOnce() -> I + 'static) -> Self {
        ctx.request_repaint();
        Self(Some((ctx.clone(), Box::new(std::iter::once_with(work).flatten()))))
    }

    /// What the work produces in one slice.
    pub fn poll(&mut self) -> Vec<T> {
        let (mut items, start) = (Vec::new(), Time::now());
        while let Some((ctx, work)) = self.0.as_mut().filter(|_| (0..SLICE_MS).contains(&(Time::now().0 - start.0))) {
            ctx.request_repaint();
            match work.next() {
                Some(item) => items.push(item),
                None => self.0 = None,
            }
        }
        items
    }

    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }
}

/// No work.
impl<T> Default for Task<T> {
    fn default() -> Self {
        Self(None)
    }
}

/// Nothing goes on while a page waits, so this only looks once.
pub(crate) fn wait_briefly(mut is_done: impl FnMut() -> bool) {
    is_done();
}
