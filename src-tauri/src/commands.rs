//! Everything that the page can invoke.
//!
//! Commands that are not `async` run on the main thread, in the order that they arrive.

use baize_engine::app::{self, Error, Failure, Finding, Job, Response};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tauri::ipc::{Invoke, InvokeBody, Request};
use tauri::window::Color;
use tauri::{AppHandle, Manager, Runtime, State, WebviewWindow};

use crate::session::Session;
use crate::thinker::{Thinker, Ticket};
use crate::{backup, window};

/// Makes `handle`, which passes the host's own commands to their functions and any other name to
/// the engine.
macro_rules! host_commands {
    ($($name:ident,)*) => {
        pub fn handle<R: Runtime>(invoke: Invoke<R>) -> bool {
            let own: fn(Invoke<R>) -> bool = tauri::generate_handler![$($name,)*];
            match invoke.message.command() {
                $(stringify!($name))|* => own(invoke),
                _ => ask_engine(invoke),
            }
        }
    };
}

host_commands! {
    think,
    stop_thinking,
    suspend,
    flush,
    export_backup,
    choose_backup,
    toggle_full_screen,
    show_cloth,
    speak,
    word_menu,
}

fn ask_engine<R: Runtime>(Invoke { message, resolver, .. }: Invoke<R>) -> bool {
    let response = arguments(message.payload())
        .and_then(|arguments| app::Request::parse(message.command(), arguments))
        .and_then(|request| message.webview_ref().state::<Session>().respond(request));
    resolver.respond(response.map_err(|error| Failure::from(error).into()));
    true
}

/// `None` if the ticket ran out first.
#[tauri::command]
async fn think<R: Runtime>(
    app: AppHandle<R>,
    request: Request<'_>,
) -> Result<Option<Finding>, Failure> {
    #[derive(Deserialize)]
    struct Arguments {
        job: Job,
        ticket: Ticket,
    }
    let Arguments { job, ticket } = arguments(request.body())?;
    off_thread(move || Ok(app.state::<Thinker>().run(&job, ticket))).await
}

#[tauri::command]
fn stop_thinking(thinker: State<Thinker>) -> Ticket {
    thinker.stop()
}

#[tauri::command]
fn suspend(session: State<Session>) {
    session.suspend();
}

#[tauri::command]
async fn flush<R: Runtime>(app: AppHandle<R>) -> Result<(), Failure> {
    off_thread(move || {
        app.state::<Session>().flush();
        Ok(())
    })
    .await
}

#[tauri::command]
async fn export_backup<R: Runtime>(
    window: WebviewWindow<R>,
    request: Request<'_>,
) -> Result<bool, Failure> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Arguments {
        file_name: String,
    }
    let Arguments { file_name } = arguments(request.body())?;
    off_thread(move || backup::export(&window, &file_name)).await
}

#[tauri::command]
async fn choose_backup<R: Runtime>(window: WebviewWindow<R>) -> Result<Option<Response>, Failure> {
    off_thread(move || backup::choose(&window)).await
}

#[tauri::command]
fn toggle_full_screen<R: Runtime>(window: WebviewWindow<R>) -> Result<(), Failure> {
    Ok(window::toggle_full_screen(&window).map_err(host_error)?)
}

/// The page names the colour, since a phone's window always says that the system is light.
#[tauri::command]
fn show_cloth<R: Runtime>(window: WebviewWindow<R>, request: Request<'_>) -> Result<(), Failure> {
    #[derive(Deserialize)]
    struct Arguments {
        colour: Color,
    }
    let Arguments { colour } = arguments(request.body())?;
    Ok(window.set_background_color(Some(colour)).map_err(host_error)?)
}

#[tauri::command]
fn speak<R: Runtime>(window: WebviewWindow<R>, request: Request<'_>) -> Result<(), Failure> {
    #[derive(Deserialize)]
    struct Arguments {
        words: String,
    }
    let Arguments { words } = arguments(request.body())?;
    Ok(window::speak(&window, &words).map_err(host_error)?)
}

#[tauri::command]
fn word_menu<R: Runtime>(app: AppHandle<R>, request: Request<'_>) -> Result<(), Failure> {
    #[derive(Deserialize)]
    struct Arguments {
        language: String,
    }
    let Arguments { language } = arguments(request.body())?;
    Ok(window::word_menu(&app, &language).map_err(host_error)?)
}

/// Taken whole, because Tauri would refuse a malformed argument with a bare string.
fn arguments<T: DeserializeOwned>(body: &InvokeBody) -> Result<T, Error> {
    match body {
        InvokeBody::Json(arguments) => T::deserialize(arguments).map_err(Error::malformed),
        InvokeBody::Raw(_) => Err(Error::malformed("the arguments are not JSON")),
    }
}

async fn off_thread<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Error> + Send + 'static,
) -> Result<T, Failure> {
    Ok(tauri::async_runtime::spawn_blocking(work).await.map_err(host_error)??)
}

fn host_error(cause: tauri::Error) -> Error {
    Error::Host { detail: cause.to_string() }
}
