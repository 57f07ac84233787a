//! The heckles, cheers and remarks that are compiled in from `assets/`.

/// A file of one-liners under `[section]` headings.
#[derive(Clone, Copy)]
pub struct Quips(&'static str);

pub const HECKLES: Quips = Quips(include_str!("../../assets/heckles.txt"));
pub const CHEERS: Quips = Quips(include_str!("../../assets/cheers.txt"));
const REMARKS: Quips = Quips(include_str!("../../assets/remarks.txt"));

/// The placeholders that a quip may contain, such as `{score}`, each with its value for one game or
/// run.
pub type Figures = Vec<(&'static str, String)>;

impl Quips {
    /// The lines under the heading `[name]`, each with its line number in the file.
    pub fn section(self, name: &str) -> Vec<(u16, &'static str)> {
        let heading = format!("[{name}]");
        let lines = (1..).zip(self.0.lines()).skip_while(|(_, line)| *line != heading).skip(1);
        lines.take_while(|(_, line)| !line.is_empty()).collect()
    }

    /// Picks a line of `section`, chosen by the random number `seed`.
    pub fn pick(self, section: &str, seed: u64) -> &'static str {
        pick(self.section(section), seed).1
    }

    /// Picks a line of `section`, chosen by the random number `seed`, and fills in its placeholders
    /// from `figures`. Returns its line number and its text. A line is skipped if it has a
    /// placeholder that `figures` lacks, or if its number is `avoid`.
    pub fn fill(
        self,
        section: &str,
        figures: &Figures,
        avoid: Option<u16>,
        seed: u64,
    ) -> (u16, String) {
        let filled = self.section(section).into_iter().map(|(number, line)| {
            let fill = |text: String, (name, value): &(&str, String)| text.replace(name, value);
            (number, figures.iter().fold(line.to_owned(), fill))
        });
        let usable = filled.filter(|(number, text)| !text.contains('{') && Some(*number) != avoid);
        pick(usable.collect(), seed)
    }
}

/// Picks one of `items`, which must not be empty, chosen by the random number `seed`.
fn pick<T>(mut items: Vec<T>, seed: u64) -> T {
    items.swap_remove((seed % items.len() as u64) as usize)
}

/// The remark to add to the warning about an illegal move, given the number of `illegal_moves` in
/// the game so far. Returns `None` for the first illegal move.
pub fn illegal_move_remark(illegal_moves: u32) -> Option<&'static str> {
    let remarks = REMARKS.section("illegal");
    let index = illegal_moves.checked_sub(2)? as usize;
    Some(remarks[index.min(remarks.len() - 1)].1)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn sections(quips: Quips) -> Vec<Vec<&'static str>> {
        let headings = quips.0.lines().filter_map(|line| line.strip_prefix('[')?.strip_suffix(']'));
        headings
            .map(|name| quips.section(name).into_iter().map(|(_, line)| line).collect())
            .collect()
    }

    #[test]
    fn there_are_plenty_and_each_fits_any_terminal() {
        for (quips, least, columns) in [(HECKLES, 60, 79), (CHEERS, 15, 79), (REMARKS, 5, 36)] {
            let lines: HashSet<_> = sections(quips).concat().into_iter().collect();
            assert!(lines.len() >= least);
            for line in lines {
                assert!(line.is_ascii() && line.len() <= columns, "{line}");
            }
        }
    }

    #[test]
    fn no_section_of_heckles_repeats_soon() {
        assert!(HECKLES.section("untouched").len() >= 24);
        assert!(sections(HECKLES).iter().all(|lines| lines.len() >= 10));
    }

    #[test]
    fn every_section_has_two_heckles_that_need_no_figure() {
        for lines in sections(HECKLES) {
            assert!(lines.iter().filter(|line| !line.contains('{')).count() >= 2, "{lines:?}");
        }
    }

    #[test]
    fn every_section_has_a_cheer_that_needs_no_figure() {
        for lines in sections(CHEERS) {
            assert!(lines.iter().any(|line| !line.contains('{')), "{lines:?}");
        }
    }

    #[test]
    fn the_seed_reaches_every_line() {
        let lines = sections(CHEERS).swap_remove(0);
        assert!((0..lines.len() as u64).map(|seed| CHEERS.pick("perfect", seed)).eq(lines));
    }
}
