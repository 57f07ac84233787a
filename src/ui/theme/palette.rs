//! The colours of the discs.

use hanoi::Disc;
use ratatui::style::Color;

use super::ColorDepth;

#[derive(Clone, Copy, Debug)]
pub struct Paint {
    pub face: Color,
    /// The underside of a thick disc.
    pub shade: Color,
    /// Its number.
    pub ink: Color,
}

#[derive(Clone, Copy)]
enum Ink {
    Dark,
    Light,
}

/// True colour, then face and shade from the 256-colour cube. Warm and cool take turns, since
/// that difference survives red-green colour blindness.
const DISCS: [(u32, u8, u8, Ink); 10] = [
    (0x00_F5_B8_3D, 214, 172, Ink::Dark),
    (0x00_4D_A8_F0, 75, 32, Ink::Dark),
    (0x00_F2_6B_55, 203, 160, Ink::Dark),
    (0x00_3F_CF_C0, 44, 30, Ink::Dark),
    (0x00_7C_4D_DB, 93, 55, Ink::Light),
    (0x00_9C_CC_45, 148, 106, Ink::Dark),
    (0x00_C2_33_8A, 162, 89, Ink::Light),
    (0x00_5C_CD_F0, 81, 38, Ink::Dark),
    (0x00_F0_8A_2E, 208, 166, Ink::Dark),
    (0x00_44_5C_D8, 27, 19, Ink::Light),
];

/// Only the eight plain colours can be a background everywhere. Of those, yellow is brown on some
/// terminals, and black or white would vanish on one background or the other.
const BASIC: [(Color, Color); 5] = [
    (Color::Cyan, Color::Black),
    (Color::Red, Color::White),
    (Color::Magenta, Color::White),
    (Color::Green, Color::Black),
    (Color::Blue, Color::White),
];

pub fn paint(depth: ColorDepth, disc: Disc) -> Option<Paint> {
    let index = usize::from(disc.number() - 1);
    let (rgb, face, shade, ink) = DISCS[index % DISCS.len()];
    let (true_ink, indexed_ink) = match ink {
        Ink::Dark => (Color::Rgb(16, 16, 24), Color::Indexed(16)),
        Ink::Light => (Color::Rgb(255, 255, 255), Color::Indexed(231)),
    };
    match depth {
        ColorDepth::None => None,
        ColorDepth::Sixteen => {
            let (face, ink) = BASIC[index % BASIC.len()];
            Some(Paint { face, shade: face, ink })
        }
        ColorDepth::Indexed => Some(Paint {
            face: Color::Indexed(face),
            shade: Color::Indexed(shade),
            ink: indexed_ink,
        }),
        ColorDepth::True => {
            let darker = rgb.to_be_bytes().map(|channel| channel - channel / 4);
            let shade = Color::from_u32(u32::from_be_bytes(darker));
            Some(Paint { face: Color::from_u32(rgb), shade, ink: true_ink })
        }
    }
}
