//! What WebKitGTK needs.

use std::env;
use std::path::Path;

use tauri::Webview;
use webkit2gtk::WebViewExt;

use crate::window;

const DISABLE_DMABUF: &str = "WEBKIT_DISABLE_DMABUF_RENDERER";
/// Only NVIDIA's own driver makes this; nouveau does not have the fault.
const NVIDIA_DRIVER: &str = "/sys/module/nvidia";

/// WebKitGTK's DMA-BUF renderer draws nothing with NVIDIA's driver. Elsewhere it is the faster one.
pub fn avoid_blank_window_on_nvidia() {
    if Path::new(NVIDIA_DRIVER).exists() && env::var_os(DISABLE_DMABUF).is_none() {
        // SAFETY: `prepare` runs before any other thread exists to read the environment.
        unsafe { env::set_var(DISABLE_DMABUF, "1") };
    }
}

/// Tauri reports an ended web process only on Apple's systems.
pub fn revive_when_ended(webview: &Webview) -> tauri::Result<()> {
    let ended = webview.clone();
    webview.with_webview(move |platform| {
        platform.inner().connect_web_process_terminated(move |_, _| window::revive(&ended));
    })
}
