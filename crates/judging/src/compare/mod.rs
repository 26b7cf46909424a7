//! Whether an answer is right, and if not, where it first goes wrong.

mod difference;
mod kattis;
mod remedy;
mod rules;
mod tokens;
mod values;

pub use difference::Difference;
pub use kattis::DefaultValidator;
pub use remedy::{Remedy, remedy};
pub use rules::Rules;
