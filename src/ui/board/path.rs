//! The line that a disc follows through the air.

/// A place on the screen, in cells.
pub type Coordinates = (f32, f32);

/// The share of a refused disc's time that it spends shaking.
const SHAKING: f32 = 0.65;

/// How far it is to one side at each moment of that.
const SHAKE: [f32; 9] = [0.0, 2.0, 0.0, -2.0, 0.0, 2.0, 0.0, -2.0, 0.0];

/// Where a disc is on its way up to row `sky`, across, and down, at a progress from 0 to 1.
pub fn along(from: Coordinates, to: Coordinates, sky: f32, progress: f32) -> Coordinates {
    let sky = if (from.0 - to.0).abs() < 0.5 { from.1 } else { sky };
    let corners = [from, (from.0, sky), (to.0, sky), to];
    // A cell is about twice as tall as it is wide.
    let length =
        |side: &[Coordinates]| (side[1].0 - side[0].0).abs() + 2.0 * (side[1].1 - side[0].1).abs();
    let eased = progress * progress * (3.0 - 2.0 * progress);
    let mut left = eased * corners.windows(2).map(length).sum::<f32>();
    for side in corners.windows(2) {
        if left < length(side) {
            let share = left / length(side);
            let between = |a: f32, b: f32| a + (b - a) * share;
            return (between(side[0].0, side[1].0), between(side[0].1, side[1].1));
        }
        left -= length(side);
    }
    to
}

/// The same for a refused disc, which shakes before it goes home.
pub fn refused(from: Coordinates, to: Coordinates, sky: f32, progress: f32) -> Coordinates {
    if progress < SHAKING {
        (from.0 + SHAKE[(progress / SHAKING * SHAKE.len() as f32) as usize % SHAKE.len()], from.1)
    } else {
        along(from, to, sky, (progress - SHAKING) / (1.0 - SHAKING))
    }
}
