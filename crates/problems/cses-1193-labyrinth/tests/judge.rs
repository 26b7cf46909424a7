use grid_io::{Grid, Input, Output, Pos, Result, Size};
use solution::{Cell, Search};
use testkit::{Film, Ink, Random, bail, ensure, grids, naive};

testkit::solution!();

fn main() {
    testkit::problem!(solution)
        .checker(check)
        .accepts("edge-two-ways", "YES\n2\nRD")
        .accepts("edge-two-ways", "YES\n2\nDR")
        .rejects("edge-two-ways", "YES\n4\nRLDR", "expected 2 moves")
        .rejects("edge-two-ways", "YES\n2\nRL", "does not end at B")
        .rejects("edge-two-ways", "YES\n3\nRD", "the length is 3")
        .rejects("edge-two-ways", "YES\n2\nRX", "not a move")
        .rejects("edge-two-ways", "NO", "expected YES")
        .rejects("sample-1", "YES\n5\nRRRRD", "move 1 leaves the floor")
        .random(small_map)
        .reference(by_distances)
        .survives_junk()
        .bench_with_reference("open-1000", || across(grids::open(1000, '.')))
        .bench_with_reference("serpentine-1000", || across(grids::serpentine(1000, ['.', '#'])))
        .bench_with_reference("random-1000", || {
            across(Random::new(1).scatter(Size::new(1000, 1000), ".#", 0.25))
        })
        .bench("staircases-1000", staircases)
        .bench("walled-off-1000", walled_off)
        .pictures(draw)
        .run();
}

fn read(input: &mut Input) -> Result<(Grid<bool>, [Pos; 2])> {
    let size = input.size()?;
    input.marked_grid(size, &b".#AB".map(|symbol| (symbol, symbol != b'#')), ["A", "B"])
}

fn check(input: &mut Input, expected: &str, found: &str) -> testkit::Result<()> {
    let (floor, [start, goal]) = read(input)?;
    match (naive::walk(&floor, start, expected)?, naive::walk(&floor, start, found)?) {
        (Some(best), Some(walk)) => {
            ensure!(walk.last() == Some(&goal), "the walk does not end at B");
            ensure!(walk.len() == best.len(), "expected {} moves", best.len() - 1);
        }
        (Some(_), None) => bail!("expected YES, found NO"),
        (None, Some(_)) => bail!("expected NO, found YES"),
        (None, None) => {}
    }
    Ok(())
}

fn by_distances(input: &mut Input, output: &mut Output) -> Result<()> {
    let (floor, [start, goal]) = read(input)?;
    output.line(naive::route(&naive::distances(&floor, [start]), Some(goal)))
}

fn small_map(random: &mut Random) -> String {
    let rows = random.int(1..=9);
    let size = Size::new(rows, random.int(if rows == 1 { 2..=9 } else { 1..=9 }));
    let ends = random.two_positions(size);
    text(random.grid(size, ".#"), ends)
}

fn across(map: Grid<char>) -> String {
    text(map, [Pos::new(0, 0), Pos::new(998, 990)])
}

/// One corridor that winds along the diagonals. Its path covers two thirds of the map, where the
/// serpentine's covers half.
fn staircases() -> String {
    let size = Size::new(1000, 1000);
    let map = Grid::from_fn(size, |Pos { row, col }| match (row + col) % 6 {
        2 if row != 0 && col != 999 => '#',
        5 if col != 0 && row != 999 => '#',
        _ => '.',
    });
    text(map, [size.last(), Pos::new(0, 0)])
}

/// A search from either end visits half of the map in vain.
fn walled_off() -> String {
    let size = Size::new(1000, 1000);
    let map = Grid::from_fn(size, |pos| if pos.row == pos.col { '#' } else { '.' });
    text(map, [Pos::new(999, 0), Pos::new(0, 999)])
}

fn text(mut map: Grid<char>, [start, goal]: [Pos; 2]) -> String {
    map[start] = 'A';
    map[goal] = 'B';
    grids::with_size(&map)
}

fn draw(input: &mut Input) -> testkit::Result<Film> {
    let mut search = solution::read(input)?;
    let mut film = Film::new(search.map.size())?;
    let mut distance = 0;
    draw_ring(&mut film, &search, distance)?;
    while !search.is_over() {
        search.spread();
        distance += 1;
        draw_ring(&mut film, &search, distance)?;
    }
    let (mut pos, mut moves) = (search.start, String::new());
    for dir in search.path() {
        film.paint(pos, Ink::Active.tile(if moves.is_empty() { 'A' } else { dir.letter() }));
        moves.push(dir.letter());
        pos += dir;
        let latest = &moves[moves.len().saturating_sub(20)..];
        film.frame(["follow the arrows", &format!("move {}: {latest}", moves.len())])?;
    }
    if moves.is_empty() {
        film.frame(["A is out of reach"])?;
    }
    Ok(film)
}

fn draw_ring(film: &mut Film, search: &Search, distance: usize) -> testkit::Result<()> {
    film.paint_all(|pos| {
        let ink = if search.ring.contains(&pos) { Ink::Marked } else { Ink::Done };
        match search.map[pos] {
            _ if pos == search.start => Ink::Active.tile('A'),
            Cell::Goal => Ink::Active.tile('B'),
            Cell::Wall => Ink::Wall.tile('#'),
            Cell::Unseen => Ink::Plain.tile('.'),
            Cell::Leads(dir) => ink.tile(['^', '>', 'v', '<'][dir as usize]),
        }
    });
    film.frame([&format!("distance {distance} from B"), "arrows lead back to B"])
}
