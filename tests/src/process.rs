//! Finds the binaries under test, and waits for processes.

use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

/// How long anything may take before a test gives up. It is generous, since no test measures speed.
pub(crate) const TIMEOUT: Duration = Duration::from_secs(30);

/// A path from the top of the project.
pub fn project_path(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// A command that runs one of the workspace's binaries, freshly built, with none of the caller's settings.
///
/// `WARGAME_TEST_BINARIES` names a folder of installed binaries to test instead.
pub fn binary(name: &str) -> Command {
    static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
        if let Some(folder) = std::env::var_os("WARGAME_TEST_BINARIES") {
            return folder.into();
        }
        let mut build = Command::new(env!("CARGO"));
        // Naming a test gives the crates the features that they have in `cargo test`, so none is compiled twice.
        build.args(["build", "--quiet", "--workspace", "--bins", "--test", "daemon"]);
        build.current_dir(project_path(""));
        build.args((!cfg!(debug_assertions)).then_some("--release"));
        // What cargo tells a test about its package would make some build scripts run again.
        for (name, _) in std::env::vars()
            .filter(|(name, _)| ["CARGO_PKG", "CARGO_MANIFEST"].iter().any(|start| name.starts_with(start)))
        {
            build.env_remove(name);
        }
        assert!(build.status().expect("cargo runs").success(), "the binaries do not build");
        let test = std::env::current_exe().expect("the test has a path");
        test.ancestors().nth(2).expect("tests run from target/PROFILE/deps").to_owned()
    });
    let mut command = Command::new(FOLDER.join(name));
    command.env_clear().current_dir(std::env::temp_dir());
    command
}

/// Polls until `probe` succeeds, or panics with its last complaint.
#[track_caller]
pub fn eventually<T>(mut probe: impl FnMut() -> Result<T, String>) -> T {
    let deadline = Instant::now() + TIMEOUT;
    loop {
        match probe() {
            Ok(found) => return found,
            Err(complaint) => assert!(Instant::now() < deadline, "{complaint}"),
        }
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// A child process that is killed when this is dropped.
pub(crate) struct Process(pub(crate) Child);

impl Process {
    pub(crate) fn spawn(command: &mut Command) -> Process {
        Process(command.spawn().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}")))
    }

    /// Sends a signal such as `TERM`, and says whether that worked.
    pub(crate) fn signal(&self, name: &str) -> bool {
        let kill = Command::new("sh").args(["-c", "kill -s \"$0\" \"$1\"", name, &self.0.id().to_string()]).status();
        kill.is_ok_and(|status| status.success())
    }

    #[track_caller]
    pub(crate) fn exit_status(&mut self) -> ExitStatus {
        eventually(|| self.0.try_wait().expect("the child can be polled").ok_or("it is still running".into()))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// The command for `wargamed`, which dies if it takes more than 256 MiB of memory.
pub fn capped_daemon() -> Command {
    let mut capped = Command::new("prlimit");
    capped.env_clear().current_dir(std::env::temp_dir());
    capped.arg(format!("--data={}", 256 << 20)).arg(binary("wargamed").get_program());
    capped
}
