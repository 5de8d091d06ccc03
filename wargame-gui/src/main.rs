//! The Wargame window: a thin terminal that sends requests and draws what the daemon answers.
//!
//! Input becomes an [`action::Action`], the [`app::App`] updates its state and describes the whole window as a
//! [`ui::Scene`], and the [`shell`] paints that with FLTK.

#[macro_use]
mod words;

mod action;
mod app;
mod cli;
mod games;
mod net;
mod play;
mod preferences;
mod replay;
mod saved;
mod screens;
mod shell;
mod theme;
mod ui;
mod wargame;
mod wonders;

use std::process::ExitCode;

fn main() -> ExitCode {
    match cli::launch().and_then(shell::run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(complaint) => {
            eprintln!("{complaint}");
            ExitCode::FAILURE
        }
    }
}
