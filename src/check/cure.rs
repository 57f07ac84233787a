//! Works out the options that would read a list, from the list's own commonest line.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use hanoi::Post;
use regex::Regex;

use super::checker::{ListOptions, judge_list};
use super::pattern::{Pattern, without_colors};
use super::posts::{Name, Posts};
use super::tokens::post_named;
use crate::game::Puzzle;
use crate::store::text::TextReader;
use crate::wording::escaped;

const NO_CURE: &str = "No option can help if the list gives only positions, words its moves in several ways, or holds an error message";
/// The options are ranked on this many lines, and only the best is tried on all that there are.
const RANKED_LINES: usize = 200;
/// A longer line, or one with more values, makes no pattern worth pasting.
const LONGEST_LINE: usize = 160;
const MOST_VALUES: usize = 5;

/// Cuts a line into words, numbers, runs of spaces and other single characters.
static PIECE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"[A-Za-z\u{c0}-\u{52f}]+|[0-9]+|\s+|.").expect("the expression is well formed")
});

/// A value for `--pattern`, for `--posts`, or for both, that may read the list.
struct Cure {
    pattern: Option<String>,
    /// The names for `--posts`, with commas between them.
    posts: Option<String>,
    /// Whether the lines may hold moves that these options miss or misread.
    is_risky: bool,
}

/// A sentence that gives the options which read `lines`, quoted for a shell, or says that none do.
/// `given` are the options that failed.
pub fn advice(lines: &[String], puzzle: Puzzle, given: &ListOptions) -> String {
    let opening = &lines[..lines.len().min(RANKED_LINES)];
    let ranked = cures(opening, &given.posts).into_iter().filter_map(|cure| {
        let rank = cure.rank(opening, puzzle, given)?;
        Some((rank, cure))
    });
    // Of several that do equally well, this takes the first, which is the simplest.
    let best = ranked.rev().max_by_key(|&(rank, _)| rank).map(|(_, cure)| cure);
    let Some(cure) = best.filter(|cure| cure.rank(lines, puzzle, given).is_some()) else {
        return NO_CURE.to_owned();
    };
    let pattern = cure.pattern.map(|text| format!(" --pattern '{}'", text.replace('\'', r"'\''")));
    let posts = cure.posts.map(|names| format!(" --posts {names}"));
    format!(
        "If that is what the list means, add{}{}",
        pattern.unwrap_or_default(),
        posts.unwrap_or_default()
    )
}

impl Cure {
    /// How well `lines` do with these options: whether they solve the puzzle, for how many moves
    /// they keep to a shortest route, and how many are legal. Returns `None` if the options do not
    /// read them convincingly.
    fn rank(
        &self,
        lines: &[String],
        puzzle: Puzzle,
        given: &ListOptions,
    ) -> Option<(bool, u128, u128)> {
        let posts =
            self.posts.as_ref().map_or(Ok(given.posts.clone()), |names| names.parse()).ok()?;
        let pattern =
            self.pattern.as_ref().map(|text| Pattern::new(text, &posts)).transpose().ok()?;
        let options = ListOptions { pattern, posts, keeps_moves: false, ..*given };
        let text = lines.join("\n");
        let judge = judge_list(TextReader::new(text.as_bytes()), puzzle, &options).ok()?.judge;
        // A long list is cut short here, and so cannot be solved.
        let is_flawless =
            judge.best_moves() > 15 && judge.fault.is_none() && judge.first_waste.is_none();
        let begins_well = judge.moves >= 2 || judge.moves > 0 && lines.len() <= 3;
        let is_convincing = judge.is_solved() || is_flawless || begins_well && !self.is_risky;
        is_convincing.then(|| (judge.is_solved(), judge.best_moves(), judge.moves))
    }
}

/// All the options worth trying, the simplest first.
fn cures(lines: &[String], given: &Posts) -> Vec<Cure> {
    let plain: Vec<_> =
        lines.iter().map(|line| without_colors(line).replace(char::is_whitespace, " ")).collect();
    // A list on one line is cut into its moves.
    let parts: Vec<&str> = match &plain[..] {
        [only] => only.split([',', ';']).collect(),
        _ => plain.iter().map(String::as_str).collect(),
    };
    let is_usable = |line: &&str| line.len() <= LONGEST_LINE && escaped(line) == *line;
    let rows: Vec<Vec<&str>> = (parts.into_iter().map(str::trim).filter(is_usable))
        .map(|line| PIECE.find_iter(line).map(|piece| piece.as_str()).collect())
        .filter(|row: &Vec<_>| !row.is_empty())
        .collect();
    let alike = |model: &Vec<&str>| rows.iter().filter(|row| is_alike(row, model)).count();
    let Some(model) = rows.iter().max_by_key(|row| alike(row)) else { return Vec::new() };
    // The first move may follow a prompt on its line.
    let first = &rows[0][rows[0].len().saturating_sub(model.len())..];
    let candidates = [first].into_iter().chain(rows[1..].iter().map(Vec::as_slice));
    let common: Vec<_> = candidates.filter(|row| is_alike(row, model)).collect();
    // The first line or the last may be a title that only looks like a move.
    let mut cures = Vec::new();
    for common in [&common[..], &common[1..], &common[..common.len() - 1]] {
        cures.extend(cures_for_rows(common, &rows, given));
    }
    cures.sort_by_key(|cure| cure.pattern.is_some());
    cures
}

/// Whether two lines have their words, numbers and marks in the same places.
fn is_alike(one: &[&str], other: &[&str]) -> bool {
    let is_value = |piece: &str| piece.starts_with(char::is_alphanumeric);
    let fits = |(a, b): (&&str, &&str)| a.trim() == b.trim() || is_value(a) && is_value(b);
    one.len() == other.len() && one.iter().zip(other).all(fits)
}

/// The options that take two of the pieces which differ between `rows` for the source and the
/// target. `all` are the rows of the whole list.
fn cures_for_rows(rows: &[&[&str]], all: &[Vec<&str>], given: &Posts) -> Vec<Cure> {
    let Some(&first) = rows.first() else { return Vec::new() };
    let differs =
        |&column: &usize| rows.iter().any(|row| row[column].trim() != first[column].trim());
    let columns: Vec<usize> = (0..first.len()).filter(differs).collect();
    let pairs = columns.iter().flat_map(|&from| columns.iter().map(move |&to| (from, to)));
    let mut cures = Vec::new();
    for (from, to) in pairs.filter(|(from, to)| from != to && columns.len() <= MOST_VALUES) {
        let names: BTreeSet<_> = rows.iter().flat_map(|row| [row[from], row[to]]).collect();
        let has_two_posts =
            |row: &&Vec<&str>| row.iter().filter(|piece| names.contains(*piece)).count() > 1;
        // A word that changes between the two posts may change which is the source.
        let is_risky = names.len() > 3
            || all.iter().filter(has_two_posts).count() > rows.len()
            || columns.iter().any(|column| {
                (from.min(to) + 1..from.max(to)).contains(column)
                    && first[*column].contains(char::is_alphabetic)
            });
        let others = columns.iter().copied().filter(|&column| column != from && column != to);
        let patterns = others.map(Some).chain([None]).map(|disc| {
            let piece = |(column, &piece)| match column {
                _ if column == from => "{from}",
                _ if column == to => "{to}",
                _ if Some(column) == disc => "{disc}",
                _ if columns.contains(&column) => "{}",
                _ => piece,
            };
            Some(first.iter().enumerate().map(piece).collect::<String>())
        });
        for pattern in patterns.chain([None]) {
            let cure = |posts| Cure { pattern: pattern.clone(), posts, is_risky };
            cures.extend(post_orders(&names, given).into_iter().map(cure));
        }
    }
    cures
}

/// The values of `--posts` to try for a list with these names. `None` leaves the option out.
fn post_orders(names: &BTreeSet<&str>, given: &Posts) -> Vec<Option<String>> {
    let are_known = names.iter().all(|name| post_named(name, given).is_some());
    let mut orders = Vec::from_iter(are_known.then_some(None));
    if let [a, b, c] = Vec::from_iter(names.clone())[..] {
        let all = [[a, b, c], [a, c, b], [b, a, c], [b, c, a], [c, a, b], [c, b, a]];
        // A usual name such as `left` keeps its usual post. Giving it in `--posts` still helps,
        // since other usual names are then no posts.
        let is_right = |order: &[&str; 3]| {
            let posts = Post::ALL.map(|post| Some(Name::Post(post)));
            !are_known || order.map(|name| post_named(name, given)) == posts
        };
        orders.extend(all.into_iter().filter(is_right).map(|order| Some(order.join(","))));
    }
    orders
}
