//! Everything that the page can invoke.
//!
//! Commands that are not `async` run on the main thread, in the order that they arrive.

use baize_engine::app::{Command, Error, Failure, Finding, Job, Reply};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tauri::ipc::{Invoke, InvokeBody, Request};
use tauri::{AppHandle, Manager, Runtime, State, WebviewWindow};

use crate::session::Session;
use crate::thinker::{Thinker, Ticket};
use crate::{backup, cloth, window};

/// Makes a Tauri command of each engine command, and a handler for those and the host's own.
macro_rules! commands {
    (engine: [$($engine:ident,)*], host: [$($host:ident,)*]) => {
        $(
            #[tauri::command]
            fn $engine(session: State<Session>, request: Request) -> Result<Reply, Failure> {
                Ok(session.run(Command::parse(stringify!($engine), arguments(&request)?)?)?)
            }
        )*

        const NAMES: &[&str] = &[$(stringify!($engine),)* $(stringify!($host),)*];

        fn dispatch<R: Runtime>(invoke: Invoke<R>) -> bool {
            let handler: fn(Invoke<R>) -> bool = tauri::generate_handler![$($engine,)* $($host,)*];
            handler(invoke)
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

/// Tauri would refuse an unknown name with a bare string.
pub fn handle<R: Runtime>(invoke: Invoke<R>) -> bool {
    let name = invoke.message.command();
    if NAMES.contains(&name) {
        return dispatch(invoke);
    }
    let error = Error::malformed(format!("there is no command \"{name}\""));
    invoke.resolver.reject(Failure::from(error));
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
    let Arguments { job, ticket } = arguments(&request)?;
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
    let Arguments { file_name } = arguments(&request)?;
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
fn show_cloth<R: Runtime>(window: WebviewWindow<R>) -> Result<(), Failure> {
    Ok(window.set_background_color(Some(cloth::current(&window))).map_err(host_error)?)
}

/// Taken whole, because Tauri would refuse a malformed argument with a bare string.
fn arguments<T: DeserializeOwned>(request: &Request) -> Result<T, Error> {
    match request.body() {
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
