//! Calls a solution in this process.

use crate::Solve;
use crate::golden::FLOOD;
use anyhow::{Result, anyhow, ensure};
use grid_io::{Input, Output};
use std::cell::Cell;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;
use std::thread::{self, JoinHandle};

/// Room for a recursive solution on a million cells. Only the pages it touches cost memory.
const STACK: usize = 1 << 30;

pub fn spawn_with_stack<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> JoinHandle<T> {
    thread::Builder::new().stack_size(STACK).spawn(work).expect("cannot start a thread")
}

/// What `solve` prints for a valid `input`. An error, a panic and unread input all fail.
pub fn answer(solve: Solve, input: &[u8]) -> Result<Vec<u8>> {
    let mut input = Input::new(input);
    let mut printed = Capped(Vec::new());
    catch(|| {
        let mut output = Output::new(&mut printed);
        solve(&mut input, &mut output).and(output.flush())
    })??;
    ensure!(input.at_end()?, input.place()?.error("input left over"));
    Ok(printed.0)
}

/// Turns a panic into an error with its message and place, and keeps it off stderr.
pub fn catch<T>(work: impl FnOnce() -> T) -> Result<T> {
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
    result.map_err(|_| anyhow!(message))
}

struct Capped(Vec<u8>);

impl Write for Capped {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() > FLOOD {
            Err(io::Error::other("too much of it"))
        } else {
            self.0.write(bytes)
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
