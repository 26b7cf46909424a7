//! Searches over a cell and a small number, its *layer*. They keep a grid for each layer.

use crate::UNREACHED;
use grid_io::{Grid, Pos, Size};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The fewest moves from any of `starts` to each state, as one grid for each layer.
///
/// A state is a cell and a number below `layers`, such as a heading or a set of keys. `moves` gives
/// the states that are one move from a state. Those outside the grid are dropped, whatever their
/// layer. A state that is out of reach has [`UNREACHED`]. This is breadth-first search.
///
/// ```
/// use grid_io::{Pos, Size};
///
/// // Steps of one and of two columns, in turns.
/// let moves = |(pos, layer)| [(pos + Pos::at(0, 1 + layer), 1 - layer)];
/// let steps = grid_search::layered_distances(Size::new(1, 5), 2, [(Pos::new(0, 0), 0)], moves);
/// assert_eq!(steps[1][Pos::new(0, 4)], 3);
/// assert_eq!(steps[0][Pos::new(0, 4)], grid_search::UNREACHED);
/// ```
///
/// # Panics
///
/// If a start is outside the grid, or if a state inside it has a layer of `layers` or more.
///
/// # Complexity
///
/// Four bytes for each state, and one call of `moves` for each state that is reached.
#[track_caller]
pub fn layered_distances<Moves>(
    size: Size,
    layers: usize,
    starts: impl IntoIterator<Item = (Pos, usize)>,
    mut moves: impl FnMut((Pos, usize)) -> Moves,
) -> Vec<Grid<u32>>
where
    Moves: IntoIterator<Item = (Pos, usize)>,
{
    let (mut distances, mut ring) = begin(size, layers, starts);
    let mut next_ring = Vec::new();
    let mut distance = 0;
    while !ring.is_empty() {
        distance += 1;
        for &state in &ring {
            // With a `for` loop over filtered moves, the search takes up to a half longer.
            moves(state).into_iter().for_each(|next| {
                if let Some(unseen @ &mut UNREACHED) = entry(&mut distances, size, next) {
                    *unseen = distance;
                    next_ring.push(next);
                }
            });
        }
        std::mem::swap(&mut ring, &mut next_ring);
        next_ring.clear();
    }
    distances
}

/// The least cost from any of `starts` to each state, as one grid for each layer.
///
/// It is like [`layered_distances`], but `moves` gives each next state with the price of that move.
/// This is Dijkstra's algorithm, with a heap. If all prices are 0 or 1, your own deque is faster.
///
/// ```
/// use grid_io::{Pos, Size};
///
/// // A step costs 5. One jump of three columns is free, and leads to layer 1.
/// let start = (Pos::new(0, 0), 0);
/// let costs = grid_search::layered_costs(Size::new(1, 6), 2, [start], |(pos, jumps)| {
///     let moves = [((pos + Pos::new(0, 1), jumps), 5), ((pos + Pos::new(0, 3), jumps + 1), 0)];
///     moves.into_iter().filter(|&((_, jumps), _)| jumps <= 1)
/// });
/// assert_eq!([costs[0][Pos::new(0, 5)], costs[1][Pos::new(0, 5)]], [25, 10]);
/// ```
///
/// # Panics
///
/// As [`layered_distances`] does, and if a state's least cost is `u32::MAX` or more. A walk that
/// costs so much does no harm if a cheaper one reaches the same state. For larger costs, use
/// [`least_costs`](crate::least_costs) with `u64`.
///
/// # Complexity
///
/// Four bytes for each state, and O(m log m) for m moves.
#[track_caller]
pub fn layered_costs<Moves>(
    size: Size,
    layers: usize,
    starts: impl IntoIterator<Item = (Pos, usize)>,
    mut moves: impl FnMut((Pos, usize)) -> Moves,
) -> Vec<Grid<u32>>
where
    Moves: IntoIterator<Item = ((Pos, usize), u32)>,
{
    let (mut costs, starts) = begin(size, layers, starts);
    let mut heap: BinaryHeap<_> = starts.into_iter().map(|start| Reverse((0, start))).collect();
    let mut overflowed = Vec::new();
    while let Some(Reverse((cost, state @ (pos, layer)))) = heap.pop() {
        // A cheaper way here was found while this one waited.
        if cost > costs[layer][pos] {
            continue;
        }
        for (next, price) in moves(state) {
            let Some(best) = entry(&mut costs, size, next) else { continue };
            let total = price.saturating_add(cost);
            if total < *best {
                *best = total;
                heap.push(Reverse((total, next)));
            } else if *best == UNREACHED {
                overflowed.push(next);
            }
        }
    }
    let all_fit = overflowed.into_iter().all(|(pos, layer)| costs[layer][pos] != UNREACHED);
    assert!(all_fit, "a least cost is too large for `layered_costs`: use `least_costs` with u64");
    costs
}

/// Grids in which only the starts are reached, and each start once.
#[track_caller]
fn begin(
    size: Size,
    layers: usize,
    starts: impl IntoIterator<Item = (Pos, usize)>,
) -> (Vec<Grid<u32>>, Vec<(Pos, usize)>) {
    let mut grids: Vec<_> = (0..layers).map(|_| Grid::new(size, UNREACHED)).collect();
    let mut different = Vec::new();
    for (pos, layer) in starts {
        let cell = &mut layer_of(&mut grids, layer)[pos];
        if *cell == UNREACHED {
            *cell = 0;
            different.push((pos, layer));
        }
    }
    (grids, different)
}

/// The number kept for a state, if its cell is inside the grid.
#[inline]
#[track_caller]
fn entry(grids: &mut [Grid<u32>], size: Size, (pos, layer): (Pos, usize)) -> Option<&mut u32> {
    if size.contains(pos) { layer_of(grids, layer).get_mut(pos) } else { None }
}

#[inline]
#[track_caller]
fn layer_of(grids: &mut [Grid<u32>], layer: usize) -> &mut Grid<u32> {
    let layers = grids.len();
    let Some(grid) = grids.get_mut(layer) else { no_such_layer(layer, layers) };
    grid
}

#[cold]
#[track_caller]
fn no_such_layer(layer: usize, layers: usize) -> ! {
    panic!("a state is in layer {layer}, but the layers are 0..{layers}")
}
