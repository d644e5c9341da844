//! The one window, and what its comings and goings mean for the game.

use tauri::webview::PageLoadEvent;
use tauri::{
    AppHandle, Manager, Runtime, Url, WebviewUrl, WebviewWindow, WebviewWindowBuilder, WindowEvent,
};

use crate::session::Session;
use crate::{cloth, page};

pub fn open(app: &AppHandle) -> tauri::Result<()> {
    let host = app.clone();
    let builder = WebviewWindowBuilder::new(app, page::LABEL, WebviewUrl::default())
        .background_color(cloth::current(app))
        .on_web_resource_request(move |_, file| page::brief(&host, file))
        .on_navigation(is_own_page)
        .on_page_load(|window, load| {
            if load.event() == PageLoadEvent::Started {
                page::leave(&window);
            }
        })
        .general_autofill_enabled(false)
        .devtools(false);
    #[cfg(desktop)]
    let window = crate::desktop::open_window(app, builder)?;
    #[cfg(mobile)]
    let window = builder.build()?;
    #[cfg(target_os = "ios")]
    crate::ios::fill_screen(&window)?;

    let watched = window.clone();
    window.on_window_event(move |event| {
        if goes_out_of_sight(&watched, event) {
            put_away(&watched);
        }
    });
    #[cfg(target_os = "linux")]
    {
        let (asked, hidden) = (window.clone(), window.clone());
        let is_timed = move || asked.state::<Session>().is_clock_running();
        crate::desktop::linux::wayland::when_hidden(&window, is_timed, move || put_away(&hidden))?;
    }
    Ok(())
}

/// A phone's system does this by itself.
pub fn raise(_app: &AppHandle) {
    #[cfg(desktop)]
    let _ = crate::desktop::raise(_app);
}

fn put_away(window: &WebviewWindow) {
    let session = window.state::<Session>();
    session.suspend();
    // A phone may freeze or end the process as soon as this returns.
    session.flush();
}

/// Elsewhere, screen readers follow the page's own live regions.
pub fn speak<R: Runtime>(_window: &WebviewWindow<R>, _words: &str) -> tauri::Result<()> {
    #[cfg(target_os = "linux")]
    crate::desktop::linux::speech::say(_window, _words)?;
    Ok(())
}

/// Only a Mac has a menu bar.
pub fn word_menu<R: Runtime>(_app: &AppHandle<R>, _language: &str) -> tauri::Result<()> {
    #[cfg(desktop)]
    if cfg!(target_os = "macos") {
        _app.set_menu(crate::desktop::menu::build(_app, _language)?)?;
    }
    Ok(())
}

#[cfg(desktop)]
pub fn toggle_full_screen<R: Runtime>(window: &WebviewWindow<R>) -> tauri::Result<()> {
    window.set_fullscreen(!window.is_fullscreen()?)
}

/// A phone's window fills the screen already.
#[cfg(mobile)]
pub fn toggle_full_screen<R: Runtime>(_: &WebviewWindow<R>) -> tauri::Result<()> {
    Ok(())
}

/// Minimising has no event of its own, and WebView2 does not tell the page of it.
#[cfg(desktop)]
fn goes_out_of_sight(window: &WebviewWindow, event: &WindowEvent) -> bool {
    matches!(event, WindowEvent::Resized(_) | WindowEvent::Focused(false))
        && window.is_minimized().unwrap_or(false)
}

#[cfg(mobile)]
fn goes_out_of_sight(_: &WebviewWindow, event: &WindowEvent) -> bool {
    matches!(event, WindowEvent::Suspended)
}

/// Windows and Android serve the ui from a host name, the others under a scheme.
fn is_own_page(url: &Url) -> bool {
    url.scheme() == "tauri" || url.host_str() == Some("tauri.localhost")
}
