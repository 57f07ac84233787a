//! The name that each action has in the settings, and its default keys.

use crossterm::event::KeyCode::{
    self, Backspace, Char, Down, End, Enter, Esc, Home, Left, Right, Up,
};
use hanoi::Post;

use crate::app::Action;
use crate::app::Direction::{Backwards, Forwards};

/// The first key of each is the one that the screen names.
pub const DEFAULTS: &[(&str, Action, &[KeyCode])] = &[
    // The second keys are the same ones on a French keyboard.
    ("post1", Action::Choose(Post::One), &[Char('1'), Char('&')]),
    ("post2", Action::Choose(Post::Two), &[Char('2'), Char('é')]),
    ("post3", Action::Choose(Post::Three), &[Char('3'), Char('"')]),
    ("put-back", Action::PutBack, &[Backspace]),
    ("cursor-left", Action::MoveCursor(Backwards), &[Left]),
    ("cursor-right", Action::MoveCursor(Forwards), &[Right]),
    ("lift", Action::Lift, &[Up]),
    ("drop", Action::Drop, &[Down]),
    ("lift-or-drop", Action::LiftOrDrop, &[Char(' '), Enter]),
    ("tower", Action::Tower, &[Char('t')]),
    ("undo", Action::Undo, &[Char('u')]),
    ("redo", Action::Redo, &[Char('y')]),
    ("restart", Action::Restart, &[Char('r')]),
    ("new", Action::NewPuzzle, &[Char('n')]),
    ("next", Action::NextPuzzle, &[Enter]),
    ("resume", Action::Resume, &[Char('g')]),
    ("more-discs", Action::MoreDiscs, &[Char('+'), Char('=')]),
    ("fewer-discs", Action::FewerDiscs, &[Char('-')]),
    ("classic", Action::Classic, &[Char('c')]),
    ("hint", Action::Hint, &[Char('h')]),
    ("solver", Action::Solver, &[Char('s')]),
    ("pause", Action::TogglePause, &[Char(' '), Enter]),
    ("slower", Action::Slower, &[Char('[')]),
    ("faster", Action::Faster, &[Char(']')]),
    ("step-back", Action::Step(Backwards), &[Left]),
    ("step-forward", Action::Step(Forwards), &[Right]),
    ("review", Action::Review, &[Char('v')]),
    ("previous-mistake", Action::JumpToMistake(Backwards), &[Up, Char('[')]),
    ("next-mistake", Action::JumpToMistake(Forwards), &[Down, Char(']')]),
    ("play-from-here", Action::PlayFromHere, &[Enter]),
    ("miss1", Action::TryMissAgain(0), &[Char('1'), Char('&')]),
    ("miss2", Action::TryMissAgain(1), &[Char('2'), Char('é')]),
    ("miss3", Action::TryMissAgain(2), &[Char('3'), Char('"')]),
    ("map", Action::Map, &[Char('m')]),
    ("menu", Action::Menu, &[Char('o')]),
    ("up", Action::Select(Backwards), &[Up, Char('k')]),
    ("down", Action::Select(Forwards), &[Down, Char('j')]),
    ("previous-value", Action::Change(Backwards), &[Left]),
    ("next-value", Action::Change(Forwards), &[Right]),
    ("confirm", Action::Confirm, &[Enter, Char(' ')]),
    ("rush", Action::Pick(0), &[Char('r')]),
    ("daily-rush", Action::Pick(1), &[Char('d')]),
    ("item1", Action::Pick(2), &[Char('1')]),
    ("item2", Action::Pick(3), &[Char('2')]),
    ("item3", Action::Pick(4), &[Char('3')]),
    ("item4", Action::Pick(5), &[Char('4')]),
    ("item5", Action::Pick(6), &[Char('5')]),
    ("item6", Action::Pick(7), &[Char('6')]),
    ("first", Action::Jump(Backwards), &[Home]),
    ("last", Action::Jump(Forwards), &[End]),
    ("close", Action::Close, &[Esc, Char('q'), Backspace]),
    ("help", Action::Help, &[Char('?')]),
    ("quit", Action::Quit, &[Esc]),
    ("ask-to-quit", Action::AskToQuit, &[Char('q')]),
];
