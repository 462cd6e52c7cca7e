//! The command line.

fn main() -> std::process::ExitCode {
    suoha::run_cli()
}
