//! Searches over states of any type. Each is an iterator, and works only as far as it is read.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet, VecDeque};
use std::hash::Hash;
use std::iter;
use std::ops::Add;

/// Each state that `moves` can reach from `starts`, with its fewest moves, nearest first.
///
/// This is breadth-first search.
///
/// # Complexity
///
/// One call of `moves` for each state, and one hash for each move.
pub fn fewest_moves<S, Moves>(
    starts: impl IntoIterator<Item = S>,
    mut moves: impl FnMut(S) -> Moves,
) -> impl Iterator<Item = (S, u32)>
where
    S: Clone + Eq + Hash,
    Moves: IntoIterator<Item = S>,
{
    let mut seen = HashSet::new();
    let mut queue = VecDeque::new();
    for start in starts {
        if seen.insert(start.clone()) {
            queue.push_back((start, 0));
        }
    }
    iter::from_fn(move || {
        let (state, count) = queue.pop_front()?;
        for next in moves(state.clone()) {
            if seen.insert(next.clone()) {
                queue.push_back((next, count + 1));
            }
        }
        Some((state, count))
    })
}

/// Each state that `moves` can reach from `starts`, with its least cost, cheapest first.
///
/// `moves` gives each next state with the price of that move. This is Dijkstra's algorithm.
///
/// # Panics
///
/// If a price is negative, or if the next state's least cost is too large for `Cost`. No cost that
/// has wrapped round is ever given.
///
/// A move to a state that has been given already is never added up, so it cannot overflow. Another
/// sum that wraps round does no harm if a cheaper way reaches its state. But where `+` itself
/// panics, so does the search: for `Duration`, and for integers with overflow checks.
///
/// # Complexity
///
/// O(m log m) for m moves.
pub fn least_costs<S, Cost, Moves>(
    starts: impl IntoIterator<Item = S>,
    mut moves: impl FnMut(S) -> Moves,
) -> impl Iterator<Item = (S, Cost)>
where
    S: Clone + Eq + Hash,
    Cost: Copy + Default + Ord + Add<Output = Cost>,
    Moves: IntoIterator<Item = (S, Cost)>,
{
    let mut frontier = Frontier {
        best: HashMap::new(),
        offers: Vec::new(),
        heap: BinaryHeap::new(),
        overflowed: Vec::new(),
    };
    for start in starts {
        if !frontier.best.contains_key(&start) {
            frontier.record(start, Cost::default());
        }
    }
    iter::from_fn(move || {
        let (state, cost) = frontier.take_cheapest()?;
        for (next, price) in moves(state.clone()) {
            assert!(price >= Cost::default(), "a move has a negative price");
            frontier.offer(next, cost, price);
        }
        Some((state, cost))
    })
}

/// The states that have been found, and the best cost of each so far.
struct Frontier<S, Cost> {
    best: HashMap<S, Cost>,
    /// A state for each improvement. The heap holds indexes into this, so states need no order.
    offers: Vec<S>,
    heap: BinaryHeap<Reverse<(Cost, usize)>>,
    /// The states of the offers that wrapped round. Each needs a cheaper offer before the end.
    overflowed: Vec<S>,
}

impl<S: Clone + Eq + Hash, Cost: Copy + Ord + Add<Output = Cost>> Frontier<S, Cost> {
    /// A move to `state` for `price`, from a state whose least cost is `so_far`.
    fn offer(&mut self, state: S, so_far: Cost, price: Cost) {
        let best = self.best.get(&state).copied();
        let improves = |cost| best.map_or(true, |best| cost < best);
        if !improves(so_far) {
            return;
        }
        // `Cost` has no `checked_add`. But the price is not negative, so only a wrap makes it fall.
        let total = so_far + price;
        if total < so_far {
            self.overflowed.push(state);
        } else if improves(total) {
            self.record(state, total);
        }
    }

    fn record(&mut self, state: S, cost: Cost) {
        self.best.insert(state.clone(), cost);
        self.heap.push(Reverse((cost, self.offers.len())));
        self.offers.push(state);
    }

    /// Passes over the offers that a cheaper one has replaced.
    fn take_cheapest(&mut self) -> Option<(S, Cost)> {
        while let Some(Reverse((cost, index))) = self.heap.pop() {
            let state = &self.offers[index];
            if cost == self.best[state] {
                return Some((state.clone(), cost));
            }
        }
        let all_fit = self.overflowed.iter().all(|state| self.best.contains_key(state));
        assert!(all_fit, "a least cost is too large for its type");
        None
    }
}
