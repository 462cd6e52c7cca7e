//! Chooses the Chinese font, and gives the Windows programs their icon and version information.

use std::env;

const ICON: &str = "packaging/icons/suoha.ico";

fn main() {
    #[cfg(feature = "gui")]
    chinese_font();
    windows_resources();
}

/// A web page gets the smaller face, which lacks only the rare characters of CJK Extension A. Choosing here keeps the
/// other face out of the program.
#[cfg(feature = "gui")]
fn chinese_font() {
    let is_web = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm");
    let name = if is_web { "Droid Sans Fallback" } else { "Droid Sans Fallback Full" };
    let font = mupdf_fonts_droid::find_by_name(name, false, false).expect("the crate has both faces");
    let folder = std::path::PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    std::fs::write(folder.join("chinese.ttf"), font.data).expect("the build folder can be written to");
}

fn windows_resources() {
    println!("cargo::rerun-if-changed={ICON}");
    // `cfg!(windows)` would describe the machine that builds, not the one that plays.
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return;
    }
    let compiled = winresource::WindowsResource::new()
        .set_icon(ICON)
        .set("ProductName", "Suoha")
        .set("FileDescription", "Suoha")
        .set("LegalCopyright", "Copyright (c) 2026 The Suoha contributors")
        .compile();
    // A missing resource compiler should not cost anyone the game.
    if let Err(error) = compiled {
        println!("cargo::warning=the programs will have no icon or version information: {error}");
    }
}
