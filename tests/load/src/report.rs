//! Gathers the figures of several runs, and prints their medians.

use std::fmt;
use std::time::Duration;

use crate::server::Kind;

/// What one trial measured, by name.
pub(crate) type Figures = Vec<(String, f64)>;

pub(crate) fn figures<const N: usize>(named: [(&str, f64); N]) -> Figures {
    named.into_iter().map(|(name, value)| (name.into(), value)).collect()
}

pub(crate) fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

/// The value that this share of the others is below.
pub(crate) fn quantile(values: &[f64], share: f64) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted.get((sorted.len() as f64 * share) as usize).or(sorted.last()).copied().unwrap_or(f64::NAN)
}

struct Row {
    trial: String,
    server: Kind,
    name: String,
    values: Vec<f64>,
}

#[derive(Default)]
pub(crate) struct Report(Vec<Row>);

impl Report {
    pub(crate) fn add(&mut self, trial: &str, server: Kind, figures: Figures) {
        for (name, value) in figures {
            match self.0.iter_mut().find(|row| (&*row.trial, row.server, &row.name) == (trial, server, &name)) {
                Some(row) => row.values.push(value),
                None => self.0.push(Row { trial: trial.into(), server, name, values: vec![value] }),
            }
        }
    }
}

fn rounded(value: f64) -> String {
    let decimals = (2.0 - value.abs().max(0.01).log10().floor()).max(0.0) as usize;
    format!("{value:.decimals$}")
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "median (least to most)")?;
        for rows in self.0.chunk_by(|one, other| (&one.trial, one.server) == (&other.trial, other.server)) {
            writeln!(f, "\n{} on {:?}", rows[0].trial, rows[0].server)?;
            for Row { name, values, .. } in rows {
                let [median, least, most] = [0.5, 0.0, 1.0].map(|share| rounded(quantile(values, share)));
                writeln!(f, "  {name:<48} {median} ({least} to {most})")?;
            }
        }
        Ok(())
    }
}
