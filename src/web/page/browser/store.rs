//! The session and the settings in `localStorage`.
//!
//! gloo-storage throws when storage is blocked, so this uses the browser's own interface.

use web_sys::{Storage, StorageEvent};

use crate::game::Session;
use crate::game::saved::{self, Unreadable};
use crate::web::page::model::Settings;

const SESSION_KEY: &str = "ninefold.session";
const SETTINGS_KEY: &str = "ninefold.settings";

/// Storage is blocked or full.
pub(crate) struct NotSaved;

pub(crate) struct Store(Option<Storage>);

impl Store {
    pub(crate) fn open() -> Self {
        Self(gloo::utils::window().local_storage().ok().flatten())
    }

    /// A record that cannot be read is copied aside, since the next move will take its key.
    pub(crate) fn load_session(&self) -> Option<Result<Session, Unreadable>> {
        let text = self.get(SESSION_KEY)?;
        Some(saved::read(&text).inspect_err(|_| {
            self.set(&format!("ninefold.set-aside.{}", super::random_seed()), &text).ok();
        }))
    }

    pub(crate) fn save_session(&self, session: &Session) -> Result<(), NotSaved> {
        self.set(SESSION_KEY, &saved::write(session))
    }

    pub(crate) fn load_settings(&self) -> Settings {
        self.get(SETTINGS_KEY).and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
    }

    /// A failure passes in silence: the next move reports it.
    pub(crate) fn save_settings(&self, settings: &Settings) {
        if let Ok(text) = serde_json::to_string(settings) {
            self.set(SETTINGS_KEY, &text).ok();
        }
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> Result<(), NotSaved> {
        self.0.as_ref().ok_or(NotSaved)?.set_item(key, text).map_err(|_| NotSaved)
    }
}

/// The session that another tab has just saved, if that is what `event` reports.
pub(super) fn session_in(event: &StorageEvent) -> Option<Session> {
    saved::read(&event.new_value().filter(|_| event.key().as_deref() == Some(SESSION_KEY))?).ok()
}
