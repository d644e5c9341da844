//! The searches, as a module of their own so that the first table does not wait for them.

use baize_engine::app::Job;
use wasm_bindgen::prelude::wasm_bindgen;

/// Runs a job to its end, and gives its finding, both as JSON. The page cancels one by ending the
/// worker.
#[wasm_bindgen]
pub fn think(job: &str) -> Result<String, String> {
    let job: Job = serde_json::from_str(job).map_err(|error| error.to_string())?;
    serde_json::to_string(&job.run(&|| false)).map_err(|error| error.to_string())
}
