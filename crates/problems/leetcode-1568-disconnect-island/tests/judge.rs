use grid_io::{Grid, Input, Output, Pos, Result, Size};
use itertools::Itertools;
use solution::Search;
use testkit::{Film, Ink, Random, grids};

testkit::solution!();

fn main() {
    testkit::problem!(solution)
        .random(small_map)
        .reference(try_every_set_of_cells)
        .survives_junk()
        .bench_with_reference("all-land-30", || text(&grids::open(30, '1')))
        .bench_with_reference("spiral-30", || text(&grids::spiral(30, ['1', '0'])))
        .bench_with_reference("ring-30", || {
            let mut map = grids::open(30, '0');
            map.size().border().for_each(|pos| map[pos] = '1');
            text(&map)
        })
        .bench_with_reference("last-cell-dangles-30", || {
            let mut map = grids::open(30, '1');
            map[Pos::new(28, 29)] = '0';
            text(&map)
        })
        .pictures(draw)
        .run();
}

/// From the smallest sets up. It does not assume that two cells are enough.
fn try_every_set_of_cells(input: &mut Input, output: &mut Output) -> Result<()> {
    let map = grids::read_numbers(input)?;
    let land = map.size().positions().filter(|&pos| map[pos] == 1);
    let fewest = land.powerset().find(|flooded| {
        let islands =
            grid_search::regions(map.size(), |_, to| map[to] == 1 && !flooded.contains(&to));
        islands.len() != 1
    });
    output.line(fewest.expect("flooding all the land leaves no island").len())
}

/// Overlapping rings and blocks have few loose ends, so that one cell often decides the answer.
fn small_map(random: &mut Random) -> String {
    let size = random.size(7, 7);
    if size.rows.min(size.cols) == 1 || random.chance(0.3) {
        return text(&random.grid(size, "10"));
    }
    let mut map = Grid::new(size, '0');
    for _ in 0..random.int(1..=4) {
        let ring = Size::new(random.int(2..=size.rows.min(4)), random.int(2..=size.cols.min(4)));
        let corner = random.pos(Size::new(size.rows - ring.rows + 1, size.cols - ring.cols + 1));
        ring.border().for_each(|pos| map[corner + pos] = '1');
    }
    text(&map)
}

fn text(map: &Grid<char>) -> String {
    grids::json(&map.map(|&cell| u8::from(cell == '1'))) + "\n"
}

/// The numbers that the search gives, and then the cut vertices that it finds.
fn draw(input: &mut Input) -> testkit::Result<Film> {
    let land = grids::read_numbers(input)?.map(|&cell| cell == 1);
    let mut film = Film::new(land.size())?;
    let search = Search::of_first_island(&land);
    film.paint_all(|pos| if land[pos] { Ink::Plain.tile('.') } else { Ink::Wall.tile('~') });
    film.frame(["the search numbers the cells"])?;
    let visits = search.numbers.iter().filter_map(|(pos, &number)| Some((number?, pos)));
    for (number, pos) in visits.sorted() {
        film.paint(pos, Ink::Done.tile(number));
        film.frame(["the search numbers the cells"])?;
    }
    for &pos in &search.cut_vertices {
        let number = search.numbers[pos].expect("a cut vertex has been visited");
        film.paint(pos, Ink::Active.tile(format!("[{number}]")));
    }
    film.frame(["[ ] a cut vertex: one of its", "branches touches no number", "below its own"])?;
    Ok(film)
}
