//! Kattis's default validator.

use super::difference::Difference;
use super::tokens;
use crate::text;
use anyhow::{Context, Result, bail};

/// With no flags, it ignores letter case and how white space is laid out.
#[derive(Clone, Copy, Default)]
pub struct DefaultValidator {
    case_sensitive: bool,
    space_change_sensitive: bool,
    absolute_tolerance: Option<f64>,
    relative_tolerance: Option<f64>,
}

impl DefaultValidator {
    pub fn from_flags(flags: &[String]) -> Result<Self> {
        let (mut validator, mut flags) = (Self::default(), flags.iter());
        while let Some(flag) = flags.next() {
            let mut error = || {
                let error =
                    flags.next().and_then(|word| number(word)).filter(|&error| error >= 0.0);
                error.map(Some).with_context(|| format!("the flag {flag} needs a number after it"))
            };
            match flag.as_str() {
                "case_sensitive" => validator.case_sensitive = true,
                "space_change_sensitive" => validator.space_change_sensitive = true,
                "float_absolute_tolerance" => validator.absolute_tolerance = error()?,
                "float_relative_tolerance" => validator.relative_tolerance = error()?,
                "float_tolerance" => {
                    validator.absolute_tolerance = error()?;
                    validator.relative_tolerance = validator.absolute_tolerance;
                }
                _ => bail!("the default validator has no flag {flag:?}"),
            }
        }
        Ok(validator)
    }

    pub fn check(self, expected: &[u8], found: &[u8]) -> Result<(), Difference> {
        let (expected, found) = (text::saved(expected), text::printed(found));
        tokens::in_any_layout(&expected, &found, |expected, found| self.agree(expected, found))?;
        if self.space_change_sensitive { tokens::same_spaces(&expected, &found) } else { Ok(()) }
    }

    fn agree(self, expected: &str, found: &str) -> bool {
        let has_tolerance = self.absolute_tolerance.or(self.relative_tolerance).is_some();
        let Some(expected) = number(expected).filter(|_| has_tolerance) else {
            return expected == found
                || (!self.case_sensitive && expected.eq_ignore_ascii_case(found));
        };
        let relative = self.relative_tolerance.unwrap_or(0.0) * expected.abs();
        let allowed = self.absolute_tolerance.unwrap_or(0.0).max(relative);
        number(found).is_some_and(|found| (expected - found).abs() <= allowed)
    }
}

fn number(word: &str) -> Option<f64> {
    word.parse().ok().filter(|number: &f64| number.is_finite())
}
