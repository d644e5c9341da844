//! Everything that the page can invoke.
//!
//! Commands that are not `async` run on the main thread, in the order that they arrive.

use baize_engine::app::{Command, Error, Failure, Finding, Job, Reply};
use serde::Deserialize;
use serde_json::Value;
use tauri::ipc::{Invoke, InvokeBody, Request};
use tauri::window::Color;
use tauri::{AppHandle, Manager, Runtime, State, WebviewWindow};

use crate::session::Session;
use crate::thinker::{Thinker, Ticket};
use crate::{backup, window};

/// Makes a Tauri command of each engine command, and a handler for those and the host's own.
macro_rules! commands {
    (engine: [$($engine:ident,)*], host: [$($host:ident,)*]) => {
        $(
            #[tauri::command]
            fn $engine(session: State<Session>, request: Request) -> Result<Reply, Failure> {
                Ok(session.run(Command::parse(stringify!($engine), arguments(&request)?)?)?)
            }
        )*

        pub const ENGINE_COMMANDS: &[&str] = &[$(stringify!($engine)),*];

        pub fn handler<R: Runtime>() -> impl Fn(Invoke<R>) -> bool + Send + Sync + 'static {
            tauri::generate_handler![$($engine,)* $($host,)*]
        }
    };
}

commands! {
    engine: [
        view,
        play,
        undo,
        redo,
        rewind,
        hint,
        finish,
        pause,
        resume,
        restart,
        new_deal,
        open,
        open_daily,
        take_back,
        change_settings,
        overview,
        reset_statistics,
        import,
        take_back_import,
        ask,
        conclude,
        follow,
        look,
    ],
    host: [
        think,
        stop_thinking,
        suspend,
        flush,
        export_backup,
        choose_backup,
        toggle_full_screen,
        show_cloth,
    ]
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
    let Arguments { job, ticket } =
        serde_json::from_value(arguments(&request)?).map_err(Error::malformed)?;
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
    file_name: String,
) -> Result<bool, Failure> {
    off_thread(move || backup::export(&window, &file_name)).await
}

#[tauri::command]
async fn choose_backup<R: Runtime>(window: WebviewWindow<R>) -> Result<Option<Reply>, Failure> {
    off_thread(move || backup::choose(&window)).await
}

#[tauri::command]
fn toggle_full_screen<R: Runtime>(window: WebviewWindow<R>) -> Result<(), Failure> {
    Ok(window::toggle_full_screen(&window).map_err(host_error)?)
}

#[tauri::command]
fn show_cloth<R: Runtime>(window: WebviewWindow<R>, colour: Color) -> Result<(), Failure> {
    Ok(window.set_background_color(Some(colour)).map_err(host_error)?)
}

/// Taken whole, because Tauri would refuse a malformed argument with a bare string.
fn arguments(request: &Request) -> Result<Value, Error> {
    match request.body() {
        InvokeBody::Json(arguments) => Ok(arguments.clone()),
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
