//! A Mac's menu bar. Tauri's own is in English whatever the page speaks, and has an empty Help.

use std::collections::HashMap;

use tauri::menu::{Menu, SubmenuBuilder, WINDOW_SUBMENU_ID};
use tauri::{AppHandle, Runtime};

/// Each label in each language that has it. `scripts/words` writes the file.
struct Labels(HashMap<String, HashMap<String, String>>);

impl Labels {
    fn read() -> serde_json::Result<Self> {
        serde_json::from_str(include_str!("menu.json")).map(Self)
    }

    fn get(&self, name: &str, language: &str) -> &str {
        let label = &self.0[name];
        label.get(language).unwrap_or_else(|| &label["en"])
    }
}

pub fn build<R: Runtime>(app: &AppHandle<R>, language: &str) -> tauri::Result<Menu<R>> {
    let labels = Labels::read()?;
    let say = |name| labels.get(name, language);
    let own = SubmenuBuilder::new(app, "Baize")
        .about_with_text(say("about"), None)
        .separator()
        .services_with_text(say("services"))
        .separator()
        .hide_with_text(say("hide"))
        .hide_others_with_text(say("hide-others"))
        .separator()
        .quit_with_text(say("quit"));
    // A text field gets its shortcuts only by way of these items.
    let edit = SubmenuBuilder::new(app, say("edit"))
        .undo_with_text(say("undo"))
        .redo_with_text(say("redo"))
        .separator()
        .cut_with_text(say("cut"))
        .copy_with_text(say("copy"))
        .paste_with_text(say("paste"))
        .select_all_with_text(say("select-all"));
    let window = SubmenuBuilder::with_id(app, WINDOW_SUBMENU_ID, say("window"))
        .minimize_with_text(say("minimise"))
        .maximize_with_text(say("zoom"))
        .fullscreen_with_text(say("full-screen"))
        .separator()
        .close_window_with_text(say("close"));
    Menu::with_items(app, &[&own.build()?, &edit.build()?, &window.build()?])
}
