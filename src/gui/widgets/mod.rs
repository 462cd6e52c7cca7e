//! Small pieces that several screens use.

mod controls;
mod dialogs;
mod figures;
mod layout;
mod text;

pub use controls::*;
pub use dialogs::*;
pub use figures::*;
pub use layout::*;
pub use text::*;
