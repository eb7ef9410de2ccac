//! Samples, and the Markdown table that they become.

use std::{fmt, time::Duration};

pub const HEADER: &str = "| Figure | Fairroll | Baseline | Target | Holds |\n|---|---|---|---|---|";

/// Times, in milliseconds.
#[derive(Default)]
pub struct Samples(Vec<f64>);

impl Samples {
    pub fn median(&self) -> f64 {
        self.percentile(50)
    }

    /// By nearest rank.
    pub fn percentile(&self, percent: usize) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        sorted[(sorted.len() * percent).div_ceil(100) - 1]
    }

    pub fn with_tail(&self) -> String {
        format!("{self} (p99 {})", Millis(self.percentile(99)))
    }
}

impl Extend<Duration> for Samples {
    fn extend<T: IntoIterator<Item = Duration>>(&mut self, times: T) {
        self.0.extend(times.into_iter().map(|time| time.as_secs_f64() * 1e3));
    }
}

/// The median.
impl fmt::Display for Samples {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Millis(self.median()).fmt(f)
    }
}

struct Millis(f64);

impl fmt::Display for Millis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let decimals = [100.0, 10.0, 1.0].into_iter().filter(|&bound| self.0 < bound).count();
        write!(f, "{:.decimals$} ms", self.0)
    }
}

/// Takes `rounds` samples from each source in turn, so that a change in the machine's load falls
/// on all alike. Each round starts at another source.
pub fn interleave<const N: usize, T: IntoIterator<Item = Duration>>(
    rounds: usize,
    sources: [&mut dyn FnMut() -> T; N],
) -> [Samples; N] {
    let mut samples = [(); N].map(|()| Samples::default());
    for round in 0..rounds {
        for source in (round..round + N).map(|turn| turn % N) {
            samples[source].extend(sources[source]());
        }
    }
    samples
}

/// One line of the table.
#[must_use = "a row is printed when it is judged"]
pub struct Row {
    figure: String,
    value: String,
    baseline: String,
}

impl Row {
    pub fn new(figure: impl fmt::Display, value: impl fmt::Display) -> Self {
        Self { figure: figure.to_string(), value: value.to_string(), baseline: String::new() }
    }

    pub fn beside(self, baseline: &str, value: impl fmt::Display) -> Self {
        Self { baseline: format!("{baseline}: {value}"), ..self }
    }

    pub fn judge(self, target: &str, holds: bool) {
        self.print(target, verdict(holds));
    }

    /// `ratio` is Fairroll's figure over the baseline's.
    pub fn judge_ratio(self, ratio: f64, limit: f64) {
        self.print(&format!("≤ {limit}×"), &format!("{}, {ratio:.2}×", verdict(ratio <= limit)));
    }

    pub fn without_target(self) {
        self.print("none", "");
    }

    fn print(self, target: &str, verdict: &str) {
        println!("| {} | {} | {} | {target} | {verdict} |", self.figure, self.value, self.baseline);
    }
}

fn verdict(holds: bool) -> &'static str {
    if holds { "yes" } else { "**no**" }
}
