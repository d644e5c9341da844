//! What the page does with a request whose answer is a job.

use baize_engine::App;
use baize_engine::app::{Answer, Error, Job, Now, Request, Response};
use serde_json::json;

/// Makes a request and runs each job that it leads to. The last response has the events of them all.
pub fn respond_fully(app: &mut App, request: Request, now: Now) -> Result<Response, Error> {
    let mut response = app.respond(request, now)?;
    let (Some(Answer::Job { job }) | Some(Answer::Review { job: Some(job), .. })) =
        &response.answer
    else {
        return Ok(response);
    };
    let earlier = std::mem::take(&mut response.events);
    let mut last = respond_fully(app, conclusion(job), now)?;
    last.events.splice(..0, earlier);
    Ok(last)
}

/// Runs a job, by way of JSON as a worker does, and gives the request that hands in its finding.
pub fn conclusion(job: &Job) -> Request {
    let job: Job = serde_json::from_value(json!(job)).unwrap();
    Request::parse("conclude", json!({ "finding": job.run(&|| false) })).unwrap()
}
