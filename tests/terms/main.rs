//! Scores, limited passes and the player's own deck.

#![allow(dead_code)] // Each of the helpers that it shares is used by some suite, and not all by this.

#[path = "../solver/exhaustive.rs"]
mod exhaustive;
#[path = "../engine/jobs.rs"]
mod jobs;
#[path = "../engine/player.rs"]
mod player;
#[path = "../engine/support.rs"]
mod support;

mod deck;
mod passes;
mod scores;
