//! The app and its screen together, tested by pressing keys.

mod farewells;
mod hands;
mod looks;
mod motion;
mod player;
mod playing;
