//! Converts from OKLCH, a colour space in which equal steps look equal.

/// The factor by which chroma is reduced at each step, in search of a colour that sRGB can show.
const FADE: f32 = 0.95;
const MOST_FADES: usize = 40;

/// Converts an OKLCH colour, whose `hue` is in degrees, to sRGB. `chroma` is reduced if sRGB cannot
/// show that much.
pub fn to_rgb(lightness: f32, mut chroma: f32, hue: f32) -> [u8; 3] {
    let (sine, cosine) = hue.to_radians().sin_cos();
    let mut channels = [0.0; 3];
    for _ in 0..MOST_FADES {
        channels = linear_rgb(lightness, chroma * cosine, chroma * sine);
        if channels.iter().all(|channel| (0.0..=1.0).contains(channel)) {
            break;
        }
        chroma *= FADE;
    }
    channels.map(encode)
}

/// Converts an Oklab colour to linear RGB, with the matrices of Björn Ottosson's definition.
fn linear_rgb(lightness: f32, green_red: f32, blue_yellow: f32) -> [f32; 3] {
    let long = (lightness + 0.396_338 * green_red + 0.215_804 * blue_yellow).powi(3);
    let medium = (lightness - 0.105_561 * green_red - 0.063_854 * blue_yellow).powi(3);
    let short = (lightness - 0.089_484 * green_red - 1.291_486 * blue_yellow).powi(3);
    [
        4.076_742 * long - 3.307_712 * medium + 0.230_970 * short,
        -1.268_438 * long + 2.609_757 * medium - 0.341_319 * short,
        -0.004_196 * long - 0.703_419 * medium + 1.707_615 * short,
    ]
}

/// The transfer function of sRGB.
fn encode(linear: f32) -> u8 {
    let encoded =
        if linear <= 0.003_130_8 { 12.92 * linear } else { 1.055 * linear.powf(1.0 / 2.4) - 0.055 };
    (encoded * 255.0).round() as u8
}
