//! What fair dice do, and how to say how often.

use crate::base::phrase::Phrase;

/// The chance that `trials` hold no run of `length` failures, where each fails with chance `fails`.
///
/// This is de Moivre's problem of runs, by inclusion and exclusion. It is exact, and its series
/// has a bounded number of terms that matter, however many the trials.
pub fn no_run(trials: u32, length: u32, fails: f64) -> f64 {
    /// With so many runs to be expected, the chance of none is below one in a million.
    const MANY: f64 = 16.0;
    const TERMS: u32 = 80;
    if trials < length {
        return 1.0;
    }
    let run = fails.powi(length as i32);
    let start = (1.0 - fails) * run;
    if length == 0 || f64::from(trials - length) * start > MANY {
        return 0.0;
    }
    let series = |trials: u32| {
        let term = |runs: u32| {
            let slots = f64::from(trials - runs * length);
            (0..runs).map(f64::from).map(|i| -start * (slots - i) / (i + 1.0)).product::<f64>()
        };
        let terms = (0..=TERMS.min(trials / (length + 1))).map(term);
        terms.take_while(|term| term.abs() > 1e-15).sum::<f64>()
    };
    (series(trials) - run * series(trials - length)).clamp(0.0, 1.0)
}

/// The chance that fair dice show faces at least this uneven, by Pearson's test. That needs five of
/// each face to be expected, so there is no answer for fewer throws.
pub fn as_uneven(faces: [u32; 6]) -> Option<f64> {
    /// Half the five degrees of freedom, and the gamma function of one more than that.
    const HALF: f64 = 2.5;
    const GAMMA: f64 = 3.323_350_970_447_843;
    let expected = f64::from(faces.iter().sum::<u32>()) / 6.0;
    if expected < 5.0 {
        return None;
    }
    let squares = faces.iter().map(|&count| (f64::from(count) - expected).powi(2) / expected);
    let x = (squares.sum::<f64>() / 2.0).min(50.0);
    // The power series of the lower incomplete gamma function.
    let mut term = x.powf(HALF) * (-x).exp() / GAMMA;
    let mut below = 0.0;
    for n in 1..200 {
        below += term;
        term *= x / (HALF + f64::from(n));
    }
    Some((1.0 - below).clamp(0.0, 1.0))
}

/// "in about 3 games in 10", "in about 1 game in 40".
pub fn how_often(chance: f64) -> Phrase {
    match chance {
        0.95.. => phrase!("odds-nearly-always"),
        0.17.. => phrase!("odds-in-ten", games = format!("{:.0}", 10.0 * chance)),
        1e-6.. => {
            let step = 10_f64.powf(((1.0 / chance).log10().floor() - 1.0).max(0.0));
            phrase!("odds-one-in", games = format!("{:.0}", (1.0 / chance / step).round() * step))
        }
        _ => phrase!("odds-hardly-ever"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_series_agrees_with_counting_trial_by_trial() {
        for (fails, length) in [5.0 / 6.0, 25.0 / 36.0]
            .into_iter()
            .flat_map(|fails| [1, 2, 3, 8, 20, 45].map(|length| (fails, length)))
        {
            // By the length of the run in progress.
            let mut alive = vec![0.0; length];
            alive[0] = 1.0;
            for trials in 0..2000 {
                let counted: f64 = alive.iter().sum();
                let series = no_run(trials, length as u32, fails);
                assert!((series - counted).abs() < 1e-6, "{trials}, {length}: {series} {counted}");
                alive.rotate_right(1);
                for chance in &mut alive {
                    *chance *= fails;
                }
                alive[0] = counted * (1.0 - fails);
            }
        }
    }

    #[test]
    fn uneven_faces_are_judged_as_in_the_tables_of_chi_squared() {
        // These have a statistic of 0, 5, 12.8 and 300.
        assert_eq!(as_uneven([10; 6]), Some(1.0));
        assert!((as_uneven([15, 5, 10, 10, 10, 10]).unwrap() - 0.4159).abs() < 1e-4);
        assert!((as_uneven([18, 2, 10, 10, 10, 10]).unwrap() - 0.0253).abs() < 1e-4);
        assert!(as_uneven([60, 0, 0, 0, 0, 0]).unwrap() < 1e-9);
        assert_eq!(as_uneven([29, 0, 0, 0, 0, 0]), None);
    }

    #[test]
    fn chances_are_told_in_round_numbers() {
        let told = [1.0, 0.31, 0.16, 0.025, 0.000_81, 0.0].map(how_often);
        let expected = [
            "in nearly every game",
            "in about 3 games in 10",
            "in about 1 game in 6",
            "in about 1 game in 40",
            "in about 1 game in 1200",
            "in fewer than 1 game in a million",
        ];
        assert_eq!(told, expected);
    }
}
