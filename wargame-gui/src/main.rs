//! The Wargame window: the desktop's shell around `wargame-client`, which holds every screen.
//!
//! [`desktop`] gives the client its ports, [`cli`] says on which screen it opens, and [`shell`] feeds it FLTK's events
//! and paints its scenes.

mod cli;
mod desktop;
mod shell;

use std::process::ExitCode;

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(complaint) => {
            eprintln!("{complaint}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<(), String> {
    let Some((app, background)) = cli::launch(shell::wake)? else { return Ok(()) };
    let outcome = shell::run(app);
    background.finish();
    outcome
}
