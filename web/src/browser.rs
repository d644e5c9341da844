//! What the engine takes from the browser: storage, the time and random numbers.

use baize_engine::app::Now;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use crate::store::{Refused, Storage};

#[wasm_bindgen]
extern "C" {
    /// See `page/records.js`.
    pub type Records;
    // As bytes, which cross many times faster than a string.
    #[wasm_bindgen(catch, method)]
    fn read(this: &Records, key: &str) -> Result<Option<Vec<u8>>, JsValue>;
    #[wasm_bindgen(catch, method)]
    fn write(this: &Records, key: &str, text: Option<&str>) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, method)]
    fn list(this: &Records) -> Result<String, JsValue>;

    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn monotonic_ms() -> f64;
    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    fn unix_ms() -> f64;
    #[wasm_bindgen(js_namespace = Math)]
    fn random() -> f64;
}

pub fn now() -> Now {
    Now {
        monotonic_ms: monotonic_ms() as u64,
        unix_ms: unix_ms() as u64,
        random: (random() * 2f64.powi(32)) as u32,
    }
}

impl Storage for Records {
    fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        let bytes = self.read(key).map_err(|_| Refused)?;
        bytes.map(|bytes| String::from_utf8(bytes).map_err(|_| Refused)).transpose()
    }

    fn set(&self, key: &str, text: Option<&str>) -> Result<(), Refused> {
        self.write(key, text).map_err(|_| Refused)
    }

    fn keys(&self) -> Vec<String> {
        self.list().unwrap_or_default().lines().map(str::to_owned).collect()
    }
}
