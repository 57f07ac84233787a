//! The line that a disc follows through the air.

/// A place on the screen, in cells.
pub type Coordinates = (f32, f32);

/// The fraction of a refused disc's flight that it spends shaking.
const SHAKING: f32 = 0.65;

/// The sideways offset of a refused disc, in columns, at each moment of its shaking.
const SHAKE: [f32; 9] = [0.0, 2.0, 0.0, -2.0, 0.0, 2.0, 0.0, -2.0, 0.0];

/// Returns where a flying disc is at `progress`, from 0 to 1. The disc rises from `from` to row
/// `lift_row`, goes across, and comes down to `to`.
pub fn along(from: Coordinates, to: Coordinates, lift_row: f32, progress: f32) -> Coordinates {
    let lift_row = if (from.0 - to.0).abs() < 0.5 { from.1 } else { lift_row };
    let corners = [from, (from.0, lift_row), (to.0, lift_row), to];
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

/// Returns where the disc of an illegal move is at `progress`, from 0 to 1. The disc shakes at
/// `from`, and then flies to `to` as in [`along`].
pub fn refused(from: Coordinates, to: Coordinates, lift_row: f32, progress: f32) -> Coordinates {
    if progress < SHAKING {
        (from.0 + SHAKE[(progress / SHAKING * SHAKE.len() as f32) as usize % SHAKE.len()], from.1)
    } else {
        along(from, to, lift_row, (progress - SHAKING) / (1.0 - SHAKING))
    }
}
