//! The log. A thread of its own writes it, so that a reader who has stopped holds up nothing else.

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use tracing::{error, warn};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::SubscriberExt;
use tracing_subscriber::util::SubscriberInitExt;
use tracing_subscriber::{Layer, Registry, reload};

use super::settings::{LogFormat, Settings};
use crate::base::metrics::LOG_LINES_LOST;

/// So many lines may wait. Any more are lost, and counted.
const MOST_WAITING: usize = 8192;
/// The pause between two writes, in which lines gather.
const PACE: Duration = Duration::from_millis(5);
/// How long a daemon that stops waits for its last lines to be written.
const LAST_LINES_PATIENCE: Duration = Duration::from_secs(1);

/// Takes a line at a time, and never waits.
struct Queue {
    lines: SyncSender<Vec<u8>>,
    unwritten: Arc<AtomicUsize>,
}

impl Write for &Queue {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        self.unwritten.fetch_add(1, Ordering::Relaxed);
        if self.lines.try_send(line.to_vec()).is_err() {
            self.unwritten.fetch_sub(1, Ordering::Relaxed);
            LOG_LINES_LOST.inc();
        }
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The process's log. Dropping it waits a moment for the last lines.
pub(super) struct Log {
    filter: reload::Handle<Targets, Registry>,
    unwritten: Arc<AtomicUsize>,
}

impl Log {
    /// Starts logging to standard error. Panics go there too.
    pub(super) fn start(settings: &Settings) -> io::Result<Log> {
        let (sender, receiver) = mpsc::sync_channel(MOST_WAITING);
        let unwritten = Arc::new(AtomicUsize::new(0));
        let queue = Arc::new(Queue { lines: sender, unwritten: unwritten.clone() });
        let counted = unwritten.clone();
        thread::Builder::new().name("log".into()).spawn(move || write_lines(&receiver, &counted))?;

        let is_coloured = io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
        let lines = tracing_subscriber::fmt::layer().with_writer(queue).log_internal_errors(false);
        let lines = match settings.log_format {
            LogFormat::Text => lines.with_ansi(is_coloured).with_target(false).boxed(),
            LogFormat::Json => lines.json().flatten_event(true).with_span_list(false).boxed(),
        };
        let (filter, handle) = reload::Layer::new(settings.log.clone());
        tracing_subscriber::registry().with(filter).with(lines).init();
        std::panic::set_hook(Box::new(|panic| error!(panic = panic.to_string(), "a thread panicked")));
        Ok(Log { filter: handle, unwritten })
    }

    /// Changes what is logged.
    pub(super) fn set_filter(&self, filter: Targets) {
        let _the_log_outlives_this = self.filter.reload(filter);
    }
}

impl Drop for Log {
    fn drop(&mut self) {
        let began = Instant::now();
        while self.unwritten.load(Ordering::Relaxed) > 0 && began.elapsed() < LAST_LINES_PATIENCE {
            thread::sleep(PACE);
        }
    }
}

/// Writes whatever is waiting, for ever. Once it can write again after a loss, it logs how many lines were lost.
fn write_lines(queue: &Receiver<Vec<u8>>, unwritten: &AtomicUsize) {
    let mut reported = 0;
    while let Ok(mut text) = queue.recv() {
        let mut count = 1;
        for line in queue.try_iter().take(MOST_WAITING) {
            text.extend(line);
            count += 1;
        }
        let written = io::stderr().write_all(&text);
        if written.is_err() {
            LOG_LINES_LOST.inc_by(count as u64);
        } else if LOG_LINES_LOST.get() > reported {
            let lost = LOG_LINES_LOST.get();
            warn!(lines = lost - reported, "the log could not be written for a while, and lost lines");
            reported = lost;
        }
        unwritten.fetch_sub(count, Ordering::Relaxed);
        thread::sleep(PACE);
    }
}
