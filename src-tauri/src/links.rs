//! Links of the form `baize://open?game=klondike-1&deal=7`.
//!
//! The deep-link plugin's settings register the scheme everywhere. Linux and Windows then start a
//! process with the link as its argument; the other systems send it to the plugin as an event.

use baize_engine::app::Address;
use tauri::{AppHandle, Manager, Url};
use tauri_plugin_deep_link::DeepLinkExt;

use crate::session::Session;

pub const COME_AS_EVENTS: bool = cfg!(any(mobile, target_os = "macos"));

/// Anything but `open` is passed on as an unknown part, so the player is told and nothing changes.
pub fn address(link: &str) -> Address {
    let is_open = |url: &Url| {
        let place = [url.host_str().unwrap_or_default(), url.path()].concat();
        url.scheme() == "baize" && place.trim_matches('/').eq_ignore_ascii_case("open")
    };
    match Url::parse(link).ok().filter(is_open) {
        Some(url) => Address::from_query(url.query().unwrap_or_default()),
        None => Address::default().with(link, None),
    }
}

/// Follows the link that started the app, if one did, and each that comes later. `raise` brings the
/// window to the front.
pub fn attend(app: &AppHandle, raise: fn(&AppHandle)) {
    let handle = app.clone();
    let follow = move |links: Vec<Url>| {
        let Some(link) = links.last() else { return };
        handle.state::<Session>().open(&address(link.as_str()));
        raise(&handle);
    };
    follow(app.deep_link().get_current().ok().flatten().unwrap_or_default());
    app.deep_link().on_open_url(move |event| follow(event.urls()));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_has_the_web_apps_keys_however_a_system_spells_it() {
        let query = "game=klondike-3&day=2026-12-25";
        for start in ["baize://open?", "baize://open/?", "BAIZE://Open?", "baize:open?"] {
            assert_eq!(address(&format!("{start}{query}#top")), Address::from_query(query));
        }
        assert_eq!(address("baize://open"), Address::default());
    }

    #[test]
    fn any_other_link_names_no_deal_and_is_reported() {
        for link in ["baize://shut?deal=7", "baize://open/up?deal=7", "baize://[?deal=7", "baize:"]
        {
            let address = serde_json::to_value(address(link)).unwrap();
            assert!(address["deal"].is_null(), "{link}");
            assert_eq!(address["ignored"].as_array().unwrap().len(), 1, "{link}");
        }
    }
}
