//! Commands, sent as the page sends them.

use baize_engine::app::Request;
use serde_json::{Value, json};
use tauri::ipc::{CallbackFn, InvokeBody};
use tauri::test::{INVOKE_KEY, MockRuntime, get_ipc_response};
use tauri::webview::InvokeRequest;
use tauri::{WebviewWindow, WebviewWindowBuilder};
use ts_rs::TS;

use crate::support::{Folder, Host};

struct Page {
    window: WebviewWindow<MockRuntime>,
    _host: Host,
    folder: Folder,
}

impl Page {
    /// On Klondike deal 1, whose first column is the Ace of Spades.
    fn open() -> Page {
        let folder = Folder::new();
        let host = folder.launch();
        let window = WebviewWindowBuilder::new(&host.app, "main", Default::default()).build();
        let page = Page { window: window.unwrap(), _host: host, folder };
        page.invoke("open", json!({ "game": "klondike-1", "deal": "1" })).unwrap();
        page
    }

    fn invoke(&self, name: &str, body: impl Into<InvokeBody>) -> Result<Value, Value> {
        let origin = if cfg!(windows) { "http://tauri.localhost" } else { "tauri://localhost" };
        let request = InvokeRequest {
            cmd: name.into(),
            callback: CallbackFn(0),
            error: CallbackFn(1),
            url: origin.parse().unwrap(),
            body: body.into(),
            headers: Default::default(),
            invoke_key: INVOKE_KEY.into(),
        };
        get_ipc_response(&self.window, request).map(|body| body.deserialize().unwrap())
    }

    fn call(&self, name: &str) -> Value {
        self.invoke(name, json!({})).unwrap()
    }
}

#[test]
fn a_move_returns_the_whole_view_and_flush_waits_for_the_disk() {
    let page = Page::open();
    let reply = page.invoke("play", json!({ "move": "AS-f" })).unwrap();
    assert_eq!(reply["view"]["moves"], 1);
    assert_eq!(reply["events"][0]["to"], "fS");
    page.call("flush");
    assert_eq!(page.folder.saved_moves(), 1);
}

#[test]
fn every_command_of_the_engine_has_a_name_here() {
    let config = Default::default();
    let (page, declaration) = (Page::open(), Request::decl(&config));
    assert!(page.invoke("cheat", json!({})).unwrap_err().to_string().contains("unknown variant"));
    let names: Vec<_> = declaration.split(r#""command": ""#).skip(1).collect();
    assert!(names.len() > 20);
    for (name, _) in names.iter().map(|rest| rest.split_once('"').unwrap()) {
        let refusal = page.invoke(name, json!({})).err().unwrap_or_default().to_string();
        assert!(!refusal.contains("unknown variant"), "{refusal}");
    }
}

#[test]
fn a_refused_command_has_a_kind_and_a_message_and_changes_nothing() {
    let page = Page::open();
    let before = page.call("view");
    let refusals: [(&str, InvokeBody, &str); 14] = [
        ("play", json!({ "move": "KS-f" }).into(), "illegalMove"),
        ("play", json!({ "move": "sideways" }).into(), "malformed"),
        ("play", json!({ "move": 7 }).into(), "malformed"),
        ("play", json!({}).into(), "malformed"),
        ("play", json!(["draw"]).into(), "malformed"),
        ("play", vec![1, 2, 3].into(), "malformed"),
        ("undo", json!({}).into(), "unavailable"),
        ("rewind", json!({ "to": -1 }).into(), "malformed"),
        ("open", json!({ "game": "spider" }).into(), "unknownGame"),
        ("open", json!({ "deal": "4294967296" }).into(), "dealNumber"),
        ("change_settings", json!({ "changes": { "theme": "plaid" } }).into(), "malformed"),
        ("think", json!({ "job": null, "ticket": 0 }).into(), "malformed"),
        ("export_backup", json!({ "fileName": 5 }).into(), "malformed"),
        ("cheat", json!({}).into(), "malformed"),
    ];
    for (name, body, kind) in refusals {
        let failure = page.invoke(name, body).unwrap_err();
        assert_eq!(failure["kind"], kind, "{name}: {failure}");
        assert!(failure["message"].as_str().is_some_and(|message| !message.is_empty()));
        assert_eq!(page.call("view"), before, "{name}");
    }
}

#[test]
fn a_search_runs_on_the_latest_ticket_and_on_no_other() {
    let page = Page::open();
    let asked = page.invoke("ask", json!({ "question": "canWin", "effort": 0 })).unwrap();
    let think = |ticket| {
        page.invoke("think", json!({ "job": asked["answer"]["job"], "ticket": ticket })).unwrap()
    };
    let (stale, latest) = (page.call("stop_thinking"), page.call("stop_thinking"));
    assert_eq!(think(stale), Value::Null);
    let concluded = page.invoke("conclude", json!({ "finding": think(latest) })).unwrap();
    assert_eq!(concluded["answer"]["kind"], "peek");
}
