//! How many arguments a method takes, or a call may give.

use crate::syntax::cursor::{Cursor, contains};
use crate::syntax::tokens::{angle_brackets_len, comma_separated};

/// A set of counts, as bits. `self` is not counted.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Arity(u32);

impl Arity {
    pub const ANY: Self = Self(u32::MAX);
    /// For what has no `self`, which no call after a dot can mean.
    pub const BY_PATH_ONLY: Self = Self(1 << 31);

    pub fn exactly(count: usize) -> Self {
        Self(1 << count.min(30))
    }

    pub fn of_signature(signature: &syn::Signature) -> Self {
        let has_attribute = |input: &syn::FnArg| matches!(input, syn::FnArg::Typed(typed) if !typed.attrs.is_empty());
        if signature.inputs.iter().any(has_attribute) {
            Self::ANY
        } else if signature.receiver().is_some() {
            Self::exactly(signature.inputs.len() - 1)
        } else {
            Self::BY_PATH_ONLY
        }
    }

    /// For the name after a dot, what it is called with. `None` if it is a field.
    pub fn of_call(name: Cursor) -> Option<Self> {
        let mut after = &name.rest()[1..];
        if name.has_turbofish() {
            after = &after[1 + angle_brackets_len(&after[1..])..];
        }
        let arguments = match after.first()? {
            group if group.text == "(" => &group.inner,
            other if matches!(other.text, "$" | "::") => return Some(Self::ANY),
            _ => return None,
        };
        if contains(arguments, "$") {
            return Some(Self::ANY);
        }
        let counted = Self::exactly(comma_separated(arguments).count());
        // `|a, b|` and `<A, B>` have commas of their own, and `#[cfg]` can take an argument away.
        let may_be_fewer = arguments.iter().any(|token| matches!(token.text, "|" | "<" | "#"));
        Some(if may_be_fewer { Self(counted.0 | (counted.0 - 1)) } else { counted })
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}
