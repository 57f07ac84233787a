//! The app and its screen together, tested by pressing keys.

mod coach;
mod farewells;
mod hands;
mod journals;
mod looks;
mod map;
mod menu;
mod monkey;
mod motion;
mod player;
mod playing;
mod recipes;
mod records;
mod review;
mod solver;
