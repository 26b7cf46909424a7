//! The two halves of a solution for a judge that takes only `impl Solution`.

use crate::syntax::edits::Edits;
use crate::syntax::tokens::{self, cursors};
use anyhow::{Result, ensure};
use syn::spanned::Spanned;
use syn::{Item, Type};

/// What the judge adds to a submission.
pub const JUDGES_PART: &str = "\npub struct Solution;\n";

pub fn is_impl_solution(item: &Item) -> bool {
    matches!(item, Item::Impl(block) if matches!(&*block.self_ty, Type::Path(ty) if ty.path.is_ident("Solution")))
}

fn is_struct_solution(item: &Item) -> bool {
    matches!(item, Item::Struct(item) if item.ident == "Solution")
}

/// The solution without what the judge supplies or refuses: `main`, `struct Solution` and inner
/// attributes. The editorial stays, as plain comments.
pub fn submission(solution: &str) -> Result<String> {
    let (tokens, stream) = tokens::lex(solution)?;
    let items = tokens::parse(stream)?.items;
    ensure!(
        items.iter().any(is_impl_solution),
        "this judge takes an `impl Solution`, and there is none"
    );
    let mut edits = Edits::new(solution, &tokens);
    for item in &items {
        if is_struct_solution(item)
            || matches!(item, Item::Fn(function) if function.sig.ident == "main")
        {
            edits.remove_item(item.span().byte_range());
        }
    }
    for at in cursors(&tokens) {
        let start = at.token().range.start;
        if at.token().is_inner_doc() {
            edits.replace(start + 2..start + 3, "");
        } else if (at.text(0), at.text(1), at.text(2)) == ("#", "!", "[") {
            edits.remove(at.range(0, 2));
        }
    }
    Ok(edits.apply())
}

/// The solution with its `Solution` taken from the crate `submission`, to run that on the cases.
pub fn driver(solution: &str) -> Result<String> {
    let (tokens, stream) = tokens::lex(solution)?;
    let mut edits = Edits::new(solution, &tokens);
    let items = tokens::parse(stream)?.items;
    for item in items.iter().filter(|item| is_impl_solution(item) || is_struct_solution(item)) {
        edits.remove_item(item.span().byte_range());
    }
    Ok(edits.apply() + "use submission::Solution;\n")
}
