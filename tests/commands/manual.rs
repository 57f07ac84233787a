//! The examples in the manual are true.

#![cfg(unix)]

use std::path::Path;
use std::process::Command;

use crate::run::HANOI;

const PAGES: &str = concat!(
    include_str!("../../assets/manual/check.md"),
    include_str!("../../assets/manual/commands.md"),
    include_str!("../../assets/manual/rules.md"),
    include_str!("../../assets/manual/rush.md"),
);

#[test]
fn each_example_prints_what_the_manual_shows() {
    let path = format!("{}:/usr/bin:/bin", Path::new(HANOI).parent().unwrap().display());
    let blocks = PAGES.split("```console").skip(1).map(|rest| rest.split_once("\n```").unwrap().0);
    let examples: Vec<_> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    assert!(examples.len() > 10);
    for example in examples {
        let (command, shown) = example.split_once('\n').unwrap();
        let script = format!("exec 2>&1; {command}");
        let output = Command::new("sh").args(["-c", &script]).env("PATH", &path).output().unwrap();
        assert_eq!(String::from_utf8(output.stdout).unwrap().trim_end(), shown, "{command}");
    }
}
