//! The keys that each action has by default.

use crossterm::event::KeyCode::{
    self, Backspace, Char, Down, End, Enter, Esc, Home, Left, Right, Up,
};
use hanoi::Post;

use crate::app::Action;
use crate::app::Direction::{Backwards, Forwards};

/// The first key of each is the one that the screen names.
pub const DEFAULTS: &[(Action, &[KeyCode])] = &[
    // The second keys are the same ones on a French keyboard.
    (Action::Choose(Post::One), &[Char('1'), Char('&')]),
    (Action::Choose(Post::Two), &[Char('2'), Char('é')]),
    (Action::Choose(Post::Three), &[Char('3'), Char('"')]),
    (Action::PutBack, &[Backspace]),
    (Action::MoveCursor(Backwards), &[Left]),
    (Action::MoveCursor(Forwards), &[Right]),
    (Action::Lift, &[Up]),
    (Action::Drop, &[Down]),
    (Action::LiftOrDrop, &[Char(' '), Enter]),
    (Action::Tower, &[Char('t')]),
    (Action::Undo, &[Char('u')]),
    (Action::Redo, &[Char('y')]),
    (Action::Restart, &[Char('r')]),
    (Action::NewPuzzle, &[Char('n')]),
    (Action::MoreDiscs, &[Char('+'), Char('=')]),
    (Action::FewerDiscs, &[Char('-')]),
    (Action::Classic, &[Char('c')]),
    (Action::Hint, &[Char('h')]),
    (Action::Solver, &[Char('s')]),
    (Action::TogglePause, &[Char(' '), Enter]),
    (Action::Slower, &[Char('[')]),
    (Action::Faster, &[Char(']')]),
    (Action::Step(Backwards), &[Left]),
    (Action::Step(Forwards), &[Right]),
    (Action::Review, &[Char('v')]),
    (Action::JumpToMistake(Backwards), &[Up, Char('[')]),
    (Action::JumpToMistake(Forwards), &[Down, Char(']')]),
    (Action::PlayFromHere, &[Enter]),
    (Action::Map, &[Char('m')]),
    (Action::Menu, &[Char('o')]),
    (Action::Select(Backwards), &[Up]),
    (Action::Select(Forwards), &[Down]),
    (Action::Change(Backwards), &[Left]),
    (Action::Change(Forwards), &[Right]),
    (Action::Confirm, &[Enter, Char(' ')]),
    (Action::Pick(0), &[Char('1')]),
    (Action::Pick(1), &[Char('2')]),
    (Action::Pick(2), &[Char('3')]),
    (Action::Pick(3), &[Char('4')]),
    (Action::Pick(4), &[Char('5')]),
    (Action::Pick(5), &[Char('6')]),
    (Action::Jump(Backwards), &[Home]),
    (Action::Jump(Forwards), &[End]),
    (Action::Close, &[Esc, Char('q'), Backspace]),
    (Action::Help, &[Char('?')]),
    (Action::Quit, &[Esc]),
    (Action::AskToQuit, &[Char('q')]),
];
