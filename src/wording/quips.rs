//! The heckles and cheers that are compiled in from `assets/`.

/// A file of one-liners under `[situation]` headings.
#[derive(Clone, Copy)]
pub struct Quips(&'static str);

pub const HECKLES: Quips = Quips(include_str!("../../assets/heckles.txt"));
pub const CHEERS: Quips = Quips(include_str!("../../assets/cheers.txt"));

impl Quips {
    /// The lines under one heading.
    pub fn about(self, situation: &str) -> Vec<&'static str> {
        let heading = format!("[{situation}]");
        let section = self.0.lines().skip_while(|line| *line != heading).skip(1);
        section.take_while(|line| !line.is_empty()).collect()
    }

    /// The line that a random number chooses for a situation.
    pub fn pick(self, situation: &str, quip_seed: u64) -> &'static str {
        let lines = self.about(situation);
        lines[(quip_seed % lines.len() as u64) as usize]
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn there_are_plenty_and_each_fits_any_terminal() {
        for (quips, least) in [(HECKLES, 40), (CHEERS, 15)] {
            let headings =
                quips.0.lines().filter_map(|line| line.strip_prefix('[')?.strip_suffix(']'));
            let lines: HashSet<_> = headings.flat_map(|situation| quips.about(situation)).collect();
            assert!(lines.len() >= least);
            for line in lines {
                assert!(line.is_ascii() && line.len() < 80, "{line}");
            }
        }
    }

    #[test]
    fn the_seed_reaches_every_line() {
        let lines = HECKLES.about("any");
        assert!((0..lines.len() as u64).map(|quip_seed| HECKLES.pick("any", quip_seed)).eq(lines));
    }
}
