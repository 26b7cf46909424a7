//! Prices, costs and layers that are out of range give the right answer or a clear panic.
//!
//! `Wrapping` adds as the integers of a release build do, so these tests hold in every build.

use grid_io::{Grid, Pos, Size};
use grid_search::{UNREACHED, layered_costs, layered_distances, least_costs};
use std::num::Wrapping;
use std::ops::Add;
use std::time::Duration;

const ORIGIN: Pos = Pos::new(0, 0);

/// A search from state 0 along one-way moves, each written as `(from, to, price)`.
fn search<Cost>(moves: &[(usize, usize, Cost)]) -> impl Iterator<Item = (usize, Cost)> + '_
where
    Cost: Copy + Default + Ord + Add<Output = Cost>,
{
    least_costs([0], move |state| {
        moves.iter().filter(move |way| way.0 == state).map(|&(_, to, price)| (to, price))
    })
}

/// The same, where the states are the three layers of one cell.
fn search_layers(moves: &[(usize, usize, u32)]) -> Vec<u32> {
    let costs = layered_costs(Size::new(1, 1), 3, [(ORIGIN, 0)], |(pos, layer)| {
        moves
            .iter()
            .filter(move |way| way.0 == layer)
            .map(move |&(_, to, price)| ((pos, to), price))
    });
    costs.iter().map(|grid| grid[ORIGIN]).collect()
}

#[test]
#[should_panic(expected = "negative price")]
fn a_negative_price_is_refused() {
    search(&[(0, 1, -1)]).next();
}

#[test]
fn the_way_back_is_not_added_up() {
    fn check<Cost: Copy + Default + Ord + Add<Output = Cost> + std::fmt::Debug>(price: Cost) {
        let path = [(0, 1, price), (1, 0, price), (1, 2, price), (2, 1, price)];
        let found: Vec<_> = search(&path).take(9).collect();
        assert_eq!(found, [(0, Cost::default()), (1, price), (2, price + price)]);
    }
    check(1_000_000_000i32);
    check(Wrapping(1_000_000_000i32));
    check(Wrapping(100u8));
    check(Duration::MAX / 2);
}

#[test]
fn a_sum_that_wraps_is_dropped_if_a_cheaper_way_comes_later() {
    let moves = [(0, 1, 100), (1, 3, 200), (0, 2, 150), (2, 3, 105)];
    let moves = moves.map(|(from, to, price)| (from, to, Wrapping::<u8>(price)));
    let costs: Vec<_> = search(&moves).map(|(_, cost)| cost.0).collect();
    assert_eq!(costs, [0, 100, 150, 255]);
}

const TOO_FAR: [(usize, usize, Wrapping<i8>); 3] =
    [(0, 1, Wrapping(100)), (1, 3, Wrapping(100)), (1, 2, Wrapping(27))];

#[test]
fn the_states_before_one_that_is_too_far_are_given() {
    let costs: Vec<_> = search(&TOO_FAR).take(3).map(|(_, cost)| cost.0).collect();
    assert_eq!(costs, [0, 100, 127]);
}

#[test]
#[should_panic(expected = "too large for its type")]
fn a_least_cost_that_wraps_is_refused() {
    search(&TOO_FAR).count();
}

#[test]
fn a_layered_sum_that_overflows_is_dropped_if_there_is_a_cheaper_way() {
    let most = UNREACHED - 1;
    assert_eq!(
        search_layers(&[(0, 1, 5), (1, 2, most), (1, 2, most - 5), (2, 0, 9)]),
        [0, 5, most]
    );
}

#[test]
#[should_panic(expected = "too large for `layered_costs`")]
fn a_layered_cost_that_would_read_as_unreached_is_refused() {
    search_layers(&[(0, 1, 5), (1, 2, UNREACHED - 5)]);
}

#[test]
#[should_panic(expected = "in layer 3, but the layers are 0..3")]
fn a_move_to_a_missing_layer_is_refused() {
    search_layers(&[(0, 3, 1)]);
}

#[test]
#[should_panic(expected = "in layer 2, but the layers are 0..2")]
fn a_start_in_a_missing_layer_is_refused() {
    layered_distances(Size::new(1, 1), 2, [(ORIGIN, 2)], |_| []);
}

#[test]
#[should_panic(expected = "outside the 1 x 1 grid")]
fn a_start_outside_is_refused() {
    layered_distances(Size::new(1, 1), 2, [(Pos::new(0, 1), 0)], |_| []);
}

#[test]
fn a_move_that_leaves_the_grid_is_dropped_whatever_its_layer() {
    let size = Size::new(1, 1);
    let found = layered_distances(size, 1, [(ORIGIN, 0)], |_| [(Pos::new(-1, 0), 7)]);
    assert_eq!(found, [Grid::new(size, 0)]);
}
