//! What LeetCode supplies around a solution: `ListNode`, `TreeNode` and a `main`.
//!
//! `cargo xtask new --source` writes the lines that use it, and `cargo xtask bundle` leaves them
//! out. They are [`main!`] and, where the signature has those types, [`list!`] and [`tree!`].
//!
//! ```no_run
//! impl Solution {
//!     pub fn length(head: Option<Box<ListNode>>) -> i32 {
//!         head.map_or(0, |node| 1 + Self::length(node.next))
//!     }
//! }
//!
//! struct Solution;
//! leetcode::list!();
//! leetcode::main!(Solution::length(head));
//! ```

#![warn(missing_docs)]

mod design;
mod function;
mod list;
mod macros;
mod names;
mod tree;
mod value;

pub use value::{Value, print};

/// What the macros expand to.
#[doc(hidden)]
pub mod support {
    pub use crate::design::Calls;
    pub use crate::function::Arguments;
    pub use crate::list::List;
    pub use crate::tree::{Subtree, Tree};
    use grid_io::{Input, Output, Result};

    /// The stack is large because solutions recurse down lists and trees, and so does a drop.
    pub fn run(solve: fn(&mut Input, &mut Output) -> Result<()>) -> std::process::ExitCode {
        grid_io::run_with_stack(256, solve)
    }
}
