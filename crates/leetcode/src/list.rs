//! Linked lists, written as arrays.

use crate::value::Value;
use grid_io::{Input, Result};

/// A `ListNode`. The type belongs to the solution's crate, which may implement `Ord` for it.
pub trait List: Sized {
    /// A node in front of `next`.
    fn join(val: i32, next: Option<Box<Self>>) -> Self;

    /// The node's value, and the rest of the list, which it gives up.
    fn split(&mut self) -> (i32, Option<Box<Self>>);
}

impl<Node: List> Value for Option<Box<Node>> {
    fn read(input: &mut Input) -> Result<Self> {
        let mut head = None;
        for val in Vec::read(input)?.into_iter().rev() {
            head = Some(Box::new(Node::join(val, head)));
        }
        Ok(head)
    }

    fn write(self, json: &mut String) {
        let mut values = Vec::new();
        let mut rest = self;
        while let Some(mut node) = rest {
            let (val, next) = node.split();
            values.push(val);
            rest = next;
        }
        values.write(json);
    }
}

/// Defines `ListNode` as the judge does. A definition beside it, such as the editor's own with its
/// comment marks removed, takes its place.
#[macro_export]
macro_rules! list {
    () => {
        #[allow(dead_code)]
        mod leetcode_list {
            #[derive(PartialEq, Eq, Clone, Debug)]
            pub struct ListNode {
                pub val: i32,
                pub next: Option<Box<ListNode>>,
            }

            impl ListNode {
                pub fn new(val: i32) -> Self {
                    ListNode { val, next: None }
                }
            }
        }

        #[allow(unused_imports)]
        pub use leetcode_list::*;

        impl $crate::support::List for ListNode {
            fn join(val: i32, next: Option<Box<Self>>) -> Self {
                Self { val, next }
            }

            fn split(&mut self) -> (i32, Option<Box<Self>>) {
                (self.val, self.next.take())
            }
        }
    };
}
