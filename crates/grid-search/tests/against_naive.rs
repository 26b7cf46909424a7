//! Each search agrees with the test kit's plain one on seeded random maps.

use grid_io::{Grid, Pos};
use std::collections::{BTreeMap, BTreeSet};
use testkit::{Random, naive};

/// Floor, with up to three starts on it. Starts may repeat.
fn maps() -> impl Iterator<Item = (Grid<bool>, Vec<Pos>)> {
    (0..500).map(|seed| {
        let random = &mut Random::new(seed);
        let size = random.size(9, 9);
        let mut floor = random.grid(size, ".#").map(|&cell| cell == '.');
        let starts: Vec<Pos> = (0..random.int(0..=3)).map(|_| random.pos(size)).collect();
        starts.iter().for_each(|&start| floor[start] = true);
        (floor, starts)
    })
}

#[test]
fn distances_agree() {
    for (floor, starts) in maps() {
        let found = grid_search::distances(floor.size(), starts.clone(), |_, to| floor[to]);
        let reached = found.iter().filter(|&(_, &steps)| steps != grid_search::UNREACHED);
        let found = reached.map(|(pos, &steps)| (pos, steps as usize));
        assert_eq!(BTreeMap::from_iter(found), naive::distances(&floor, starts));
    }
}

#[test]
fn each_region_is_what_its_first_cell_reaches() {
    for (floor, _) in maps() {
        let regions = grid_search::regions(floor.size(), |_, to| floor[to]);
        for region in &regions {
            let reached = naive::distances(&floor, [region[0]]).into_keys();
            assert_eq!(BTreeSet::from_iter(region.clone()), reached.collect());
        }
        assert_eq!(regions.concat().len(), floor.cells().iter().filter(|&&open| open).count());
    }
}

#[test]
fn fewest_moves_agree_and_come_in_order() {
    for (floor, starts) in maps() {
        let moves = |pos| floor.neighbours(pos).filter(|&next| floor[next]);
        let found = grid_search::fewest_moves(starts.clone(), moves);
        check(found.map(|(pos, moves)| (pos, moves as usize)), naive::distances(&floor, starts));
    }
}

/// It depends on both ends, so that a cell's first offer is not always its best.
fn price(from: Pos, to: Pos) -> usize {
    (7 * from.row + 3 * to.col + to.row).rem_euclid(5) as usize
}

#[test]
fn least_costs_agree_and_come_in_order() {
    for (floor, starts) in maps() {
        let moves = |pos| -> Vec<(Pos, usize)> {
            floor.neighbours(pos).filter(|&to| floor[to]).map(|to| (to, price(pos, to))).collect()
        };
        check(grid_search::least_costs(starts.clone(), moves), naive::cheapest(starts, moves));
    }
}

#[track_caller]
fn check(found: impl Iterator<Item = (Pos, usize)>, expected: BTreeMap<Pos, usize>) {
    let found: Vec<_> = found.collect();
    assert!(found.windows(2).all(|pair| pair[0].1 <= pair[1].1));
    assert_eq!(found.len(), expected.len());
    assert_eq!(BTreeMap::from_iter(found), expected);
}

type State = (Pos, usize);

/// Each start in one of three layers. The moves change the layer, and some leave the grid.
fn layered(
    floor: &Grid<bool>,
    starts: Vec<Pos>,
) -> (Vec<State>, impl Fn(State) -> Vec<State> + '_) {
    let moves = move |(pos, layer): State| {
        let open = naive::sides(pos).into_iter().filter(|&to| floor.get(to) != Some(&false));
        open.map(|to| (to, (layer + usize::from(to.col > pos.col)) % 3)).collect()
    };
    (starts.into_iter().map(|pos| (pos, pos.row as usize % 3)).collect(), moves)
}

fn reached(grids: &[Grid<u32>]) -> BTreeMap<State, usize> {
    let mut reached = BTreeMap::new();
    for (layer, grid) in grids.iter().enumerate() {
        let cells = grid.iter().filter(|&(_, &cost)| cost != grid_search::UNREACHED);
        reached.extend(cells.map(|(pos, &cost)| ((pos, layer), cost as usize)));
    }
    reached
}

#[test]
fn layered_distances_agree_and_ask_once_about_each_state() {
    for (floor, starts) in maps() {
        let (size, (starts, moves)) = (floor.size(), layered(&floor, starts));
        let mut calls = 0;
        let found = grid_search::layered_distances(size, 3, starts.clone(), |state| {
            calls += 1;
            moves(state)
        });
        let expected = naive::cheapest(starts, |state| {
            moves(state).into_iter().filter(|to| size.contains(to.0)).map(|to| (to, 1)).collect()
        });
        assert_eq!((found.len(), calls), (3, expected.len()));
        assert_eq!(reached(&found), expected);
    }
}

#[test]
fn layered_costs_agree_and_ask_once_about_each_state() {
    for (floor, starts) in maps() {
        let (size, (starts, moves)) = (floor.size(), layered(&floor, starts));
        let mut calls = 0;
        let found = grid_search::layered_costs(size, 3, starts.clone(), |from| {
            calls += 1;
            moves(from).into_iter().map(move |to| (to, price(from.0, to.0) as u32))
        });
        let expected = naive::cheapest(starts, |from| {
            let inside = moves(from).into_iter().filter(|to| size.contains(to.0));
            inside.map(|to| (to, price(from.0, to.0))).collect()
        });
        assert_eq!((found.len(), calls), (3, expected.len()));
        assert_eq!(reached(&found), expected);
    }
}
