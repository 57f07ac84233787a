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
/// Typical sight, then Machado, Oliveira and Fernandes's models of protanopia and deuteranopia.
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

/// As WCAG defines it.
fn contrast(a: Color, b: Color, basic: [u32; 6]) -> f64 {
    let [a, b] = [a, b].map(|color| times(TO_XYZ, linear(color, basic))[1] + 0.05);
    a.max(b) / a.min(b)
}

/// Distance in CIELAB, where about 2 is just noticeable.
fn difference(one: Color, other: Color, basic: [u32; 6], sight: Matrix) -> f64 {
    let [one, other] = [one, other].map(|color| {
        let [x, y, z] = times(TO_XYZ, times(sight, linear(color, basic))).map(f64::cbrt);
        [116.0 * y, 500.0 * (x - y), 200.0 * (y - z)]
    });
    one.iter().zip(other).map(|(a, b)| (a - b).powi(2)).sum::<f64>().sqrt()
}

fn paints(depth: ColorDepth) -> Vec<Paint> {
    (1..=20).filter_map(Disc::new).filter_map(|disc| palette::paint(depth, disc)).collect()
}

#[test]
fn every_number_stands_out_from_its_disc() {
    for (depth, basic) in LEVELS {
        assert_eq!(paints(depth).len(), 20);
        for paint in paints(depth) {
            assert!(contrast(paint.ink, paint.face, basic) >= 4.5, "{paint:?}");
        }
    }
}

#[test]
fn neighbouring_discs_differ_even_without_red_and_green() {
    for (depth, basic) in LEVELS {
        for (pair, sight) in
            paints(depth).windows(2).flat_map(|pair| SIGHTS.map(|sight| (pair, sight)))
        {
            let difference = difference(pair[0].face, pair[1].face, basic, sight);
            assert!(difference >= 30.0, "{pair:?} differ by {difference}");
        }
    }
}

#[test]
fn discs_and_accents_show_on_light_and_dark() {
    for depth in [ColorDepth::True, ColorDepth::Indexed] {
        let theme = Theme { depth, charset: Charset::Unicode };
        for background in [Color::Rgb(255, 255, 255), Color::Rgb(22, 22, 30)] {
            for style in [theme.accent(), theme.good(), theme.caution(), theme.bad(), theme.quiet()]
            {
                assert!(contrast(style.fg.unwrap(), background, XTERM) >= 3.0, "{style:?}");
            }
            for paint in paints(depth) {
                assert!(difference(paint.face, background, XTERM, SIGHTS[0]) >= 35.0, "{paint:?}");
            }
        }
    }
}

fn environment(text: &str) -> impl Fn(&str) -> Option<String> {
    move |name| {
        text.split(' ').find_map(|pair| pair.strip_prefix(&format!("{name}=")).map(String::from))
    }
}

#[test]
fn the_environment_chooses_the_depth() {
    for (variables, forced, depth) in [
        ("TERM=xterm-256color COLORTERM=truecolor", false, ColorDepth::True),
        ("TERM=xterm-256color COLORTERM=yes", false, ColorDepth::Indexed),
        ("TERM=vte-256color", false, ColorDepth::Indexed),
        ("TERM=linux", false, ColorDepth::Sixteen),
        ("TERM=xterm-16color", false, ColorDepth::Sixteen),
        ("TERM=vt100", false, ColorDepth::None),
        ("TERM=vt100", true, ColorDepth::Sixteen),
        ("COLORTERM=24bit NO_COLOR=1", false, ColorDepth::None),
        ("COLORTERM=24bit NO_COLOR=1", true, ColorDepth::True),
    ] {
        assert_eq!(ColorDepth::detect(environment(variables), forced), depth, "{variables}");
    }
}

#[test]
fn the_locale_chooses_the_characters() {
    for (variables, charset) in [
        ("LANG=en_GB.UTF-8", Charset::Unicode),
        ("LC_CTYPE=C.utf8 LANG=C", Charset::Unicode),
        ("LC_ALL=C LANG=en_GB.UTF-8", Charset::Ascii),
        ("LANG=de_DE.ISO-8859-1", Charset::Ascii),
        ("LANG=C.UTF-8 TERM=linux", Charset::Console),
    ] {
        assert_eq!(Charset::detect(environment(variables)), charset, "{variables}");
    }
}
