#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

mod cells;
mod layers;
mod states;

pub use cells::{UNREACHED, distances, regions};
pub use layers::{layered_costs, layered_distances};
pub use states::{fewest_moves, least_costs};
