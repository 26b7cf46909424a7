//! The code that `main` reaches in a module of LLVM's text form, without what pruning may change:
//! the names of functions, constants and types, places in the source, and metadata.

use std::collections::HashMap;

/// `None` if the text is not in a form that is understood.
pub fn from_main(ir: &str) -> Option<String> {
    let definitions = definitions(ir);
    // An allocator and a `#[used]` static work without being called.
    let is_root = |name: &&str| {
        name.starts_with("@llvm.") && name.ends_with("used") || name.contains("__rust_")
    };
    let mut order: Vec<&str> = definitions.keys().copied().filter(is_root).collect();
    order.sort_unstable();
    order.insert(0, definitions.get_key_value("@main")?.0);
    let mut numbers: HashMap<&str, usize> = order.iter().copied().zip(0..).collect();

    let mut reached = String::new();
    let mut done = 0;
    while let Some(name) = order.get(done) {
        done += 1;
        for word in words(definitions[name]) {
            // Most words are no names, and there are megabytes of them.
            let definition = if is_name(word) { definitions.get(word) } else { None };
            match definition {
                Some(definition) if is_location(definition, &definitions) => reached += "location",
                Some(_) => {
                    let number = numbers.entry(word).or_insert_with(|| {
                        order.push(word);
                        order.len() - 1
                    });
                    reached += &format!("@{number}");
                }
                // Metadata and attributes, by their numbers.
                None if matches!(word.as_bytes(), [b'!' | b'#', ..]) => {}
                None => reached += word,
            }
            reached.push(' ');
        }
    }
    // Even an empty `main` reaches the standard library's start-up code.
    (order.len() > 2).then_some(reached)
}

/// The text of each function, global and named type that the module defines.
fn definitions(ir: &str) -> HashMap<&str, &str> {
    let mut definitions = HashMap::new();
    let mut rest = ir;
    while !rest.is_empty() {
        let is_function = rest.starts_with("define ");
        let (item, after) =
            rest.split_once(if is_function { "\n}" } else { "\n" }).unwrap_or((rest, ""));
        let name = if is_function {
            words(item).find(|word| word.starts_with('@'))
        } else {
            words(item).next().filter(|word| is_name(word))
        };
        // An external global is known by its name alone, like an external function.
        if let Some(name) = name.filter(|name| !item[name.len()..].starts_with(" = external ")) {
            definitions.insert(name, item);
        }
        rest = after;
    }
    definitions
}

/// Whether this is the place that a panic reports: the file's name, then a line and a column.
fn is_location(definition: &str, definitions: &HashMap<&str, &str>) -> bool {
    if !definition.starts_with('@') {
        return false;
    }
    let names: Vec<_> = words(definition).skip(1).filter(|word| word.starts_with('@')).collect();
    let is_file = |text: &&str| text.contains("c\"main.rs\"") || text.contains("c\"main.rs\\00\"");
    matches!(names[..], [name] if definitions.get(name).is_some_and(is_file))
}

fn is_name(word: &str) -> bool {
    matches!(word.as_bytes(), [b'@' | b'%', ..])
}

/// Names, numbers, strings and single marks, without blanks and comments.
fn words(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        text = text.trim_ascii_start();
        while let [b';', ..] = text.as_bytes() {
            text = text[len_until(text, |byte| byte == b'\n')..].trim_ascii_start();
        }
        let mut len = len_until(text, |byte| !is_in_word(byte));
        // A quote inside a string is written as `\22`.
        if text.as_bytes().get(len) == Some(&b'"') {
            len += len_until(&text[len + 1..], |byte| byte == b'"') + 2;
        }
        let word;
        (word, text) = text.split_at_checked(len.max(1))?;
        Some(word)
    })
}

fn is_in_word(byte: u8) -> bool {
    let is_mark = matches!(byte, b'@' | b'%' | b'!' | b'#' | b'$' | b'.' | b'_' | b'-');
    is_mark || byte.is_ascii_alphanumeric() || !byte.is_ascii()
}

/// It goes by bytes, as `str::find` is slow in the tools' lightly optimised build.
fn len_until(text: &str, is_end: impl Fn(u8) -> bool) -> usize {
    text.bytes().position(is_end).unwrap_or(text.len())
}

#[test]
fn a_form_that_is_not_understood_is_never_called_the_same() {
    assert_eq!(from_main("function main { call start }"), None);
    assert_eq!(from_main("define i32 @main() {\n  call start\n}\n"), None);
}
