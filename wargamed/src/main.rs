//! The `wargamed` command.

/// A request's memory is taken on one thread and freed on another, many at a time, at which the system's is slow.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    wargamed::run_command_line()
}
