//! The daemon's own troubles, for which no player pays.

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, ChildStderr, Stdio};
use std::thread::sleep;
use std::time::Duration;

use tempfile::TempDir;
use wargame_tests::binary;

use super::*;

#[test]
fn no_clock_runs_while_the_daemon_is_frozen() {
    let daemon = Daemon::start(MAP, &[METRICS]);
    let (_, [mut ada, bob], _) = new_game(&daemon, json!({"clock": 3, "away_limit": 3}));
    drop(bob);
    daemon.signal("STOP");
    sleep(Duration::from_millis(3500));
    daemon.signal("CONT");
    eventually(|| (operation::metric(&daemon, "stalled_seconds_total") > 3.0).then_some(()).ok_or("uncounted".into()));
    ada.ok(attack());
}

/// A daemon whose log goes into a pipe, which is full.
struct Muffled {
    process: Child,
    log: BufReader<ChildStderr>,
    address: String,
    _folder: TempDir,
}

impl Muffled {
    fn start() -> Muffled {
        let folder = tempfile::tempdir().expect("a temporary folder");
        let mut command = binary("wargamed");
        command.arg("--data-dir").arg(folder.path()).args(["--listen", "127.0.0.1:0"]);
        let mut process = command.stderr(Stdio::piped()).spawn().expect("it starts");
        let log = BufReader::new(process.stderr.take().expect("a pipe"));
        let mut daemon = Muffled { process, log, address: String::new(), _folder: folder };
        let line = daemon.read_up_to("listening on ");
        daemon.address = line.split(' ').find(|word| word.starts_with("127.")).expect("an address").into();

        // Each of these is logged, and they are more than the pipe and the daemon's queue hold.
        let mut noisy = daemon.client();
        for _ in 0..150 {
            noisy.send(&"{}\n".repeat(100));
            for _ in 0..100 {
                noisy.event("error");
            }
        }
        daemon
    }

    fn client(&self) -> Client {
        Client::connect(&self.address, "").expect("the daemon answers")
    }

    fn read_up_to(&mut self, text: &str) -> String {
        let mut lines = self.log.by_ref().lines().map_while(Result::ok);
        lines.find(|line| line.contains(text)).expect("the line comes")
    }
}

impl Drop for Muffled {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

#[test]
fn a_log_that_nobody_reads_stops_no_game_and_says_later_how_much_it_lost() {
    let mut daemon = Muffled::start();
    daemon.client().sit();
    assert!(daemon.read_up_to("lost lines").contains("lines="));
}

#[test]
fn a_log_that_nobody_reads_does_not_stop_the_daemon_from_stopping() {
    let mut daemon = Muffled::start();
    let signal =
        std::process::Command::new("sh").args(["-c", "kill \"$0\"", &daemon.process.id().to_string()]).status();
    assert!(signal.unwrap().success());
    assert!(eventually(|| daemon.process.try_wait().unwrap().ok_or("it is still running".into())).success());
}
