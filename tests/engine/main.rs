//! The engine's tests, as one program: each file in `tests/` would be linked on its own.

mod declarations;
mod merging;
mod notation;
mod reference;
mod support;
