use super::*;

/// The reading of a line, in brief: the posts, then `d` and the disc or `?` and an open number.
fn read(text: &str) -> String {
    let name = |name| match name {
        Name::Digit(digit) => char::from(b'0' + digit),
        Name::Post(post) => ['A', 'B', 'C'][post],
    };
    let brief = |line: &ListLine| match line.written {
        _ if matches!(line.kind, LineKind::Drawing | LineKind::Remark | LineKind::Summary) => {
            "skipped".into()
        }
        Err(_) => "unreadable".into(),
        Ok(Written { from, to, number, .. }) => {
            let number = match number {
                Some((number, Role::Open { .. } | Role::Label { .. })) => format!(" ?{number}"),
                Some((disc, _)) => format!(" d{disc}"),
                None => String::new(),
            };
            format!("{}{}{number}", name(from), name(to))
        }
    };
    let mut reader = LineReader::default();
    let whole = reader.read(text);
    match reader.split(text, &whole) {
        Some(parts) => parts.map(|part| brief(&reader.read(part))).collect::<Vec<_>>().join(", "),
        None => brief(&whole),
    }
}

#[test]
fn moves_are_read_however_they_are_worded() {
    for (text, reading) in [
        ("Move disc 1 from 1 to 2", "12 d1"),
        ("Move toppiece from 0 to 1", "01"),
        ("Move disk 2 from rod A to rod C", "AC d2"),
        ("Move plate 12 from peg #1 onto peg #3.", "13 d12"),
        ("move a disk from a to c", "AC"),
        ("Move the top disk from the left tower to the right tower", "AC"),
        ("Move disk 1 from source A to destination C", "AC d1"),
        ("Move disk 1 to C from B", "BC d1"),
        ("Move disk 1 from 1 to 3 via 2", "13 d1"),
        ("Move 3 from A to B", "AB ?3"),
        ("Disk 2 moves from middle to left", "BA d2"),
        ("Plate 2 goes from B to A", "BA d2"),
        ("Disk 3: A --> C", "AC d3"),
        ("A -> C (disk 3)", "AC d3"),
        ("C <- A", "AC"),
        ("Bewege Scheibe 2 von A nach C", "AC d2"),
        ("Enter the number of disks: Move disk 1 from A to C", "AC d1"),
        ("12. Move disk 1 from A to C", "AC d1"),
        ("12 Move disk 1 from A to C", "AC d1"),
        ("Step 7: move ring 3 from 1 to 2", "12 d3"),
        ("Move 4: T1 => T3", "13 ?4"),
        ("Move #4 - disk 2: B to C", "BC d2"),
        ("5) 1 3", "13 ?5"),
        ("5: 13", "13 ?5"),
        ("Move 5: 13", "13 ?5"),
        ("5\t1\t3", "13 ?5"),
        ("5,2,A,C", "AC d2"),
        ("1 3", "13"),
        ("13", "13"),
        ("02", "02"),
        ("1->3", "13"),
        ("1-3", "13"),
        ("1:3", "13"),
        ("1.0,3.00", "13"),
        ("１ ３", "13"),
        ("Plate 2 jumps from A to B", "AB d2"),
        ("de 1 vers 3", "13"),
        ("1 → 3", "13"),
        ("A,C", "AC"),
        ("a c", "AC"),
        ("AC", "AC"),
        ("(1, 3)", "13"),
        ("['A', 'C']", "AC"),
        ("[2, 1, 3]", "13 d2"),
        (r#"{"move":9,"disc":1,"from":1,"to":2}"#, "12 d1"),
        (r#"{"to": "C", "from": "A", "disk": 4}"#, "AC d4"),
    ] {
        assert_eq!(read(text), reading, "{text}");
    }
}

#[test]
fn titles_totals_and_drawings_are_skipped() {
    for text in [
        "Tower of Hanoi",
        "Towers of Hanoi with 3 disks and 3 pegs",
        "A solution for n = 3",
        "Solving for 3 disks from A to C:",
        "Steps to solve n=3",
        "Enter number of disks: 3",
        "Total moves: 31",
        "Total: 7 moves from A to C",
        "Move count: 31",
        "Discs: 2, moves: 3",
        "Number of moves to solve: 3",
        "Solved in 3 moves",
        "Done! All disks moved to rod C.",
        "Minimum moves = 2^3 - 1 = 7",
        "Minimum number of moves is 2^3 - 1 = 7",
        "Expected: 2**3 - 1 = 7",
        "Enter number of disks (1 to 10): ",
        "Time: 0.2 s",
        "user 0.0, system 0.0",
        "Calls: 3, depth: 2",
        "Torres con 3 aros y 3 postes",
        "==========",
        "  =1=     |   ==12==",
        "--- 1 ------ 2 ------ 3 ---",
    ] {
        assert_eq!(read(text), "skipped", "{text}");
    }
}

#[test]
fn a_broken_move_is_never_skipped() {
    for text in [
        "Move disk 1 from A",
        "Move disk 1 from A to",
        "Move disk 1 to 3",
        "Move disk 1",
        "Move disk 1 from A to D",
        "Move 1 from 2 to X",
        "Move 2^3 from A to D",
        "Disks go from A to D:",
        "B -> C (last of 2^2-1)",
        "Last: 2 -> 3 (2^2-1)",
        "2 3 (2^2-1)",
        "Move disk from X to Y",
        "Move disk 1 from 1 to 4",
        "Move disk 1 from -1 to 2",
        "Move disk 1 from 1 to C",
        "Move disk 1.5 from A to C",
        "1 4",
        "1 ->",
        "A -> D",
        "X -> Y",
        "7. 3",
        "44",
        "1->3, 1->4",
        "12 -> 13",
        "A B C",
    ] {
        assert_eq!(read(text), "unreadable", "{text}");
    }
}

#[test]
fn a_pair_with_a_broken_post_is_never_skipped() {
    for text in ["NaN,3", "[null, 2]", "(None, 'C')", ",3", "2,", "1.5,3.0", "1.00E+00,3.00E+00"] {
        assert_eq!(read(text), "unreadable", "{text}");
    }
}

#[test]
fn the_heading_of_a_table_is_no_move() {
    for text in ["from,to", "Step  Disk  Source  Target", "| Move | From | To |"] {
        assert_eq!(LineReader::default().read(text).kind, LineKind::Summary, "{text}");
    }
    assert_eq!(read("Move disk from X to Y"), "unreadable");
}

#[test]
fn counts_prompts_and_lists_of_discs_are_no_part_of_a_move() {
    for (text, reading) in [
        ("Move 1 of 7: A -> C", "AC ?1"),
        ("[2/7] A -> B", "AB ?2"),
        ("Move disk 2 of 3 from A to B", "AB d2"),
        ("1/3", "13"),
        ("Enter the number of disks (1-10): Move disk 1 from A to C", "AC d1"),
        ("2026-01-05 10:00:01,120 INFO Move disk 2 from 1 to 3", "13 d2"),
        ("Move disk 1 from Source to Auxiliary", "AB d1"),
        ("aux -> dst", "BC"),
        ("Move disk 1 from source C to target A", "CA d1"),
        ("Welcome to a Tower of Hanoi solver", "skipped"),
        ("[3, 2] [] [1]", "skipped"),
        ("Peg A: [3, 2]", "skipped"),
        ("Final: A=[] B=[] C=[3, 2, 1]", "skipped"),
        ("Move 1: [3, 2]", "32 ?1"),
        ("[1,2] [1,3] [2,3]", "12, 13, 23"),
    ] {
        assert_eq!(read(text), reading, "{text}");
    }
}
