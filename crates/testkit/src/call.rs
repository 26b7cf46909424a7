//! Calls a problem's own functions in this process.

use crate::problem::Solve;
use anyhow::{Context, Result};
use grid_io::{Input, Output};
use judging::{Failure, Guard, Limits, Verdict};
use std::cell::Cell;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;
use std::thread::{self, JoinHandle};

const LARGEST_STACK: u64 = 1 << 30;

/// Starts `work` with room for a recursive solution. Only the pages it touches cost memory.
pub fn spawn_with_stack<T: Send + 'static>(
    limits: Limits,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<JoinHandle<T>> {
    let bytes = limits.for_case().memory.min(LARGEST_STACK);
    let thread = thread::Builder::new().stack_size(bytes as usize).spawn(work);
    thread.with_context(|| format!("cannot get {} MB of stack", bytes >> 20))
}

/// What `solve` prints for a valid `input`, and whether it left any of that unread.
pub fn answer(solve: Solve, input: &[u8], guard: Guard) -> Result<(Vec<u8>, bool), Failure> {
    let crash = |message: String| Failure::new(Verdict::RunTimeError, message);
    let mut input = Input::new(input);
    let mut printed = Capped { bytes: Vec::new(), most: guard.output };
    let solved = catch(|| {
        let mut output = Output::new(&mut printed);
        solve(&mut input, &mut output).and(output.flush())?;
        input.at_end()
    });
    let at_end = solved.map_err(crash)?.map_err(|error| crash(error.to_string()))?;
    Ok((printed.bytes, !at_end))
}

/// Turns a panic into its message and place, and keeps it off stderr.
pub fn catch<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    thread_local! {
        /// `Some` while catching.
        static MESSAGE: Cell<Option<String>> = const { Cell::new(None) };
    }
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| match MESSAGE.take() {
            Some(_) => MESSAGE.set(Some(panic.to_string().replace('\n', " "))),
            None => usual(panic),
        }));
    });
    MESSAGE.set(Some(String::new()));
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    let message = MESSAGE.take().unwrap_or_default();
    result.map_err(|_| message)
}

struct Capped {
    bytes: Vec<u8>,
    most: u64,
}

impl Write for Capped {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.bytes.len() as u64 > self.most {
            return Err(io::Error::other("too much of it"));
        }
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
