//! The page in the window, which can go and come back while the game lives on.

use std::borrow::Cow;

use baize_engine::app::Request;
use serde_json::json;
use tauri::http::{Response, header};
use tauri::{Manager, Runtime};

use crate::session::Session;
use crate::thinker::Thinker;

/// Names the one window and its web view.
pub const LABEL: &str = "main";

const MAIN_SCRIPT: &str = r#"<script type="module" src="main.js"></script>"#;

/// Where the web app is published, if the build was told.
const WEB_APP: Option<&str> = option_env!("BAIZE_WEB_APP");

/// Adds to the page, as it is served, all that it needs to draw the table: see `ui/first-look.js`.
pub fn brief<R: Runtime>(app: &impl Manager<R>, file: &mut Response<Cow<'static, [u8]>>) {
    if file.headers().get(header::CONTENT_TYPE).is_none_or(|kind| kind != "text/html") {
        return;
    }
    let paused = app.state::<Session>().with_table(|app, now| app.respond(Request::Pause, now));
    let briefing = json!({
        "version": app.package_info().version.to_string(),
        "webApp": WEB_APP,
        "isLinux": cfg!(target_os = "linux"),
        "isMac": cfg!(target_os = "macos"),
        "paused": paused.ok(),
    });
    // What a bad link said is in there, and must not end the element.
    let text = briefing.to_string().replace('<', "\\u003c");
    let element = format!(r#"<script id="briefing" type="application/json">{text}</script>"#);
    let page = String::from_utf8_lossy(file.body()).replacen("</head>", &(element + "</head>"), 1);
    let page = page.replacen(MAIN_SCRIPT, include_str!("first-look.html"), 1);
    *file.body_mut() = page.into_bytes().into();
}

/// Brings the table back, paused, after the system has ended the process that draws it.
#[cfg(not(target_os = "android"))]
pub fn revive(webview: &tauri::Webview) {
    leave(webview);
    _ = webview.reload();
}

/// A page that has gone neither plays nor waits for the coach, and may not have said so.
pub fn leave<R: Runtime>(app: &impl Manager<R>) {
    app.state::<Session>().suspend();
    app.state::<Thinker>().stop();
}
