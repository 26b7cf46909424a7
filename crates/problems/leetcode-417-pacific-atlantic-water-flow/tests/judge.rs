use grid_io::{Grid, Input, Output, Pos, Result, Size};
use testkit::{Random, grids, naive};

const HIGHEST: i32 = 100_000;

fn main() {
    testkit::problem!()
        .any_order()
        .accepts("edge-one-row-touches-both", "[[0,2],[0,0],[0,1]]")
        .rejects("edge-one-row-touches-both", "[[2,0],[0,0],[1,0]]", "after sorting")
        .rejects("edge-one-row-touches-both", "[[0,0],[0,1],[0,2],[0,2]]", "after sorting")
        .random(small_or_thin)
        .reference(downhill_from_each_cell)
        .beyond(&["edge-named-arguments", "side/400"])
        .survives_junk()
        .bench("flat-200", || flat(200))
        .bench("crater-200", crater)
        // A level ridge winds between pits, so the water from its middle has the longest way.
        .bench("spiral-200", || text(&grids::spiral(200, ['#', '.']).map(|&it| (it == '#').into())))
        .bench_with_reference("random-200", || {
            text(&Random::new(1).numbers(Size::new(200, 200), 0..=HIGHEST))
        })
        .scaling("side", [100, 200, 400], flat)
        .run();
}

fn downhill_from_each_cell(input: &mut Input, output: &mut Output) -> Result<()> {
    let heights = grids::read_numbers(input)?;
    let downhill = |pos: Pos| {
        let is_no_higher = |next: &Pos| heights.get(*next).is_some_and(|&it| it <= heights[pos]);
        naive::sides(pos).into_iter().filter(is_no_higher).map(|next| (next, 1)).collect()
    };
    let last = heights.size().last();
    let reaches_both = |&start: &Pos| {
        let wet = naive::cheapest([start], downhill);
        wet.keys().any(|pos| pos.row == 0 || pos.col == 0)
            && wet.keys().any(|pos| pos.row == last.row || pos.col == last.col)
    };
    let cells = heights.size().positions().filter(reaches_both).map(|pos| vec![pos.row, pos.col]);
    leetcode::print(output, cells.collect::<Vec<_>>())
}

fn small_or_thin(random: &mut Random) -> String {
    let (rows, cols) = random.pick(&[(6, 6), (6, 6), (10, 10), (3, 200), (200, 3)]);
    let (size, highest) = (random.size(rows, cols), random.pick(&[2, 4, 4, HIGHEST]));
    text(&random.numbers(size, 0..=highest))
}

fn flat(side: usize) -> String {
    text(&Grid::new(Size::new(side, side), HIGHEST))
}

/// A search from any inner cell covers the whole floor, and finds only one ocean. From the one gap
/// in the rim, a search that marks cells too late reaches them by countless ways.
fn crater() -> String {
    let mut heights = Grid::new(Size::new(200, 200), 0);
    heights.size().border().for_each(|pos| heights[pos] = HIGHEST);
    heights[Pos::new(0, 1)] = 0;
    text(&heights)
}

fn text(heights: &Grid<i32>) -> String {
    grids::json(heights) + "\n"
}
