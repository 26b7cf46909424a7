//! The functions that a file gives its types.

use itertools::Itertools;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{FnArg, ImplItem, ImplItemFn, Item, ItemImpl, Pat, Signature, Type};

/// Each inherent `impl`, with the name of its type.
pub fn blocks(file: &syn::File) -> impl Iterator<Item = (String, &ItemImpl)> {
    file.items.iter().filter_map(|item| match item {
        Item::Impl(block) if block.trait_.is_none() => {
            let Type::Path(owner) = &*block.self_ty else { return None };
            Some((owner.path.segments.last()?.ident.to_string(), block))
        }
        _ => None,
    })
}

/// Whether the file has an `impl` of this type, even an empty one.
pub fn extends(file: &syn::File, owner: &str) -> bool {
    blocks(file).any(|(name, _)| name == owner)
}

/// The functions of this type, in order.
pub fn of<'a>(file: &'a syn::File, owner: &str) -> Vec<&'a ImplItemFn> {
    let items = blocks(file).filter(|(name, _)| name == owner).flat_map(|(_, block)| &block.items);
    items
        .filter_map(|item| match item {
            ImplItem::Fn(function) => Some(function),
            _ => None,
        })
        .collect()
}

/// The name and type of each parameter but `self`. One with no plain name gets its number.
pub fn parameters(signature: &Signature) -> Vec<(String, &Type)> {
    let typed = signature.inputs.iter().filter_map(|input| match input {
        FnArg::Typed(parameter) => Some(parameter),
        FnArg::Receiver(_) => None,
    });
    let name = |number, pattern: &Pat| match pattern {
        Pat::Ident(pattern) => pattern.ident.to_string(),
        _ => format!("argument{number}"),
    };
    typed.zip(1..).map(|(parameter, n)| (name(n, &parameter.pat), &*parameter.ty)).collect()
}

/// `fn name(a: A) -> B`, with no `mut` or pattern that only the body needs.
pub fn heading(signature: &Signature) -> String {
    fn text(part: &impl Spanned) -> String {
        part.span().source_text().unwrap_or_default()
    }
    let typed = parameters(signature).into_iter().map(|(name, ty)| format!("{name}: {}", text(ty)));
    let parameters = signature.receiver().map(text).into_iter().chain(typed).join(", ");
    let result = match &signature.output {
        syn::ReturnType::Type(_, ty) => format!(" -> {}", text(ty)),
        syn::ReturnType::Default => String::new(),
    };
    format!("fn {}({parameters}){result}", signature.ident)
}

/// Whether the body of `caller` has a path that ends in `owner::name` or `Self::name`.
pub fn calls(caller: &ImplItemFn, owner: &str, name: &str) -> bool {
    let mut paths = Paths(Vec::new());
    paths.visit_block(&caller.block);
    let own = ["Self", owner];
    paths.0.iter().any(|(before, last)| last == name && own.contains(&before.as_str()))
}

/// The last two words of each path.
struct Paths(Vec<(String, String)>);

impl Visit<'_> for Paths {
    fn visit_path(&mut self, path: &syn::Path) {
        if let [.., before, last] = Vec::from_iter(&path.segments)[..] {
            self.0.push((before.ident.to_string(), last.ident.to_string()));
        }
        visit::visit_path(self, path);
    }

    /// The arguments of most macros, such as `vec!` and `format!`, read as those of an array.
    fn visit_macro(&mut self, call: &syn::Macro) {
        if let Ok(array) = syn::parse_str(&format!("[{}]", call.tokens)) {
            self.visit_expr(&array);
        }
    }
}
