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

    /// The signals that the daemon acts on.
    pub(crate) struct Signals {
        interrupt: Signal,
        terminate: Signal,
        hangup: Signal,
    }

    impl Signals {
        /// Starts catching them.
        pub(crate) fn watch() -> io::Result<Signals> {
            // Once it is caught, a limit on file size fails a write, as a full disk does, and does not kill.
            drop(signal(FILE_TOO_LARGE)?);
            Ok(Signals {
                interrupt: signal(SignalKind::interrupt())?,
                terminate: signal(SignalKind::terminate())?,
                hangup: signal(SignalKind::hangup())?,
            })
        }

        /// Waits for a signal to stop, and calls `reload` on each SIGHUP meanwhile.
        pub(crate) async fn until_stop(&mut self, reload: impl Fn()) {
            loop {
                tokio::select! {
                    _ = self.interrupt.recv() => break,
                    _ = self.terminate.recv() => break,
                    _ = self.hangup.recv() => reload(),
                }
            }
            notify(NotifyState::Stopping);
        }
    }

    /// Whether systemd started the daemon, and waits to hear from it.
    pub(crate) fn is_under_systemd() -> bool {
        std::env::var_os("NOTIFY_SOCKET").is_some()
    }

    /// Tells systemd that the daemon serves.
    pub(crate) fn notify_ready() {
        notify(NotifyState::Ready);
    }

    /// Does nothing unless systemd is listening.
    fn notify(state: NotifyState<'_>) {
        if let Err(error) = sd_notify::notify(&[state]) {
            tracing::warn!(%error, "cannot tell systemd how the daemon stands");
        }
    }
}

/// The same items where there is only Ctrl+C.
#[cfg(not(unix))]
mod other {
    pub(crate) struct Signals;

    impl Signals {
        pub(crate) fn watch() -> std::io::Result<Signals> {
            Ok(Signals)
        }

        pub(crate) async fn until_stop(&mut self, _reload: impl Fn()) {
            if let Err(error) = tokio::signal::ctrl_c().await {
                tracing::warn!(%error, "cannot wait for Ctrl+C, so the daemon stops");
            }
        }
    }

    pub(crate) fn is_under_systemd() -> bool {
        false
    }

    pub(crate) fn notify_ready() {}
}
