//! The layered searches beside the loops that a contestant would write, on 1000 by 1000 maps.
//!
//! A walk may break one wall, and its layer is the number of walls that it has broken.

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use grid_io::{Grid, Pos, Size};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use testkit::{Random, grids};

const SIDE: usize = 1000;
const START: Pos = Pos::new(500, 500);

type Search = fn(&Grid<bool>) -> Vec<Grid<u32>>;

fn price(to: Pos) -> u32 {
    1 + (3 * to.row + 5 * to.col) as u32 % 8
}

fn distances_by_hand(wall: &Grid<bool>) -> Vec<Grid<u32>> {
    let mut distances = [(); 2].map(|()| Grid::new(wall.size(), u32::MAX));
    distances[0][START] = 0;
    let mut queue = VecDeque::from([(START, 0, 0)]);
    while let Some((pos, broken, distance)) = queue.pop_front() {
        for next in pos.neighbours() {
            let Some(&is_wall) = wall.get(next) else { continue };
            let broken = broken + usize::from(is_wall);
            if broken < 2 && distances[broken][next] == u32::MAX {
                distances[broken][next] = distance + 1;
                queue.push_back((next, broken, distance + 1));
            }
        }
    }
    distances.into()
}

fn costs_by_hand(wall: &Grid<bool>) -> Vec<Grid<u32>> {
    let mut costs = [(); 2].map(|()| Grid::new(wall.size(), u32::MAX));
    costs[0][START] = 0;
    let mut heap = BinaryHeap::from([Reverse((0, START, 0))]);
    while let Some(Reverse((cost, pos, broken))) = heap.pop() {
        if cost > costs[broken][pos] {
            continue;
        }
        for next in pos.neighbours() {
            let Some(&is_wall) = wall.get(next) else { continue };
            let (broken, total) = (broken + usize::from(is_wall), cost + price(next));
            if broken < 2 && total < costs[broken][next] {
                costs[broken][next] = total;
                heap.push(Reverse((total, next, broken)));
            }
        }
    }
    costs.into()
}

/// As the README writes them.
fn moves(
    wall: &Grid<bool>,
    (pos, broken): (Pos, usize),
) -> impl Iterator<Item = (Pos, usize)> + '_ {
    pos.neighbours().into_iter().filter_map(move |next| {
        let broken = broken + usize::from(*wall.get(next)?);
        (broken < 2).then_some((next, broken))
    })
}

fn distances_by_library(wall: &Grid<bool>) -> Vec<Grid<u32>> {
    grid_search::layered_distances(wall.size(), 2, [(START, 0)], |state| moves(wall, state))
}

fn costs_by_library(wall: &Grid<bool>) -> Vec<Grid<u32>> {
    let priced = |state| moves(wall, state).map(|next| (next, price(next.0)));
    grid_search::layered_costs(wall.size(), 2, [(START, 0)], priced)
}

fn layers(criterion: &mut Criterion) {
    let races: [(&str, Search, Search); 2] = [
        ("layered_distances", distances_by_library, distances_by_hand),
        ("layered_costs", costs_by_library, costs_by_hand),
    ];
    for (name, map) in [
        ("sparse", Random::new(1).scatter(Size::new(SIDE, SIDE), ".#", 0.001)),
        ("random", Random::new(1).scatter(Size::new(SIDE, SIDE), ".#", 0.25)),
        ("serpentine", grids::serpentine(SIDE, ['.', '#'])),
    ] {
        let wall = map.map(|&cell| cell == '#');
        for (call, by_library, by_hand) in races {
            assert!(by_library(&wall) == by_hand(&wall));
            let mut group = criterion.benchmark_group(format!("grid-search-{call}-{name}"));
            group.sampling_mode(SamplingMode::Flat).sample_size(10);
            group.bench_function("library", |bencher| bencher.iter(|| by_library(&wall)));
            group.bench_function("by-hand", |bencher| bencher.iter(|| by_hand(&wall)));
            group.finish();
        }
    }
}

criterion_group!(benches, layers);
criterion_main!(benches);
