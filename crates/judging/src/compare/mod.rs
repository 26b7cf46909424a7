//! Whether an answer is right, and if not, where it first goes wrong.

mod difference;
mod remedy;
mod rules;
mod tokens;
mod values;

pub use difference::Difference;
pub use remedy::{Remedy, remedy};
pub use rules::Rules;
