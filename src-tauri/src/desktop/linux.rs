//! What WebKitGTK needs.

use std::env;
use std::path::Path;

use tauri::Webview;
use webkit2gtk::WebViewExt;

use crate::window;

const DISABLE_DMABUF: &str = "WEBKIT_DISABLE_DMABUF_RENDERER";
/// Debian's and Ubuntu's builds read this one too.
const FORCE_DMABUF: &str = "WEBKIT_FORCE_DMABUF_RENDERER";
/// Only NVIDIA's own driver makes this; nouveau does not have the fault.
const NVIDIA_DRIVER: &str = "/sys/module/nvidia";

/// WebKitGTK's DMA-BUF renderer draws nothing with NVIDIA's driver. Elsewhere it is the faster one.
pub fn avoid_blank_window_on_nvidia() {
    if should_disable_dmabuf(Path::new(NVIDIA_DRIVER).exists(), |name| env::var_os(name).is_some())
    {
        // SAFETY: `prepare` runs before any other thread exists to read the environment.
        unsafe { env::set_var(DISABLE_DMABUF, "1") };
    }
}

fn should_disable_dmabuf(has_nvidia: bool, is_set: impl Fn(&str) -> bool) -> bool {
    has_nvidia && !is_set(DISABLE_DMABUF) && !is_set(FORCE_DMABUF)
}

/// Tauri reports an ended web process only on Apple's systems.
pub fn revive_when_ended(webview: &Webview) -> tauri::Result<()> {
    let ended = webview.clone();
    webview.with_webview(move |platform| {
        platform.inner().connect_web_process_terminated(move |_, _| window::revive(&ended));
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dmabuf_is_disabled_only_on_nvidia_and_only_if_the_user_has_not_chosen() {
        assert!(should_disable_dmabuf(true, |_| false));
        assert!(!should_disable_dmabuf(false, |_| false));
        assert!(!should_disable_dmabuf(true, |name| name == DISABLE_DMABUF));
        assert!(!should_disable_dmabuf(true, |name| name == FORCE_DMABUF));
    }
}
