use std::{f32::consts::TAU, io::Cursor};

use crate::noise::white;

const RATE: u32 = 44_100;

/// A sound effect, which is synthesised on demand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Sound {
    /// A stone is placed.
    Stone,
    /// A move is taken back.
    TakeBack,
    /// A move or command is refused.
    Refusal,
    /// Something needs attention, such as a swap, an offer or a hint.
    Notice,
    /// A clock is about to run out.
    LowTime,
    /// The game is won.
    Win,
    /// The game is lost or drawn.
    End,
}

/// A decaying sine wave: its start in seconds, frequency in hertz, amplitude, and decay time τ in seconds. The
/// amplitude falls as e^(−t / τ).
struct Tone(f32, f32, f32, f32);

impl Sound {
    /// Every sound, so that a program can prepare them all at launch.
    pub const ALL: &[Sound] =
        &[Sound::Stone, Sound::TakeBack, Sound::Refusal, Sound::Notice, Sound::LowTime, Sound::Win, Sound::End];

    fn tones(self) -> Vec<Tone> {
        let bells = |pitches: &[f32], gap: f32, fade: f32| {
            let bell = |(index, &pitch): (usize, &f32)| {
                let start = 0.12 + gap * index as f32;
                [Tone(start, pitch, 0.17, fade), Tone(start, 3.0 * pitch, 0.025, fade / 3.0)]
            };
            pitches.iter().enumerate().flat_map(bell).collect()
        };
        match self {
            // The low tones are the knock of the board, and the short high ones are the ring of the stone.
            Sound::Stone => vec![
                Tone(0.0, 310.0, 0.16, 0.024),
                Tone(0.0, 740.0, 0.22, 0.014),
                Tone(0.0, 1650.0, 0.2, 0.008),
                Tone(0.0, 3100.0, 0.14, 0.004),
            ],
            Sound::TakeBack => vec![Tone(0.0, 1250.0, 0.14, 0.008), Tone(0.06, 1900.0, 0.1, 0.006)],
            Sound::Refusal => vec![Tone(0.0, 220.0, 0.28, 0.04), Tone(0.09, 185.0, 0.28, 0.05)],
            Sound::Notice => bells(&[659.3], 0.0, 0.09),
            Sound::LowTime => bells(&[880.0, 880.0], 0.16, 0.04),
            Sound::Win => bells(&[523.3, 587.3, 659.3, 784.0, 1046.5], 0.085, 0.2),
            Sound::End => bells(&[440.0, 392.0, 293.7], 0.15, 0.2),
        }
    }

    fn samples(self) -> impl Iterator<Item = f32> {
        const ATTACK: f32 = 0.0006;
        let tones = self.tones();
        let length = tones.iter().map(|Tone(start, .., fade)| start + 7.0 * fade).fold(0.0, f32::max);
        let click = if self == Sound::Stone { 0.2 } else { 0.0 };
        (0..(length * RATE as f32) as i32).map(move |index| {
            let time = index as f32 / RATE as f32;
            let ring = |&Tone(start, pitch, loudness, fade): &Tone| {
                let age = (time - start).max(0.0);
                loudness * (TAU * pitch * age).sin() * (-age / fade).exp() * (age / ATTACK).min(1.0)
            };
            tones.iter().map(ring).sum::<f32>() + click * white(index, 0) * (-time / 0.0015).exp()
        })
    }

    /// Synthesises the sound as a complete WAV file: mono, 16-bit, 44.1 kHz.
    pub fn wav(self) -> Vec<u8> {
        let format = hound::WavSpec {
            channels: 1,
            sample_rate: RATE,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let mut file = Cursor::new(Vec::new());
        let written = hound::WavWriter::new(&mut file, format).and_then(|mut writer| {
            self.samples().try_for_each(|sample| writer.write_sample((sample * f32::from(i16::MAX)) as i16))?;
            writer.finalize()
        });
        written.expect("memory can be written");
        file.into_inner()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_audible_never_clips_and_fades_out() {
        for sound in Sound::ALL {
            let mut reader = hound::WavReader::new(Cursor::new(sound.wav())).unwrap();
            let levels: Vec<u16> = reader.samples::<i16>().map(|sample| sample.unwrap().unsigned_abs()).collect();
            assert!((3_000..30_000).contains(levels.iter().max().unwrap()), "{sound:?}");
            assert!(levels.iter().rev().take(50).all(|&level| level < 50), "{sound:?}");
        }
    }
}
