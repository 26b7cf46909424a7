use grid_io::{Grid, Input, Output, Result, Size};
use itertools::{Itertools, iproduct};
use std::ops::RangeInclusive;
use testkit::{Random, grids};

fn main() {
    testkit::problem!()
        .random(small_table)
        .reference(every_rectangle)
        .survives_junk()
        .bench_with_reference("random-100", || largest(-127..=127))
        .bench_with_reference("highest-100", || largest(127..=127))
        .bench_with_reference("negative-100", || largest(-127..=-100))
        .run();
}

/// From each top-left corner, grows the rectangles of every width one row at a time.
fn every_rectangle(input: &mut Input, output: &mut Output) -> Result<()> {
    let n = input.read()?;
    let table: Grid<i64> = Grid::from_cells(Size::new(n, n), input.vec(n * n)?);
    let mut best = i64::MIN;
    for (top, left) in iproduct!(0..n, 0..n) {
        let mut sum_by_width = vec![0; n - left];
        for row in table.rows().skip(top) {
            let mut in_this_row = 0;
            for (sum, entry) in sum_by_width.iter_mut().zip(&row[left..]) {
                in_this_row += entry;
                *sum += in_this_row;
                best = best.max(*sum);
            }
        }
    }
    output.line(best)
}

/// Now and then its lines are not its rows.
fn small_table(random: &mut Random) -> String {
    let n = random.int(1..=8);
    let range = random.pick(&[-3..=3, -127..=127, -127..=30, -30..=127, -127..=-1, -2..=0]);
    let table = random.numbers(Size::new(n, n), range);
    if random.chance(0.2) {
        let gaps = [" ", " ", "\n", "   ", " \n\n "];
        let rest = table.cells()[1..].iter().map(|entry| format!("{}{entry}", random.pick(&gaps)));
        return format!("{n}\n{}{}\n", table.cells()[0], rest.format(""));
    }
    text(&table)
}

fn largest(range: RangeInclusive<i32>) -> String {
    text(&Random::new(1).numbers(Size::new(100, 100), range))
}

fn text(table: &Grid<i32>) -> String {
    format!("{}\n{}", table.size().rows, grids::text(table, " "))
}
