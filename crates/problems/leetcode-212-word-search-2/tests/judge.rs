use grid_io::{Grid, Input, Output, Result, Size};
use itertools::Itertools;
use std::collections::HashSet;
use std::iter;
use testkit::{Random, grids, naive};

const LARGEST: Size = Size::new(12, 12);
const MOST_WORDS: usize = 30_000;

fn main() {
    testkit::problem!()
        .any_order()
        .accepts("sample-1", r#"["oath","eat"]"#)
        .random(small_puzzle)
        .reference(read_every_trace)
        .survives_junk()
        // The trie is near its largest.
        .bench("random-words", || {
            let mut random = Random::new(1);
            let board = board(&mut random, LARGEST, 'z');
            text(&board, iter::repeat_with(|| letters(&mut random, 10, 'z')))
        })
        .bench_with_reference("all-found", || {
            let mut random = Random::new(2);
            let board = board(&mut random, LARGEST, 'z');
            text(&board, iter::repeat_with(|| walk(&mut random, &board, 9, false)))
        })
        // Almost every trace must be tried, and a search for each word tries them again and again.
        .bench("one-long-beginning", || {
            let (mut random, mut board) = (Random::new(3), grids::open(12, 'a'));
            board.row_mut(11).fill_with(|| letter(&mut random, 'z'));
            let nearly_all_a = ('a'..='z').map(|last| format!("aaaaaaaaa{last}"));
            let others = iter::repeat_with(|| format!("aaaaaa{}", letters(&mut random, 4, 'z')));
            text(&board, nearly_all_a.chain(others))
        })
        .run();
}

/// Reads every trace that is short enough, whether a word starts like it or not.
fn read_every_trace(input: &mut Input, output: &mut Output) -> Result<()> {
    let board = grids::read_chars(input)?;
    let words = input.arg("words")?.array(Input::quoted)?;
    let longest = words.iter().map(String::len).max().unwrap_or(0);
    let mut missing: HashSet<&str> = words.iter().map(String::as_str).collect();
    let mut waiting = board.size().positions().map(|pos| (0, pos)).collect_vec();
    let (mut trace, mut spelled) = (Vec::new(), String::new());
    while let Some((len, pos)) = waiting.pop() {
        trace.truncate(len);
        spelled.truncate(len);
        if len < longest && board.size().contains(pos) && !trace.contains(&pos) {
            trace.push(pos);
            spelled.push(board[pos]);
            missing.remove(spelled.as_str());
            waiting.extend(naive::sides(pos).map(|next| (len + 1, next)));
        }
    }
    let found = words.iter().filter(|word| !missing.contains(word.as_str())).collect_vec();
    output.line(format!("{found:?}"))
}

fn small_puzzle(random: &mut Random) -> String {
    let (size, count) = (random.size(4, 4), random.int(1..=8));
    let last_letter = random.pick(&['b', 'd', 'z']);
    let board = board(random, size, last_letter);
    let word = |_| match (random.int(1..=10), random.int(0..=2)) {
        (len, 0) => letters(random, len, last_letter),
        (len, kind) => walk(random, &board, len, kind == 2),
    };
    text(&board, (0..count).map(word))
}

/// The letters along a random walk of up to `len` cells.
fn walk(random: &mut Random, board: &Grid<char>, len: usize, may_return: bool) -> String {
    let mut cells = vec![random.pos(board.size())];
    while cells.len() < len {
        let sides = board.neighbours(cells[cells.len() - 1]);
        let choices = sides.filter(|next| may_return || !cells.contains(next)).collect_vec();
        if choices.is_empty() {
            break;
        }
        cells.push(random.pick(&choices));
    }
    cells.iter().map(|&pos| board[pos]).collect()
}

fn board(random: &mut Random, size: Size, last: char) -> Grid<char> {
    Grid::from_fn(size, |_| letter(random, last))
}

fn letters(random: &mut Random, len: usize, last: char) -> String {
    (0..len).map(|_| letter(random, last)).collect()
}

fn letter(random: &mut Random, last: char) -> char {
    char::from(random.int(b'a'..=last as u8))
}

/// Takes as many different words as the statement allows.
fn text(board: &Grid<char>, words: impl Iterator<Item = String>) -> String {
    let words = words.unique().take(MOST_WORDS).map(|word| format!("{word:?}")).join(",");
    format!("{}\n[{words}]\n", grids::json(board))
}
