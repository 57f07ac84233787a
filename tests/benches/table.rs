//! Takes samples in interleaved rounds, and prints how they compare.

/// What a measurement is counted in.
#[derive(Clone, Copy)]
pub enum Unit {
    Seconds,
    Bytes,
    Count,
}

/// The samples of one contender, in rising order.
pub struct Samples(Vec<f64>);

impl Samples {
    pub fn percentile(&self, percent: usize) -> f64 {
        self.0[(self.0.len() - 1) * percent / 100]
    }

    pub fn median(&self) -> f64 {
        self.percentile(50)
    }
}

/// Has each contender take a sample in each round, so that noise falls on all alike.
#[expect(clippy::needless_pass_by_value, reason = "an array of closures is best written in place")]
pub fn interleave<const N: usize>(
    rounds: usize,
    contenders: [&mut dyn FnMut() -> f64; N],
) -> [Samples; N] {
    let mut samples = [const { Vec::new() }; N];
    for round in 0..rounds {
        for turn in 0..N {
            let index = (round + turn) % N;
            samples[index].push(contenders[index]());
        }
    }
    samples.map(|mut samples| {
        samples.sort_by(f64::total_cmp);
        Samples(samples)
    })
}

pub fn heading() {
    line(["what", "hanoi", "against", "ratio", "at most", ""]);
    line(["---"; 6]);
}

/// A row that compares a measurement with a peer's, which is met up to a ratio of `most`.
pub fn compare(what: &str, unit: Unit, ours: f64, (peer, theirs): (&str, f64), most: f64) {
    let ratio = ours / theirs;
    let against = format!("{} {peer}", written(theirs, unit));
    let verdict = if ratio <= most { "met" } else { "MISSED" };
    line([
        what,
        &written(ours, unit),
        &against,
        &format!("{ratio:.2}"),
        &format!("{most}"),
        verdict,
    ]);
}

/// A row that compares a measurement with a fixed limit.
pub fn within(what: &str, unit: Unit, ours: f64, limit: f64) {
    compare(what, unit, ours, ("limit", limit), 1.0);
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
        Unit::Bytes if value < 1e6 => format!("{:.1} KB", value / 1e3),
        Unit::Bytes => format!("{:.1} MiB", value / f64::from(1 << 20)),
        Unit::Seconds if value < 1e-6 => format!("{:.0} ns", value * 1e9),
        Unit::Seconds if value < 1e-3 => format!("{:.0} µs", value * 1e6),
        Unit::Seconds if value < 0.1 => format!("{:.2} ms", value * 1e3),
        Unit::Seconds if value < 20.0 => format!("{:.0} ms", value * 1e3),
        Unit::Seconds => format!("{value:.0} s"),
    }
}
