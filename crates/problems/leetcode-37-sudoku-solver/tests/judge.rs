use grid_io::{Grid, Input, Output, Pos, Result, Size};
use testkit::{Random, grids};

const BOARD: Size = Size::new(9, 9);

const FEW_CLUES: &str =
    "....1....5.7..4.3..9.6....7...1....6..8.4....9......7...1...4...8...325..6.2....9";
/// The narrowest choices lead far astray here.
const MANY_GUESSES: &str =
    ".......71..6.....24....53..3....98...7......6..2....1.8..59.......4.......3..1.8.";

fn main() {
    testkit::problem!()
        .random(|random| {
            let tries = random.int(0..=50);
            puzzle(random, tries)
        })
        .reference(in_reading_order)
        .survives_junk()
        .bench_with_reference("few-clues", || board(FEW_CLUES))
        .bench_case("edge-needs-deep-guesses")
        .bench("many-guesses", || board(MANY_GUESSES))
        .run();
}

fn in_reading_order(input: &mut Input, output: &mut Output) -> Result<()> {
    output.line(grids::json(&completions(&mut grids::read_chars(input)?)[0]))
}

/// At least two, if there are several.
fn completions(board: &mut Grid<char>) -> Vec<Grid<char>> {
    let Some(blank) = board.position(|&cell| cell == '.') else { return vec![board.clone()] };
    let corner = Pos::new(blank.row / 3 * 3, blank.col / 3 * 3);
    let seen =
        |i| [Pos::new(blank.row, i), Pos::new(i, blank.col), corner + Pos::new(i / 3, i % 3)];
    let taken: Vec<char> = (0..9).flat_map(seen).map(|pos| board[pos]).collect();
    let mut found = Vec::new();
    for digit in ('1'..='9').filter(|digit| !taken.contains(digit)) {
        if found.len() < 2 {
            board[blank] = digit;
            found.extend(completions(board));
        }
    }
    board[blank] = '.';
    found
}

/// A full board with its digits renamed, less the cells that can go with one completion left.
fn puzzle(random: &mut Random, tries: usize) -> String {
    let mut digits: Vec<char> = ('1'..='9').collect();
    (1..9).for_each(|i| digits.swap(i, random.int(0..=i)));
    let mut board =
        Grid::from_fn(BOARD, |Pos { row, col }| digits[(row * 3 + row / 3 + col) as usize % 9]);
    for _ in 0..tries {
        let mut fewer = board.clone();
        fewer[random.pos(BOARD)] = '.';
        if completions(&mut fewer).len() == 1 {
            board = fewer;
        }
    }
    grids::json(&board)
}

fn board(cells: &str) -> String {
    grids::json(&Grid::from_cells(BOARD, cells.chars().collect()))
}
