use grid_io::{Grid, Input, Output, Pos, Result, Size};
use itertools::Itertools;
use testkit::{Random, grids};

fn main() {
    testkit::problem!()
        .random(|random| {
            let side = random.int(1..=4);
            board(random, side)
        })
        .reference(line_by_line)
        .beyond(&["side/40", "side/80"])
        .survives_junk()
        .bench_with_reference("random-20", || board(&mut Random::new(1), 20))
        .bench_with_reference("largest-tile-20", || text(&Grid::new(Size::new(20, 20), 1024)))
        .bench_with_reference("far-corner-20", far_corner)
        .scaling("side", [20, 40, 80], |side| board(&mut Random::new(1), side))
        .run();
}

/// Never turns the board, and looks at it after every move.
fn line_by_line(input: &mut Input, output: &mut Output) -> Result<()> {
    let side = input.read()?;
    let mut boards = vec![input.grid_of(Size::new(side, side), Input::read::<u32>)?];
    let mut best = 0;
    for _ in 0..5 {
        let all = boards.iter().cartesian_product(0..4).map(|(board, way)| moved(board, way));
        boards = all.unique().collect();
        best = boards.iter().flat_map(Grid::cells).fold(best, |best, &tile| best.max(tile));
    }
    output.int(best)
}

fn moved(board: &Grid<u32>, way: usize) -> Grid<u32> {
    let (mut new, side) = (Grid::new(board.size(), 0), board.size().rows);
    for line in 0..side {
        let at = |i| {
            let back = side - 1 - i;
            [Pos::at(line, i), Pos::at(line, back), Pos::at(i, line), Pos::at(back, line)][way]
        };
        let tiles = (0..side).map(|i| board[at(i)]).filter(|&tile| tile != 0);
        let fused = tiles
            .dedup_with_count()
            .flat_map(|(count, tile)| [vec![2 * tile; count / 2], vec![tile; count % 2]].concat());
        fused.enumerate().for_each(|(i, tile)| new[at(i)] = tile);
    }
    new
}

fn board(random: &mut Random, side: usize) -> String {
    let mut board = random.numbers(Size::new(side, side), 0..=4).map(|&k| (1 << k) & !1);
    let pos = random.pos(board.size());
    board[pos] = board[pos].max(2);
    text(&board)
}

/// The best tile needs the very last cell, and a slide over the whole board both ways.
fn far_corner() -> String {
    let mut board = Grid::new(Size::new(20, 20), 0);
    board[Pos::new(0, 0)] = 1024;
    board[Pos::new(19, 19)] = 1024;
    text(&board)
}

fn text(board: &Grid<u32>) -> String {
    format!("{}\n{}", board.size().rows, grids::text(board, " "))
}
