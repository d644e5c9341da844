//! What crosses between a host and the [`App`](super::App). The page's types are generated from it.

mod error;
mod event;
mod job;
mod request;
mod response;

pub use error::{Error, Failure};
pub use event::{Cause, Draw, Event};
pub(crate) use job::MOST_EFFORT;
pub use job::{Asked, Finding, Job, Thought, Weighs};
pub use request::Request;
pub use response::{Answer, Response};
