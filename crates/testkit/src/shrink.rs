//! Makes a failing input small by changing the draws behind it, never its text.

use crate::hunt::Failure;
use crate::{Random, call};
use proptest::num::u64::BinarySearch;
use proptest::strategy::ValueTree;
use std::time::{Duration, Instant};

const REROLLS: u64 = 50_000;
/// For each of the two stages.
const BUDGET: Duration = Duration::from_secs(1);

struct Shrinker<F> {
    generator: fn(&mut Random) -> String,
    retry: F,
    draws: Vec<u64>,
    failure: Failure,
}

/// The smallest failure that `retry` finds among the generator's inputs, starting from the one
/// that `draws` made.
pub fn shrink(
    generator: fn(&mut Random) -> String,
    draws: Vec<u64>,
    failure: Failure,
    retry: impl Fn(String) -> Option<Failure>,
) -> Failure {
    let mut shrinker = Shrinker { generator, retry, draws, failure };
    shrinker.reroll();
    shrinker.lower();
    shrinker.failure
}

impl<F: Fn(String) -> Option<Failure>> Shrinker<F> {
    /// A narrower grid reads the same draws as different cells, so lowering a size rarely keeps a
    /// failure. Instead, lower an early draw and try many fresh endings.
    fn reroll(&mut self) {
        let (start, mut rng) = (Instant::now(), fastrand::Rng::with_seed(0));
        for seed in (0..REROLLS).take_while(|_| start.elapsed() < BUDGET) {
            let reach = if rng.bool() { self.draws.len().min(4) } else { self.draws.len() };
            let mut script = self.draws[..rng.usize(..=reach)].to_vec();
            if let Some(last) = script.last_mut() {
                *last = rng.u64(..=*last);
            }
            self.improve(script, seed);
        }
    }

    /// Brings each draw as near to zero as it goes, which clears the cells that do not matter.
    fn lower(&mut self) {
        let start = Instant::now();
        for i in (0..).take_while(|_| start.elapsed() < BUDGET) {
            let Some(&draw) = self.draws.get(i) else { return };
            let mut search = BinarySearch::new(draw);
            let mut untried = search.simplify();
            while untried {
                let mut script = self.draws.clone();
                script[i] = search.current();
                untried =
                    if self.improve(script, 0) { search.simplify() } else { search.complicate() };
            }
        }
    }

    /// Adopts the input that `script` makes, if it is smaller and still fails.
    fn improve(&mut self, script: Vec<u64>, seed: u64) -> bool {
        let mut random = Random::replaying(script, seed);
        let Ok(input) = call::catch(|| (self.generator)(&mut random)) else { return false };
        let smaller = (input.len(), &random.draws) < (self.failure.input.len(), &self.draws);
        let Some(failure) = smaller.then(|| (self.retry)(input)).flatten() else { return false };
        (self.draws, self.failure) = (random.draws, failure);
        true
    }
}

#[test]
fn a_grid_shrinks_to_what_matters() {
    fn map(random: &mut Random) -> String {
        let size = random.size(30, 30);
        crate::grids::text(&random.grid(size, ".#"), "")
    }
    let retry = |input: String| {
        let mut failure = Failure::default();
        failure.input = input;
        failure.input.lines().nth(2).is_some_and(|row| row.contains(".#.")).then_some(failure)
    };
    let mut random = Random::replaying(vec![29, 29, 4], 0);
    let failure = retry(map(&mut random)).unwrap();
    assert_eq!(shrink(map, random.draws, failure, retry).input, "...\n...\n.#.\n");
}
