//! Takes samples in interleaved rounds, and prints how they compare.

/// What a measurement is counted in.
#[derive(Clone, Copy)]
pub enum Unit {
    Seconds,
    Bytes,
    Count,
}

/// What a measurement must not exceed.
#[derive(Clone, Copy)]
pub enum Limit {
    /// The limit is this multiple of the peer's measurement.
    Ratio(f64),
    /// The limit is this amount, in the measurement's own unit.
    Amount(f64),
}

/// The limit for ten times the work, where the cost should grow in proportion. The margin is for
/// noise, and for caches that the larger work outgrows.
pub const LINEAR: Limit = Limit::Ratio(15.0);

/// Takes one sample from `ours` and one from `theirs` in each of `rounds` rounds, so that noise
/// affects both alike. Returns the median of each.
pub fn medians(
    rounds: usize,
    mut ours: impl FnMut() -> f64,
    mut theirs: impl FnMut() -> f64,
) -> [f64; 2] {
    let mut samples = [Vec::new(), Vec::new()];
    for round in 0..rounds {
        for index in [round % 2, 1 - round % 2] {
            samples[index].push(if index == 0 { ours() } else { theirs() });
        }
    }
    samples.map(|mut samples| {
        samples.sort_by(f64::total_cmp);
        samples[samples.len() / 2]
    })
}

pub fn heading() {
    line(["what", "hanoi", "against", "ratio", "at most", ""]);
    line(["---"; 6]);
}

/// Prints a row that compares our measurement with that of `peer`.
pub fn compare(what: &str, peer: &str, unit: Unit, [ours, theirs]: [f64; 2], limit: Limit) {
    let ratio = if theirs > 0.0 { format!("{:.2}", ours / theirs) } else { "-".to_owned() };
    let (most, is_met) = match limit {
        Limit::Ratio(most) => (format!("{most}×"), ours <= most * theirs),
        Limit::Amount(most) => (written(most, unit), ours <= most),
    };
    let against = format!("{} {peer}", written(theirs, unit));
    line([
        what,
        &written(ours, unit),
        &against,
        &ratio,
        &most,
        if is_met { "met" } else { "MISSED" },
    ]);
}

pub fn missing(what: &str, cure: &str) {
    line([what, "", "", "", "", &format!("not run: {cure}")]);
}

fn line([what, ours, against, ratio, most, verdict]: [&str; 6]) {
    println!("| {what:<48} | {ours:>9} | {against:<26} | {ratio:>5} | {most:>7} | {verdict} |");
}

fn written(value: f64, unit: Unit) -> String {
    match unit {
        Unit::Count => format!("{value:.1}"),
        Unit::Bytes => format!("{:.1} MiB", value / f64::from(1 << 20)),
        Unit::Seconds if value < 1e-6 => format!("{:.0} ns", value * 1e9),
        Unit::Seconds if value < 1e-3 => format!("{:.0} µs", value * 1e6),
        Unit::Seconds if value < 0.1 => format!("{:.2} ms", value * 1e3),
        Unit::Seconds => format!("{:.0} ms", value * 1e3),
    }
}
