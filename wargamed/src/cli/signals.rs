//! How the system tells the daemon to stop or to reload, and how the daemon tells systemd where it stands.

#[cfg(not(unix))]
pub(super) use self::other::*;
#[cfg(unix)]
pub(super) use self::unix::*;

#[cfg(unix)]
mod unix {
    use std::io;

    use sd_notify::NotifyState;
    use tokio::signal::unix::{Signal, SignalKind, signal};

    /// SIGXFSZ, which has this number on Linux, macOS and the BSDs.
    const FILE_TOO_LARGE: SignalKind = SignalKind::from_raw(25);

    pub(crate) struct Signals {
        interrupt: Signal,
        terminate: Signal,
        hangup: Signal,
    }

    impl Signals {
        pub(crate) fn watch() -> io::Result<Signals> {
            // Once it is caught, a limit on file size fails a write, as a full disk does, and does not kill.
            drop(signal(FILE_TOO_LARGE)?);
            let [interrupt, terminate, hangup] =
                [SignalKind::interrupt(), SignalKind::terminate(), SignalKind::hangup()].map(signal);
            Ok(Signals { interrupt: interrupt?, terminate: terminate?, hangup: hangup? })
        }

        pub(crate) async fn until_stop(&mut self, reload: impl Fn()) {
            loop {
                tokio::select! {
                    _ = self.interrupt.recv() => break,
                    _ = self.terminate.recv() => break,
                    _ = self.hangup.recv() => reload(),
                }
            }
            let _ = sd_notify::notify(&[NotifyState::Stopping]);
        }
    }

    /// Does nothing unless systemd is listening.
    pub(crate) fn notify_ready() {
        let _ = sd_notify::notify(&[NotifyState::Ready]);
    }
}

#[cfg(not(unix))]
mod other {
    pub(crate) struct Signals;

    impl Signals {
        pub(crate) fn watch() -> std::io::Result<Signals> {
            Ok(Signals)
        }

        pub(crate) async fn until_stop(&mut self, _reload: impl Fn()) {
            let _ = tokio::signal::ctrl_c().await;
        }
    }

    pub(crate) fn notify_ready() {}
}
