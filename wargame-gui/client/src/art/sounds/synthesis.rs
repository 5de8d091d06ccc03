//! Makes the built-in sounds from sine waves and filtered noise. Each is short and soft, since it is heard often.

use std::f32::consts::TAU;

use super::Sound;

pub(super) const RATE: u32 = 22_050;
/// A sound swells and dies over so many seconds at least, so that it does not click.
const EDGE: f32 = 0.004;
/// Notes of the scale of C, in hertz.
const C4: f32 = 261.6;
const E_FLAT4: f32 = 311.1;
const G4: f32 = 392.0;
const C5: f32 = 523.3;
const E5: f32 = 659.3;
const G5: f32 = 784.0;
const C6: f32 = 1046.5;

/// A sound that is being put together. Times are in seconds.
#[derive(Default)]
struct Mix(Vec<f32>);

impl Mix {
    /// Adds a wave that dies away. It is given the share of its length that has gone by.
    fn add(mut self, start: f32, length: f32, mut wave: impl FnMut(f32) -> f32) -> Mix {
        let [first, count] = [start, length].map(|seconds| (seconds * RATE as f32) as usize);
        self.0.resize(self.0.len().max(first + count), 0.0);
        for (rank, sample) in self.0[first..first + count].iter_mut().enumerate() {
            let share = rank as f32 / count as f32;
            let swell = (share * length / EDGE).min(1.0);
            *sample += wave(share) * swell * (1.0 - share) * (-3.0 * share).exp();
        }
        self
    }

    /// A tone that glides from one pitch to another, with a little of its octave.
    fn glide(self, start: f32, length: f32, [from, to]: [f32; 2]) -> Mix {
        let mut phase = 0.0;
        self.add(start, length, |share| {
            phase += TAU * (from + (to - from) * share) / RATE as f32;
            phase.sin() + 0.2 * (2.0 * phase).sin()
        })
    }

    /// Notes, one after another, each of which rings on.
    fn tune(self, step: f32, length: f32, notes: &[f32]) -> Mix {
        notes.iter().enumerate().fold(self, |mix, (rank, note)| mix.glide(step * rank as f32, length, [*note; 2]))
    }

    /// Noise with little above this pitch.
    fn noise(self, start: f32, length: f32, cutoff: f32) -> Mix {
        let pull = 1.0 - (-TAU * cutoff / RATE as f32).exp();
        let mut dice = 1 + (start * 1000.0) as u32;
        let mut stages = [0.0; 2];
        self.add(start, length, |_| {
            dice = dice.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            stages[0] += pull * (dice as i32 as f32 / i32::MAX as f32 - stages[0]);
            stages[1] += pull * (stages[0] - stages[1]);
            3.0 * stages[1] / pull.sqrt()
        })
    }

    /// So many shots.
    fn burst(self, count: u8, step: f32, cutoff: f32) -> Mix {
        (0..count).fold(self, |mix, rank| mix.noise(step * f32::from(rank), 0.07, cutoff))
    }

    /// Its samples, of which the greatest is `peak`.
    fn peaking_at(self, peak: f32) -> Vec<f32> {
        let greatest = self.0.iter().fold(f32::MIN_POSITIVE, |greatest, sample| greatest.max(sample.abs()));
        self.0.into_iter().map(|sample| sample * peak / greatest).collect()
    }
}

pub(super) fn samples(sound: Sound) -> Vec<f32> {
    let mix = Mix::default();
    match sound {
        Sound::Order => mix.glide(0.0, 0.07, [620.0, 440.0]).peaking_at(0.15),
        Sound::Rifle => mix.burst(2, 0.11, 1700.0).peaking_at(0.3),
        Sound::MachineGun => mix.burst(5, 0.06, 1200.0).peaking_at(0.3),
        Sound::Cannon => mix.noise(0.0, 0.35, 500.0).glide(0.0, 0.3, [190.0, 70.0]).peaking_at(0.4),
        Sound::Aircraft => mix.glide(0.0, 0.45, [330.0, 180.0]).burst(4, 0.05, 900.0).peaking_at(0.3),
        Sound::Ship => {
            mix.noise(0.0, 0.3, 520.0).noise(0.14, 0.4, 420.0).glide(0.0, 0.4, [150.0, 70.0]).peaking_at(0.4)
        }
        Sound::Blast => mix.noise(0.0, 0.6, 350.0).noise(0.0, 0.12, 1400.0).peaking_at(0.4),
        Sound::Capture => mix.tune(0.08, 0.25, &[G4, C5, E5]).peaking_at(0.22),
        Sound::Card => mix.noise(0.0, 0.09, 2000.0).glide(0.05, 0.05, [260.0, 200.0]).peaking_at(0.18),
        Sound::Coins => mix.tune(0.06, 0.16, &[1568.0, 2093.0]).peaking_at(0.12),
        Sound::YourTurn => mix.tune(0.12, 0.4, &[E5, G5]).peaking_at(0.25),
        Sound::LowClock => mix.glide(0.0, 0.06, [C6; 2]).peaking_at(0.2),
        Sound::Victory => mix.tune(0.12, 0.6, &[C5, E5, G5, C6]).peaking_at(0.25),
        Sound::Defeat => mix.tune(0.18, 0.6, &[G4, E_FLAT4, C4]).peaking_at(0.22),
    }
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;

    /// The power at each multiple of 50 Hz, up to half of the rate.
    fn spectrum(samples: &[f32]) -> Vec<(f32, f32)> {
        const WINDOW: usize = RATE as usize / 50;
        let power = |band: usize, window: &[f32]| {
            let turns = window
                .iter()
                .enumerate()
                .map(|(at, sample)| (TAU * (band * at % WINDOW) as f32 / WINDOW as f32, sample));
            let (real, imaginary) =
                turns.fold((0.0, 0.0), |(x, y), (angle, it)| (x + it * angle.cos(), y + it * angle.sin()));
            real * real + imaginary * imaginary
        };
        (0..WINDOW / 2)
            .map(|band| (50.0 * band as f32, samples.chunks(WINDOW).map(|it| power(band, it)).sum()))
            .collect()
    }

    #[test]
    fn each_is_short_and_soft_and_neither_clicks_nor_hisses() {
        for sound in Sound::iter() {
            let samples = samples(sound);
            let mean_square = samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32;
            let decibels = 10.0 * mean_square.log10();
            let spectrum = spectrum(&samples);
            let total: f32 = spectrum.iter().map(|(_, power)| power).sum();
            let share = |band: std::ops::Range<f32>| {
                spectrum.iter().filter(|(hertz, _)| band.contains(hertz)).map(|(_, power)| power / total).sum::<f32>()
            };
            assert!(samples.len() <= RATE as usize, "{sound:?} is long");
            assert!((-34.0..-18.0).contains(&decibels), "{sound:?} is at {decibels} dB");
            assert!(samples[0].abs() + samples[samples.len() - 1].abs() < 0.001, "{sound:?} clicks");
            assert!(share(5000.0..f32::MAX) < 0.06, "{sound:?} hisses: {}", share(5000.0..f32::MAX));
            assert!(share(200.0..4000.0) > 0.3, "a phone hardly plays {sound:?}: {}", share(200.0..4000.0));
        }
    }
}
