//! Desktop notifications, by the `notify-send` that Linux desktops have.

use std::process::{Command, Stdio};
use std::thread;

/// Shows one. Without that program, the bell and the title must do.
pub(super) fn show(text: String) {
    thread::spawn(move || {
        let mut command = Command::new("notify-send");
        command.args(["--app-name=Wargame", "--icon=wargame", "--", &text]);
        let _it_may_be_missing = command.stdout(Stdio::null()).stderr(Stdio::null()).status();
    });
}
