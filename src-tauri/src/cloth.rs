//! The colour that the window wears until the page has drawn.

use baize_engine::player::Theme;
use tauri::window::Color;
use tauri::{Manager, Runtime};

use crate::session::Session;

pub fn current<R: Runtime>(app: &impl Manager<R>) -> Color {
    colour(app.state::<Session>().with_table(|app, _| app.settings().theme))
}

/// For a player who follows the system's light or dark, which only a desktop's window can tell.
#[cfg(desktop)]
pub fn follow_system<R: Runtime>(window: &tauri::WebviewWindow<R>) -> Option<Color> {
    let (theme, follows) = window
        .state::<Session>()
        .with_table(|app, _| (app.settings().theme, app.settings().follow_system));
    // As `lookOf` in `ui/core/appearance.js` chooses.
    match (follows.then(|| window.theme().ok())??, theme) {
        (tauri::Theme::Light, _) => Some(colour(Theme::Linen)),
        (_, Theme::Linen) => Some(colour(Theme::Baize)),
        _ => None,
    }
}

/// The theme's `--cloth` in `ui/styles/themes.css`.
fn colour(theme: Theme) -> Color {
    let rgb: u32 = match theme {
        Theme::Baize => 0x17603f,
        Theme::Midnight => 0x182c57,
        Theme::Claret => 0x631c2e,
        Theme::Lagoon => 0x0c5f6b,
        Theme::Walnut => 0x573722,
        Theme::Linen => 0xe2d9c5,
        Theme::Charcoal => 0x1e2024,
        Theme::Contrast => 0x000000,
    };
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color(red, green, blue, u8::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_match_the_stylesheet() {
        let stylesheet = include_str!("../../ui/styles/themes.css");
        let rules: Vec<&str> = stylesheet.split("\n[data-theme=\"").skip(1).collect();
        assert_eq!(rules.len(), 8);
        for rule in rules {
            let (name, body) = rule.split_once('"').unwrap();
            let (cloth, _) = body.split_once("--cloth: ").unwrap().1.split_once(';').unwrap();
            let theme = serde_json::from_value(name.into()).unwrap();
            assert_eq!(colour(theme), cloth.parse().unwrap(), "{name}");
        }
    }
}
