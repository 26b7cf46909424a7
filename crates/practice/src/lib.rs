//! Your attempts are in `src/bin/`, where `cargo xtask try` puts them. Cargo needs this file while
//! there are none.
