//! The engine's tests, as one program: each file in `tests/` would be linked on its own.

mod notation;
mod reference;
mod support;
