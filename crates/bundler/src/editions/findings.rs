//! The places where rustc says that the next edition reads code differently.

use super::Editions;
use super::probe::Probed;
use crate::krate::Crate;
use crate::passes::assemble::{File, assemble};
use crate::sources::Sources;
use crate::syntax::cursor::{Cursor, cursors, descendants};
use crate::syntax::tokens;
use anyhow::Result;
use cargo_metadata::Edition;
use cargo_metadata::diagnostic::{Applicability, Diagnostic, DiagnosticSpan};
use std::collections::BTreeSet;
use std::ops::Range;

/// The lints about code that compiles in both editions and does something else. Most others are
/// about code that stops compiling, which shows by itself.
const MEANING: [&str; 6] = [
    "array_into_iter",
    "boxed_slice_into_iter",
    "never_type_fallback_flowing_into_unsafe",
    "rust_2021_incompatible_closure_captures",
    "rust_2021_prelude_collisions",
    "rust_2024_prelude_collisions",
];

pub type Step = (Edition, Edition);
type Fix = Vec<(Range<usize>, String)>;

pub struct Finding {
    pub unit: usize,
    /// In the file.
    pub offset: usize,
    pub message: String,
    pub changes_meaning: bool,
    /// Edits to the unit's text that keep the older meaning. Empty if none is sure to.
    pub fix: Fix,
}

pub struct Linted {
    pub file: File,
    pub found: Vec<Finding>,
    /// If it does not compile in the older edition.
    pub errors: Option<String>,
}

impl Editions<'_> {
    /// `part` is some or all of the `whole` program. The `surroundings` stand in front of it, and
    /// are not looked at.
    pub(super) fn lint(
        &self,
        surroundings: &str,
        part: &Sources,
        whole: &Sources,
        step: Step,
    ) -> Result<Linted> {
        let file = assemble(part)?;
        let lacks_prelude =
            |offset| step.0 == Edition::E2018 && self.of(part, file.unit_at(offset).0) > step.0;
        let probed = Probed::new(&file.text, lacks_prelude)?;
        let compiled = self.rustc.lint(&[surroundings, &probed.text].concat(), step)?;
        let reader = Reader {
            skipped: surroundings.len(),
            file: &file,
            probed,
            part,
            crates: self.origins.crates,
            solution: &whole.solution,
            given_new_expressions: macros_given_new_expressions(whole)?,
        };
        let found = compiled.diagnostics.iter().filter_map(|it| reader.finding(it)).collect();
        Ok(Linted { file, found, errors: compiled.errors() })
    }
}

struct Reader<'a> {
    skipped: usize,
    file: &'a File,
    probed: Probed,
    part: &'a Sources,
    crates: &'a [Crate],
    solution: &'a str,
    given_new_expressions: BTreeSet<&'a str>,
}

impl Reader<'_> {
    fn range(&self, span: &DiagnosticSpan) -> Option<Range<usize>> {
        let place =
            |byte: u32| Some(self.probed.original((byte as usize).checked_sub(self.skipped)?));
        (span.file_name == "main.rs").then_some(place(span.byte_start)?..place(span.byte_end)?)
    }

    /// In a standard macro, the place is that of its call.
    fn offset(&self, span: &DiagnosticSpan) -> Option<usize> {
        match self.range(span) {
            Some(range) => Some(range.start),
            None => self.offset(&span.expansion.as_ref()?.span),
        }
    }

    fn finding(&self, diagnostic: &Diagnostic) -> Option<Finding> {
        let file = self.file;
        let offset = self.offset(diagnostic.spans.iter().find(|span| span.is_primary)?)?;
        let (unit, start) = file.unit_at(offset);
        let mut message = diagnostic.message.clone();
        let mut fix = diagnostic.children.iter().find_map(|help| self.suggestion(help, unit));
        let changes_meaning = match diagnostic.code.as_ref()?.code.as_str() {
            "if_let_rescope" => return None,
            "tail_expr_drop_order" => {
                let mut if_lets = self.probed.if_lets.iter();
                if let Some(if_let) = if_lets.rfind(|it| it.scrutinee.contains(&offset)) {
                    message = "`if let` drops its temporaries before `else` in Rust 2024".into();
                    fix = Some(if_let.as_match(&file.text));
                }
                self.may_show(diagnostic, unit)
            }
            // It fires on every `$x:expr`, but matters only to a macro that is given `_` or `const {}`.
            "edition_2024_expr_fragment_specifier" => {
                let name = macro_around(&file.text, offset);
                self.given_new_expressions.iter().any(|called| name.ends_with(called))
            }
            lint => MEANING.contains(&lint),
        };
        let within_unit =
            |(range, text): (Range<usize>, _)| (range.start - start..range.end - start, text);
        let fix = fix.into_iter().flatten().map(within_unit).collect();
        Some(Finding { unit, offset, message, changes_meaning, fix })
    }

    /// Whether two drops that change places may both do more than free memory. rustc also reports
    /// values of any generic type, which count only in the code of a user who has a destructor.
    fn may_show(&self, diagnostic: &Diagnostic, unit: usize) -> bool {
        // Each note that points somewhere names a destructor, and the labels tell of two drops or
        // of a borrow. If rustc uses other words, nothing is known, and the worst is assumed.
        let points =
            |note: &&Diagnostic| note.spans.iter().any(|span| span.suggested_replacement.is_none());
        let notes = diagnostic.children.iter().filter(points);
        let named: BTreeSet<_> = notes.map(|note| note.message.as_str()).collect();
        let is_known_note =
            |note: &&str| note.starts_with('`') && note.contains("custom destructor");
        let is_known_label = |label: &String| label.contains("`#1`") || label.contains("borrow");
        let mut labels = diagnostic.spans.iter().flat_map(|span| &span.label);
        if !named.iter().all(is_known_note) || !labels.any(is_known_label) {
            return true;
        }
        let has_temporary = named.iter().any(|note| note.starts_with("`#1`"));
        let has_destructor = |text: &str| text.contains("Drop for");
        let meets_users_destructor = has_destructor(self.solution)
            || (!named.is_empty() && has_destructor(self.file.body(unit)));
        (has_temporary && named.len() > 1)
            || (meets_users_destructor && !self.crates[self.part.crate_of(unit)].is_from_registry)
    }

    fn suggestion(&self, help: &Diagnostic, unit: usize) -> Option<Fix> {
        let mut edits = Vec::new();
        for span in &help.spans {
            let range = self.range(span)?;
            let is_sure = span.suggestion_applicability == Some(Applicability::MachineApplicable);
            if !is_sure || self.file.unit_at(range.start).0 != unit {
                return None;
            }
            edits.push((range, span.suggested_replacement.clone()?));
        }
        (!edits.is_empty()).then_some(edits)
    }
}

fn macro_around(text: &str, offset: usize) -> &str {
    let after_keyword = text[..offset].rsplit("macro_rules").next().unwrap_or_default();
    let mut words = after_keyword.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.find(|word| !word.is_empty()).unwrap_or_default()
}

fn macros_given_new_expressions(program: &Sources) -> Result<BTreeSet<&str>> {
    let is_new_expression = |at: Cursor| {
        let is_whole_argument =
            matches!(at.previous(), "" | "," | ";") && matches!(at.next(), "" | "," | ";" | "=");
        (at.text() == "_" && is_whole_argument) || at.starts(&["const", "{"])
    };
    let mut names = BTreeSet::new();
    for text in program.texts().filter(|text| text.contains('!')) {
        for at in descendants(&tokens::lex(text)?.0) {
            if at.macro_arguments().is_some_and(|it| cursors(&it.inner).any(is_new_expression)) {
                names.insert(at.text());
            }
        }
    }
    Ok(names)
}
