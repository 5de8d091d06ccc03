//! Builds the browser client into the daemon, if `WARGAME_WEB_CLIENT` names the folder of its files.

use std::path::PathBuf;
use std::{env, fs, io};

const VARIABLE: &str = "WARGAME_WEB_CLIENT";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-env-changed={VARIABLE}");
    let mut entries = Vec::new();
    if let Some(folder) = env::var_os(VARIABLE).map(PathBuf::from) {
        println!("cargo::rerun-if-changed={}", folder.display());
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            entries.push(format!("({:?}, include_bytes!({:?}))", entry.file_name(), entry.path()));
        }
    }
    entries.sort();
    let output = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    fs::write(output.join("client_files.rs"), format!("&[{}]", entries.join(", ")))
}
