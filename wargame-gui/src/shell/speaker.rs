//! Plays the client's sounds. A thread of its own has the device, so that the window never waits for that.

use std::num::NonZero;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use rodio::DeviceSinkBuilder;
use rodio::buffer::SamplesBuffer;
use wargame_client::Clip;

/// After so long a silence the device is closed, so that an idle window costs nothing.
const LINGER: Duration = Duration::from_secs(10);

/// Where sounds go.
pub(super) struct Speaker(Sender<Clip>);

impl Speaker {
    pub(super) fn start() -> Speaker {
        let (sender, clips) = mpsc::channel();
        thread::spawn(move || play_all(&clips));
        Speaker(sender)
    }

    pub(super) fn play(&self, clip: Clip) {
        let _the_game_goes_on_without_sound = self.0.send(clip);
    }
}

/// Without a device, each clip is dropped. One that is plugged in later is found by the next.
fn play_all(clips: &Receiver<Clip>) {
    while let Ok(first) = clips.recv() {
        // ALSA would otherwise complain on the terminal of each device that is missing.
        #[cfg(target_os = "linux")]
        let _complaints = alsa::Output::local_error_handler();
        let builder = DeviceSinkBuilder::from_default_device().map(|builder| builder.with_error_callback(|_| {}));
        let Ok(mut device) = builder.and_then(|builder| builder.open_stream()) else { continue };
        device.log_on_drop(false);
        let later = std::iter::from_fn(|| clips.recv_timeout(LINGER).ok());
        for Clip { rate, samples, .. } in [first].into_iter().chain(later) {
            if let Some(rate) = NonZero::new(rate) {
                device.mixer().add(SamplesBuffer::new(NonZero::<u16>::MIN, rate, samples));
            }
        }
    }
}
