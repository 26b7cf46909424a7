//! How far pruning goes.

#[derive(Clone, Copy, PartialEq)]
pub enum Pruning {
    /// Items, and the methods within them.
    Members,
    /// Whole items, and none that a macro writes.
    Items,
    Nothing,
}

impl Pruning {
    pub fn remark(self) -> Option<&'static str> {
        match self {
            Self::Members => None,
            Self::Items => Some("pruned less, to make it compile"),
            Self::Nothing => Some("not pruned, to make it compile"),
        }
    }
}
