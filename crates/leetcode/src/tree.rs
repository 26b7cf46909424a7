//! Binary trees, written in level order.
//!
//! The root comes first, and then two places for each node in turn. So the children of the k-th
//! node, counting from 0 and passing over each `null`, are at places 2k + 1 and 2k + 2.

use crate::value::Value;
use grid_io::{Input, Result};
use std::cell::RefCell;
use std::rc::Rc;

/// A node and all below it, or nothing.
pub type Subtree<Node> = Option<Rc<RefCell<Node>>>;

/// A `TreeNode`. The type belongs to the solution's crate, which may add methods to it.
pub trait Tree: Sized {
    /// A node above `left` and `right`.
    fn join(val: i32, left: Subtree<Self>, right: Subtree<Self>) -> Self;

    /// The node's value and children. It keeps them, because trees may share their nodes.
    fn parts(&self) -> (i32, Subtree<Self>, Subtree<Self>);
}

impl<Node: Tree> Value for Subtree<Node> {
    fn read(input: &mut Input) -> Result<Self> {
        read_level_order(input).map(|places| build(&places))
    }

    fn write(self, json: &mut String) {
        let mut places = Vec::new();
        let mut level = vec![self];
        while !level.is_empty() {
            let mut below = Vec::new();
            for subtree in level {
                let Some(node) = subtree else {
                    places.push(None);
                    continue;
                };
                let (val, left, right) = node.borrow().parts();
                places.push(Some(val));
                below.extend([left, right]);
            }
            level = below;
        }
        while places.last() == Some(&None) {
            places.pop();
        }
        places.write(json);
    }
}

fn read_level_order(input: &mut Input) -> Result<Vec<Option<i32>>> {
    let (mut places, mut nodes) = (0, 0);
    input.array(|input| {
        let place = input.place()?;
        let val = Option::<i32>::read(input)?;
        if val.is_some() {
            if places > 2 * nodes {
                return Err(place.error("this node has no parent: a `null` has no children"));
            }
            nodes += 1;
        }
        places += 1;
        Ok(val)
    })
}

/// Works from the last place to the first, so that children are ready before their parent.
fn build<Node: Tree>(places: &[Option<i32>]) -> Subtree<Node> {
    let mut k = places.iter().flatten().count();
    let mut subtrees = vec![None; 2 * k + 1];
    for (place, &val) in places.iter().enumerate().rev() {
        if let Some(val) = val {
            k -= 1;
            let (left, right) = (subtrees[2 * k + 1].take(), subtrees[2 * k + 2].take());
            subtrees[place] = Some(Rc::new(RefCell::new(Node::join(val, left, right))));
        }
    }
    subtrees[0].take()
}

/// Defines `TreeNode` as the judge does. A definition beside it, such as the editor's own with its
/// comment marks removed, takes its place.
#[macro_export]
macro_rules! tree {
    () => {
        #[allow(dead_code)]
        mod leetcode_tree {
            #[derive(Debug, PartialEq, Eq)]
            pub struct TreeNode {
                pub val: i32,
                pub left: $crate::support::Subtree<TreeNode>,
                pub right: $crate::support::Subtree<TreeNode>,
            }

            impl TreeNode {
                pub fn new(val: i32) -> Self {
                    TreeNode { val, left: None, right: None }
                }
            }
        }

        #[allow(unused_imports)]
        pub use leetcode_tree::*;

        const _: () = {
            use $crate::support::{Subtree, Tree};

            impl Tree for TreeNode {
                fn join(val: i32, left: Subtree<Self>, right: Subtree<Self>) -> Self {
                    Self { val, left, right }
                }

                fn parts(&self) -> (i32, Subtree<Self>, Subtree<Self>) {
                    (self.val, self.left.clone(), self.right.clone())
                }
            }
        };
    };
}
