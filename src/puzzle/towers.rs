//! A position drawn in plain text.

use std::fmt;

use super::{Disc, Position, Post};

/// Displays a position as three labelled posts, in ASCII and within 80 columns.
///
/// ```
/// use hanoi::Towers;
///
/// assert_eq!(
///     Towers::new("131".parse()?).to_string(),
///     "    |        |        |\n   \
///         =1=       |        |\n \
///       ===3===     |      ==2==\n\
///      --- 1 ------ 2 ------ 3 ---",
/// );
/// # Ok::<(), hanoi::ParseError>(())
/// ```
#[doc(alias = "printTowers")]
#[derive(Clone, Copy, Debug)]
pub struct Towers {
    position: Position,
    first_label: u8,
}

/// The greatest width of a disc, in columns. Three such discs fit in 80 columns, with gaps.
const WIDEST: usize = 23;

impl Towers {
    /// Creates the drawing of `position`, with its posts labelled 1, 2 and 3.
    ///
    /// ```
    /// let drawing = hanoi::Towers::new("2".parse()?).to_string();
    /// assert_eq!(drawing.lines().last(), Some("- 1 -- 2 -- 3 -"));
    /// # Ok::<(), hanoi::ParseError>(())
    /// ```
    #[must_use]
    pub const fn new(position: Position) -> Self {
        Self { position, first_label: 1 }
    }

    /// Returns this drawing with its posts labelled 0, 1 and 2 instead of 1, 2 and 3.
    ///
    /// ```
    /// let drawing = hanoi::Towers::new("2".parse()?).zero_based().to_string();
    /// assert_eq!(drawing.lines().last(), Some("- 0 -- 1 -- 2 -"));
    /// # Ok::<(), hanoi::ParseError>(())
    /// ```
    #[must_use]
    pub const fn zero_based(self) -> Self {
        Self { first_label: 0, ..self }
    }

    /// The width of `disc` in columns. Each disc is two columns wider than the next smaller disc if
    /// there is room. With more than 11 discs, the widths grow more slowly.
    fn width(self, disc: Disc) -> usize {
        let (size, discs) = (usize::from(disc.number()), usize::from(self.position.discs()));
        match discs {
            ..=11 => 2 * size + 1,
            12..=21 => size + 2,
            _ => 3 + ((WIDEST - 3) * (size - 1)).div_ceil(discs - 1),
        }
    }
}

impl fmt::Display for Towers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // An odd width gives each post a middle column.
        let column = (self.width(self.position.largest()) + 2) | 1;
        let stacks = Post::ALL.map(|post| self.position.discs_on(post).rev().collect::<Vec<_>>());
        let tallest = stacks.iter().map(Vec::len).max().unwrap_or(0);
        for level in (0..=tallest).rev() {
            let cells = stacks.iter().map(|stack| match stack.get(level) {
                Some(&disc) => format!("{disc:=^width$}", width = self.width(disc)),
                None => "|".to_owned(),
            });
            let row = cells.map(|cell| format!("{cell:^column$}")).collect::<Vec<_>>().concat();
            writeln!(f, "{}", row.trim_end())?;
        }
        (0..3).try_for_each(|post| {
            write!(f, "{:-^column$}", format!(" {} ", self.first_label + post))
        })
    }
}
