//! The store in a browser's local storage.

mod state;

use super::{Opened, Store, StoreError};
use crate::platform::clock::Time;
use state::Browser;

/// The key of everything but the older rounds.
const STATE: &str = "suoha";

/// Texts under keys.
pub trait Storage: Clone + Send + 'static {
    fn get(&self, key: &str) -> Result<Option<String>, StoreError>;

    /// Without a value, removes the key.
    fn set(&self, key: &str, value: Option<&str>) -> Result<(), StoreError>;

    fn keys(&self) -> Result<Vec<String>, StoreError>;
}

pub fn unopened(storage: impl Storage) -> Box<dyn Store> {
    Box::new(Browser::empty(storage))
}

/// Whatever goes wrong, there is a store to play on. `found_damaged` says that some rounds could not be read.
pub fn open_in<S: Storage>(storage: S, found_damaged: bool) -> Opened {
    let empty = || Browser::empty(storage.clone());
    let open = || {
        let Some(json) = storage.get(STATE)? else { return Ok((empty(), None)) };
        let set_aside = || {
            let key = format!("{STATE}-damaged-{}", Time::now().0);
            storage.set(&key, Some(&json)).map(|()| Some(key.into()))
        };
        match Browser::read(storage.clone(), &json) {
            Ok(store) if found_damaged => set_aside().and_then(|key| Ok((store.rescued()?, key))),
            Ok(store) => Ok((store, None)),
            Err(StoreError::Damaged(_)) => {
                set_aside().and_then(|key| storage.set(STATE, None).map(|()| (empty(), key)))
            }
            Err(error) => Err(error),
        }
    };
    match open() {
        Ok((store, set_aside)) => Opened { store: Box::new(store), error: None, set_aside },
        Err(error) => Opened { store: unopened(storage), error: Some(error), set_aside: None },
    }
}
