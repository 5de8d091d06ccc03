//! The client's sounds: which there are, and the samples of each, from a theme's file or else by [`synthesis`].

mod synthesis;

use hound::{SampleFormat, WavReader};

use super::Theme;

/// Where a theme has its sounds.
pub(super) const FOLDER: &str = "sounds";
/// A theme's sound may last so many seconds, and have so many samples in each.
const LONGEST: u32 = 5;
const RATES: std::ops::RangeInclusive<u32> = 8000..=96_000;

/// Something to be heard. Its name in kebab case is that of its file in a theme.
#[derive(Clone, Copy, Debug, PartialEq, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Sound {
    Order,
    Rifle,
    MachineGun,
    Cannon,
    Aircraft,
    Ship,
    /// A unit is destroyed.
    Blast,
    Capture,
    Card,
    Coins,
    YourTurn,
    LowClock,
    Victory,
    Defeat,
}

/// A sound of one channel, for a shell to play.
#[derive(Clone, Debug, PartialEq)]
pub struct Clip {
    /// What it is.
    pub name: &'static str,
    /// How many samples make a second.
    pub rate: u32,
    /// Each from -1 to 1.
    pub samples: Vec<f32>,
}

impl Sound {
    /// That of its file in a theme.
    pub(super) fn path(self) -> String {
        format!("{FOLDER}/{}.wav", <&str>::from(self))
    }

    /// As this theme has it, at this share of its full strength.
    pub(crate) fn clip(self, theme: &Theme, gain: f32) -> Clip {
        let own = theme.own(&self.path()).and_then(|file| read_wav(file).ok());
        let (rate, samples) = own.unwrap_or_else(|| (synthesis::RATE, synthesis::samples(self)));
        Clip { name: self.into(), rate, samples: samples.into_iter().map(|sample| gain * sample).collect() }
    }
}

/// A file's rate and its samples, with its channels mixed, or why it cannot be played.
pub(super) fn read_wav(file: &[u8]) -> Result<(u32, Vec<f32>), String> {
    let unreadable = |error: hound::Error| t!("theme-not-wav", cause = error.to_string());
    let reader = WavReader::new(file).map_err(unreadable)?;
    let spec = reader.spec();
    if !RATES.contains(&spec.sample_rate) || reader.duration() > LONGEST * spec.sample_rate {
        return Err(t!("theme-long-sound", seconds = LONGEST));
    }
    let full_scale = (f32::from(spec.bits_per_sample) - 1.0).exp2();
    let samples: Result<Vec<f32>, _> = match spec.sample_format {
        SampleFormat::Float => reader.into_samples().collect(),
        SampleFormat::Int => reader.into_samples::<i32>().map(|sample| Ok(sample? as f32 / full_scale)).collect(),
    };
    let mix = |frame: &[f32]| Some(frame.iter().sum::<f32>() / frame.len() as f32).filter(|it| it.is_finite());
    let samples = samples.map_err(unreadable)?;
    let mixed = samples.chunks(spec.channels.max(1).into()).map(|frame| mix(frame).unwrap_or(0.0).clamp(-1.0, 1.0));
    Ok((spec.sample_rate, mixed.collect()))
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;
    use std::path::Path;

    use hound::{WavSpec, WavWriter};

    use super::*;
    use crate::art::themes;
    use crate::ports::fakes::Fakes;

    fn stereo(frames: usize) -> Vec<u8> {
        let mut file = Cursor::new(Vec::new());
        let spec = WavSpec { channels: 2, sample_rate: 8000, bits_per_sample: 16, sample_format: SampleFormat::Int };
        let mut writer = WavWriter::new(&mut file, spec).unwrap();
        for sample in [16_384_i16, 0].repeat(frames) {
            writer.write_sample(sample).unwrap();
        }
        writer.finalize().unwrap();
        file.into_inner()
    }

    #[test]
    fn a_theme_replaces_the_sounds_that_it_has_and_its_broken_ones_are_named() {
        let fakes = Fakes::default();
        let files = [("Coins.WAV", stereo(3)), ("card.wav", b"RIFF".into()), ("blast.wav", stereo(40_001))];
        for (name, bytes) in files.into_iter().chain([("canon.wav", stereo(1)), ("order.mp3", stereo(1))]) {
            fakes.storage.put(format!("/loud/sounds/{name}"), bytes);
        }
        let (theme, faults) = themes::load(&fakes.ports(), Path::new("/loud")).unwrap();
        assert_eq!(Sound::Coins.clip(&theme, 0.5), Clip { name: "coins", rate: 8000, samples: vec![0.125; 3] });
        assert_eq!(Sound::Card.clip(&theme, 1.0), Sound::Card.clip(&Theme::default(), 1.0));
        let [long, misspelt, broken, packed] = &faults[..] else { panic!("{faults:?}") };
        assert!(long.contains("5 seconds") && misspelt.contains("sounds/cannon.wav"), "{faults:?}");
        assert!(broken.starts_with("sounds/card.wav") && packed.contains("WAV"), "{faults:?}");
    }
}
