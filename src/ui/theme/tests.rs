use hanoi::Disc;
use ratatui::buffer::Buffer;
use ratatui::style::Modifier;

use super::*;

const XTERM: [u32; 6] = [0xCD_0000, 0x00_CD00, 0x00_00EE, 0xCD_00CD, 0x00_CDCD, 0xFF_FFFF];
const VGA: [u32; 6] = [0xAA_0000, 0x00_AA00, 0x00_00AA, 0xAA_00AA, 0x00_AAAA, 0xFF_FFFF];
const LEVELS: [(ColorDepth, [u32; 6]); 4] = [
    (ColorDepth::True, XTERM),
    (ColorDepth::Indexed, XTERM),
    (ColorDepth::Sixteen, XTERM),
    (ColorDepth::Sixteen, VGA),
];

type Matrix = [[f64; 3]; 3];
/// Matrices that simulate colour vision: typical sight, then Machado, Oliveira and Fernandes's
/// models of protanopia and deuteranopia.
const SIGHTS: [Matrix; 3] = [
    [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
    [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
];
const TO_XYZ: Matrix = [[0.434, 0.376, 0.190], [0.2126, 0.7152, 0.0722], [0.018, 0.109, 0.873]];

fn linear(color: Color, basic: [u32; 6]) -> [f64; 3] {
    let named = [Color::Red, Color::Green, Color::Blue, Color::Magenta, Color::Cyan, Color::White];
    let channels = match color {
        Color::Rgb(r, g, b) => [r, g, b],
        Color::Black => [0; 3],
        Color::Indexed(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Indexed(cube) => [36, 6, 1]
            .map(|place| [0, 95, 135, 175, 215, 255][usize::from((cube - 16) / place % 6)]),
        _ => {
            return linear(
                Color::from_u32(basic[named.iter().position(|&c| c == color).unwrap()]),
                basic,
            );
        }
    };
    channels.map(|channel| match f64::from(channel) / 255.0 {
        low @ ..=0.04045 => low / 12.92,
        high => ((high + 0.055) / 1.055).powf(2.4),
    })
}

fn times(matrix: Matrix, color: [f64; 3]) -> [f64; 3] {
    matrix.map(|row| row.iter().zip(color).map(|(a, b)| a * b).sum::<f64>().clamp(0.0, 1.0))
}

/// The contrast ratio of two colours, as WCAG defines it.
fn contrast(a: Color, b: Color, basic: [u32; 6]) -> f64 {
    let [a, b] = [a, b].map(|color| times(TO_XYZ, linear(color, basic))[1] + 0.05);
    a.max(b) / a.min(b)
}

/// The distance between two colours in CIELAB, as seen with `sight`. About 2 is just noticeable.
fn difference(one: Color, other: Color, basic: [u32; 6], sight: Matrix) -> f64 {
    let [one, other] = [one, other].map(|color| {
        let [x, y, z] = times(TO_XYZ, times(sight, linear(color, basic))).map(f64::cbrt);
        [116.0 * y, 500.0 * (x - y), 200.0 * (y - z)]
    });
    one.iter().zip(other).map(|(a, b)| (a - b).powi(2)).sum::<f64>().sqrt()
}

fn theme(depth: ColorDepth) -> Theme {
    Theme { depth, charset: Charset::Unicode }
}

/// The paints of all the discs, for each size of puzzle from 1 to 20 discs.
fn puzzles(depth: ColorDepth) -> impl Iterator<Item = Vec<Paint>> {
    (1..=20).map(move |discs| {
        (1..=discs).filter_map(Disc::new).map(|disc| theme(depth).paint(disc, discs)).collect()
    })
}

#[test]
fn every_number_stands_out_from_its_disc() {
    for (depth, basic) in LEVELS {
        for paint in puzzles(depth).flatten() {
            assert!(contrast(paint.ink, paint.face, basic) >= 4.5, "{paint:?}");
        }
    }
}

#[test]
fn neighbouring_discs_differ_even_without_red_and_green() {
    for (depth, basic) in LEVELS {
        for paints in puzzles(depth) {
            // Along one ramp, many discs have little but lightness to tell neighbours apart.
            let least = match (depth, paints.len()) {
                (ColorDepth::Sixteen, _) => 30.0,
                (_, ..=5) => 25.0,
                _ => 15.0,
            };
            for (pair, sight) in paints.windows(2).flat_map(|pair| SIGHTS.map(|s| (pair, s))) {
                let difference = difference(pair[0].face, pair[1].face, basic, sight);
                assert!(difference >= least, "{pair:?} differ by {difference}");
            }
        }
    }
}

#[test]
fn no_two_discs_share_a_colour() {
    for paints in puzzles(ColorDepth::True).chain(puzzles(ColorDepth::Indexed)) {
        for (index, paint) in paints.iter().enumerate() {
            assert!(paints[..index].iter().all(|other| other.face != paint.face), "{paints:?}");
        }
    }
}

#[test]
fn odd_discs_are_lighter_than_even_ones() {
    for paints in puzzles(ColorDepth::True).chain(puzzles(ColorDepth::Indexed)) {
        for pair in paints.chunks_exact(2) {
            let [odd, even] = [0, 1].map(|index| contrast(pair[index].face, Color::Black, XTERM));
            assert!(odd > 1.3 * even, "{pair:?}");
        }
    }
}

#[test]
fn discs_and_accents_show_on_light_and_dark() {
    for depth in [ColorDepth::True, ColorDepth::Indexed] {
        let theme = theme(depth);
        for background in [Color::Rgb(255, 255, 255), Color::Rgb(22, 22, 30)] {
            for style in [theme.accent(), theme.good(), theme.caution(), theme.bad(), theme.quiet()]
            {
                assert!(contrast(style.fg.unwrap(), background, XTERM) >= 3.0, "{style:?}");
            }
            for paint in puzzles(depth).flatten() {
                assert!(difference(paint.face, background, XTERM, SIGHTS[0]) >= 35.0, "{paint:?}");
            }
        }
    }
}

#[test]
fn badges_and_the_base_are_legible() {
    for (depth, basic) in LEVELS {
        for tone in [Tone::Good, Tone::Caution, Tone::Bad, Tone::Neutral] {
            let badge = theme(depth).badge(tone);
            assert!(contrast(badge.fg.unwrap(), badge.bg.unwrap(), basic) >= 4.5, "{badge:?}");
        }
    }
    for theme in [ColorDepth::True, ColorDepth::Indexed].map(theme) {
        let wood = theme.dark_wood();
        for ink in [wood.ink, theme.goal_ink()] {
            assert!(contrast(ink, wood.face, XTERM) >= 4.5, "{ink:?} on {wood:?}");
        }
    }
}

#[test]
fn without_colour_a_badge_is_reversed() {
    let badge = theme(ColorDepth::None).badge(Tone::Bad);
    assert_eq!((badge.fg, badge.bg), (None, None));
    assert!(badge.add_modifier.contains(Modifier::REVERSED));
}

#[test]
fn every_symbol_has_a_stand_in() {
    assert_eq!(Charset::Ascii.spell("★☆♥♡✓…┄├└┤┬┴┼┌┐┘"), "*.*.v.-+++++++++");
    assert_eq!(Charset::Console.spell("╭┄★▄♥"), "┌-*▒♦");
    assert_eq!(Charset::Unicode.spell("╭┄★"), "╭┄★");
}

#[test]
fn restricting_a_wide_character_keeps_the_rest_of_its_row_in_place() {
    let mut buffer = Buffer::with_lines(["a塔b→"]);
    Charset::Ascii.restrict(&mut buffer);
    assert_eq!(buffer, Buffer::with_lines(["a? b>"]));
}
