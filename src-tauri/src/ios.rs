//! What iOS needs, and Tauri leaves undone.

use std::mem;
use std::sync::OnceLock;

use objc2::runtime::{AnyClass, AnyObject, Imp, Sel};
use objc2::{msg_send, sel};
use tauri::{AppHandle, Manager, RunEvent, WebviewWindow};

/// `UIScrollViewContentInsetAdjustmentNever`.
const NEVER: isize = 2;

/// The page keeps clear of the notch by itself. Left to adjust, UIKit shortens it as well.
pub fn fill_screen(window: &WebviewWindow) -> tauri::Result<()> {
    window.with_webview(|webview| {
        // SAFETY: this runs on the main thread, and `inner` is a live `WKWebView`.
        unsafe {
            let scroller: *mut AnyObject =
                msg_send![webview.inner().cast::<AnyObject>(), scrollView];
            let () = msg_send![scroller, setContentInsetAdjustmentBehavior: NEVER];
        }
    })
}

/// iOS may take the window's scene from an app in the background, and give it a new one later.
pub fn outlive_scenes(
    app: &AppHandle,
    event: &RunEvent,
    open_window: fn(&AppHandle) -> tauri::Result<()>,
) {
    match event {
        RunEvent::ExitRequested { code: None, api, .. } => api.prevent_exit(),
        RunEvent::SceneRequested { .. } if app.get_webview_window(crate::page::LABEL).is_none() => {
            _ = open_window(app);
        }
        _ => {}
    }
}

type Object = *mut AnyObject;
type Connect = unsafe extern "C-unwind" fn(Object, Sel, Object, Object, Object);

/// A link that starts the app comes with its scene, where Tauri does not look. This passes it on as
/// any later link is passed. Call it after the app is built, and before it runs.
pub fn hear_links_at_launch() {
    static TAURIS_OWN: OnceLock<Connect> = OnceLock::new();

    unsafe extern "C-unwind" fn connect(
        delegate: Object,
        selector: Sel,
        scene: Object,
        session: Object,
        options: Object,
    ) {
        // SAFETY: UIKit passes a scene delegate, a `UIScene` and a `UISceneConnectionOptions`.
        unsafe {
            TAURIS_OWN.wait()(delegate, selector, scene, session, options);
            let links: Object = msg_send![options, URLContexts];
            if !links.is_null() {
                let () = msg_send![delegate, scene: scene, openURLContexts: links];
            }
        }
    }

    let selector = sel!(scene:willConnectToSession:options:);
    let class = AnyClass::get(c"TaoSceneDelegate");
    let Some(method) = class.and_then(|class| class.instance_method(selector)) else { return };
    // SAFETY: both functions have the method's signature.
    TAURIS_OWN.get_or_init(|| unsafe {
        let own = method.set_implementation(mem::transmute::<Connect, Imp>(connect));
        mem::transmute::<Imp, Connect>(own)
    });
}
