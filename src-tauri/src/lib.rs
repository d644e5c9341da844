//! The installed app: a window on the engine's `App`, whose data it keeps on disk.
//!
//! Only [`run`] is for use. The rest is public for the tests, and may change in any release.

mod backup;
mod cloth;
mod commands;
#[cfg(desktop)]
mod desktop;
#[cfg(target_os = "ios")]
mod ios;
mod links;
mod page;
#[doc(hidden)]
pub mod session;
#[doc(hidden)]
pub mod storage;
mod thinker;
mod window;

use std::error::Error;

use baize_engine::app::Address;
use tauri::plugin::TauriPlugin;
use tauri::{AppHandle, Builder, Emitter, Manager, RunEvent, Runtime};

use session::Session;
use storage::{FolderLock, Storage};

/// Tells the page that the view changed with no command from it.
const VIEW_CHANGED: &str = "view-changed";

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    #[cfg(desktop)]
    let link = desktop::prepare();
    #[cfg(mobile)]
    let link = Address::default();

    let mut builder = equip(Builder::default());
    if links::COME_AS_EVENTS {
        builder = builder.plugin(tauri_plugin_deep_link::init());
    }
    #[cfg(mobile)]
    let builder = builder.plugin(tauri_plugin_haptics::init());
    #[cfg(desktop)]
    let builder = builder.plugin(desktop::window_memory());
    #[cfg(target_vendor = "apple")]
    let builder = builder.on_web_content_process_terminate(page::revive);

    let app = builder
        .setup(move |app| launch(app.handle(), &link))
        .build(tauri::generate_context!())
        .expect("the app could not start");
    #[cfg(target_os = "ios")]
    ios::hear_links_at_launch();
    app.run(|_app, _event| {
        #[cfg(target_os = "ios")]
        ios::outlive_scenes(_app, &_event, window::open);
        // The plugins have had this event first, and have saved.
        #[cfg(target_os = "linux")]
        if let RunEvent::Exit = _event {
            desktop::linux::size::store(_app);
            desktop::exit(0);
        }
    });
}

/// Adds the commands, and the plugins that every platform uses.
#[doc(hidden)]
pub fn equip<R: Runtime>(builder: Builder<R>) -> Builder<R> {
    builder
        .plugin(closer())
        .plugin(tauri_plugin_store::Builder::new().build())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .manage(thinker::Thinker::default())
        .invoke_handler(commands::handle)
}

fn launch(app: &AppHandle, link: &Address) -> Result<(), Box<dyn Error>> {
    #[cfg_attr(mobile, expect(unused_mut))]
    let mut lock = FolderLock::new(app.path().app_data_dir()?);
    #[cfg(desktop)]
    if desktop::hand_over(&mut lock, link) {
        desktop::exit(0);
    }

    let storage = Storage::open(app.clone(), lock);
    let emitter = app.clone();
    app.manage(Session::start(storage, move || _ = emitter.emit(VIEW_CHANGED, ())));
    if *link != Address::default() {
        app.state::<Session>().open(link);
    }
    if links::COME_AS_EVENTS {
        links::attend(app, window::raise);
    }

    window::open(app)?;
    #[cfg(desktop)]
    desktop::attend(app)?;
    Ok(())
}

/// Ends saving at exit. It comes before the store plugin, which then rewrites any open store in
/// place, and so must find none.
fn closer<R: Runtime>() -> TauriPlugin<R> {
    tauri::plugin::Builder::new("closer")
        .on_event(|app, event| {
            if let (RunEvent::Exit, Some(session)) = (event, app.try_state::<Session>()) {
                session.close();
            }
        })
        .build()
}
