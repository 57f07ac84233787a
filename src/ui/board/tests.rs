use insta::{assert_debug_snapshot, assert_snapshot};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Cell;
use ratatui::layout::Size;

use super::testing::{PLAIN, RICH, assert_stays_inside, draw, position, text, themes};
use super::*;
use crate::game::{Chain, Puzzle};
use crate::ui::theme::ColorDepth;

/// The size of the board's area in windows of 40×12, 80×23, 80×24, 120×30, 140×44 and 250×70.
const SIZES: [(u16, u16); 6] = [(40, 7), (78, 21), (78, 19), (118, 24), (138, 38), (248, 64)];
const USUAL: (u16, u16) = (78, 19);
const TWENTY: &str = "21321213323132123213";

fn board(rollcall: &str, theme: Theme) -> Board {
    let position = position(rollcall);
    Board::new(position, Position::tower(position.discs(), Post::Three).unwrap(), theme)
}

fn lifting(mut board: Board, source: Post) -> Board {
    let disc = board.position.top(source).unwrap();
    board.lifted = Some((Held::new(source, disc), Spot::Above(source)));
    board
}

fn ruled(board: Board, rules: Rules) -> Board {
    Board { rules, ..board }
}

fn advised(board: Board, focus: Focus) -> Board {
    let puzzle = Puzzle::new(board.position, board.goal, board.rules).unwrap();
    let links = Chain::new(puzzle, board.position).unwrap().links;
    Board { advice: Some(Advice { links, focus }), ..board }
}

fn geometry(board: &Board, (columns, rows): (u16, u16)) -> Geometry {
    Geometry::new(Rect::new(0, 0, columns, rows), board.position, board.goal)
}

fn least(discs: u8) -> (u16, u16) {
    let Size { width, height } = least_size(discs);
    (width, height)
}

fn disc(number: u8) -> Disc {
    Disc::new(number).unwrap()
}

fn is_empty(buffer: &Buffer, area: Rect) -> bool {
    area.positions().all(|at| buffer[at] == Cell::EMPTY)
}

#[test]
fn twenty_discs_fit_in_75_by_21() {
    assert_eq!(least(20), (75, 21));
}

#[test]
fn every_disc_shows_its_number_at_every_size_in_every_theme() {
    let boards = themes().flat_map(|theme| [1, 3, 5, 8, 20].map(|discs| (theme, discs)));
    for (theme, discs) in boards.step_by(crate::tests::cases(6, 1)) {
        let (columns, rows) = least(discs);
        let sizes = SIZES.into_iter().filter(|size| size.0 >= columns && size.1 >= rows);
        for size in sizes.chain([(columns, rows)]) {
            let (mixed, tower) = (&TWENTY[..discs.into()], "2".repeat(discs.into()));
            let scattered = Board::new(position(&tower), position(mixed), theme);
            for board in [board(mixed, theme), lifting(board(&tower, theme), Post::Two), scattered]
            {
                let buffer = draw(ruled(board, Rules::CLOCKWISE), size, theme);
                let all: Vec<u8> = (1..=discs).collect();
                assert_eq!(drawn_discs(&buffer, theme), all, "{theme:?}\n{}", text(&buffer));
            }
        }
    }
}

#[test]
fn each_disc_is_wider_than_the_last_and_keeps_to_its_post() {
    for discs in 1..=20 {
        let (columns, rows) = least(discs);
        for size in (columns..250).flat_map(|columns| [rows, 45, 70].map(|rows| (columns, rows))) {
            let geometry = geometry(&board(&TWENTY[..discs.into()], RICH), size);
            assert!((1..=discs).map(|n| geometry.shape(disc(n)).reach).is_sorted_by(|a, b| a < b));
            assert!(2 * geometry.shape(disc(discs)).side_columns() < geometry.spacing, "{size:?}");
        }
    }
}

#[test]
fn no_area_is_too_small() {
    assert_stays_inside(|theme, area, buffer| {
        let scattered = Board::new(position("32213"), position("12321"), theme);
        advised(ruled(scattered, Rules::CLOCKWISE), Focus::Link(1)).render(area, buffer);
        let in_run =
            Board { is_in_rush: true, ..Board::new(position("32213"), position("12321"), theme) };
        advised(in_run, Focus::Whole).render(area, buffer);
        let crowded = lifting(board(&"1".repeat(128), theme), Post::One);
        let geometry = Geometry::new(area, crowded.position, crowded.goal);
        Board { clear_of: Some(area), ..crowded }.render(area, buffer);
        assert!(geometry.free_areas().iter().all(|&free_area| area.union(free_area) == area));
        assert_eq!(geometry.disc_areas().len(), 128);
    });
}

#[test]
fn the_headroom_is_clear_of_a_lifted_disc() {
    for (rollcall, size) in [("32213", (78, 18)), ("213", USUAL), ("23321212", (138, 38))] {
        let board = lifting(board(rollcall, RICH), Post::Two);
        let headroom = geometry(&board, size).headroom();
        assert!(headroom.height >= 4, "{headroom}");
        assert!(is_empty(&draw(board, size, RICH), headroom));
    }
}

#[test]
fn a_card_in_a_free_area_touches_nothing() {
    for (rollcall, size) in
        ["33333", "22222", "12321"].into_iter().flat_map(|r| SIZES.map(|s| (r, s)))
    {
        let solved = || Board::new(position(rollcall), position(rollcall), RICH);
        let free_areas = geometry(&solved(), size).free_areas();
        assert!(!free_areas.is_empty());
        for free_area in free_areas {
            assert!(is_empty(
                &draw(Board { clear_of: Some(free_area), ..solved() }, size, RICH),
                free_area
            ));
        }
    }
}

#[test]
fn a_point_on_a_number_finds_its_disc_and_post() {
    for size in SIZES {
        let board = board("32213", RICH);
        let (geometry, position) = (geometry(&board, size), board.position);
        let buffer = draw(board, size, RICH);
        let disc_at = |at| {
            geometry.disc_areas().iter().find(|(area, _)| area.contains(at)).map(|&(_, disc)| disc)
        };
        let post_at =
            |at| Post::ALL.into_iter().find(|&post| geometry.post_areas()[post].contains(at));
        let mut found = 0;
        for at in buffer.area.positions().filter(|at| i32::from(at.y) < geometry.base_row) {
            if let Ok(number) = buffer[at].symbol().parse() {
                assert_eq!(disc_at(at), Some(disc(number)));
                assert_eq!(post_at(at), position.post_of(disc(number)));
                found += 1;
            }
        }
        assert_eq!(found, 5);
        assert_eq!(disc_at((size.0 / 2, 0).into()), None);
        assert_eq!(post_at((size.0 - 1, 0).into()), Some(Post::Three));
        assert_eq!(post_at((0, size.1).into()), None);
    }
}

#[test]
fn a_lifted_disc_marks_only_the_posts_that_it_may_go_to() {
    let marked = |rules: Rules, source: Post| {
        let board = lifting(ruled(board("32213", RICH), rules), source);
        let geometry = geometry(&board, USUAL);
        let buffer = draw(board, USUAL, RICH);
        let above = |post| (geometry.x(post) as u16, geometry.mark_row() as u16);
        Post::ALL.map(|post| buffer[above(post)].symbol() == "▼")
    };
    assert_eq!(marked(Rules::STANDARD, Post::Three), [true, true, false]);
    assert_eq!(marked(Rules::STANDARD, Post::One), [false, true, false]);
    assert_eq!(marked(Rules::ADJACENT, Post::Three), [false, true, false]);
    assert_eq!(marked(Rules::CLOCKWISE, Post::Three), [true, false, false]);
}

#[test]
fn the_base_tells_all_rules_apart_down_to_the_least_size() {
    for (rollcall, size) in [("1", least(1)), ("21", least(2)), ("213", least(3)), ("213", USUAL)] {
        let picture = |rules| text(&draw(ruled(board(rollcall, PLAIN), rules), size, PLAIN));
        let mut pictures: Vec<String> = Rules::all().map(picture).collect();
        pictures.sort();
        pictures.dedup();
        assert_eq!(pictures.len(), 18);
        assert!(pictures.iter().all(|text| ["[1]", "[2]", "[3]"].iter().all(|k| text.contains(k))));
        assert!(!picture(Rules::STANDARD).contains(['<', '>']));
    }
}

#[test]
fn the_way_from_3_to_1_runs_off_the_ends_or_under_the_base() {
    let picture = |size| text(&draw(ruled(board("32213", PLAIN), Rules::CLOCKWISE), size, PLAIN));
    assert_snapshot!(picture((40, 6)) + "\n" + &picture((40, 8)));
}

#[test]
fn a_rebound_key_is_shown_beside_its_post() {
    let keys = || ["j", "2", "space"].map(String::from);
    let base = |size| text(&draw(Board { keys: keys(), ..board("213", PLAIN) }, size, PLAIN));
    assert!(["1 [j]", " [2]", "3 [space]"].iter().all(|label| base(USUAL).contains(label)));
    assert!(base(least(3)).contains("1 [j]") && base((18, 4)).contains("1:j"));
}

#[test]
fn a_hint_marks_the_disc_and_outlines_its_place() {
    assert_snapshot!(text(&draw(advised(board("32213", PLAIN), Focus::Whole), USUAL, PLAIN)));
}

#[test]
fn a_nudge_says_where_the_discs_must_go() {
    assert_snapshot!(text(&draw(advised(board("32213", RICH), Focus::Nudge), USUAL, RICH)));
}

#[test]
fn a_scattered_goal_is_pictured_or_else_named_on_each_disc() {
    let goal = position("12321");
    let picture = |rows| text(&draw(Board::new(position("32213"), goal, PLAIN), (48, rows), PLAIN));
    assert_snapshot!([7 + goal_form::picture_rows(goal), 7, 6].map(picture).join("\n"));
}

/// Draws a board on which disc 4 is flying from post 2 to post 3, at `progress` from 0 to 1.
fn in_flight(progress: f32) -> Buffer {
    let mut board = board("23111", RICH);
    let (from, to) = (Spot::On(Post::Two), Spot::On(Post::Three));
    board.flying.push(Flight { progress, ..Flight::new(disc(4)..=disc(4), from, to) });
    draw(board, USUAL, RICH)
}

#[test]
fn a_flight_ends_where_the_disc_rests() {
    let at_rest = draw(board("23111", RICH), USUAL, RICH);
    assert_ne!(in_flight(0.5), at_rest);
    assert_eq!(in_flight(1.0), at_rest);
}

#[test]
fn an_animated_move_sends_at_most_48_kilobytes() {
    let frames: Vec<Buffer> = (0..=16_u8).map(|frame| in_flight(f32::from(frame) / 16.0)).collect();
    let mut sent = Vec::new();
    for pair in frames.windows(2) {
        CrosstermBackend::new(&mut sent).draw(pair[0].diff(&pair[1]).into_iter()).unwrap();
    }
    assert!(sent.len() <= 48_000, "{}", sent.len());
}

fn styled(depth: ColorDepth) -> Buffer {
    let theme = Theme { depth, ..RICH };
    draw(lifting(board("21", theme), Post::One), (48, 9), theme)
}

#[test]
fn styles_in_true_colour() {
    assert_debug_snapshot!(styled(ColorDepth::True));
}

#[test]
fn styles_in_256_colours() {
    assert_debug_snapshot!(styled(ColorDepth::Indexed));
}

#[test]
fn styles_in_16_colours() {
    assert_debug_snapshot!(styled(ColorDepth::Sixteen));
}

#[test]
fn styles_without_colour() {
    assert_debug_snapshot!(styled(ColorDepth::None));
}
