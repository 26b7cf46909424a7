//! Tries a solution on generated inputs.
//!
//! [`supervise`] starts a worker process and makes sure that it finishes. There, [`search`] walks
//! the seeds, [`contest`] judges each input, and [`shrink`] makes a failing one small.

pub mod contest;
pub mod search;
mod shrink;
pub mod stress;
pub mod supervise;
