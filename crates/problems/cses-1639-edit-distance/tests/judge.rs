use grid_io::{Input, Pos, Size};
use testkit::{Film, Ink, Random};

testkit::solution!(plain);

fn main() {
    testkit::problem!()
        .random(two_words)
        .reference(plain::solve)
        .survives_junk()
        .bench_with_reference("random-5000", || {
            let mut random = Random::new(1);
            text(&word(&mut random, 5000, 'Z'), &word(&mut random, 5000, 'Z'))
        })
        .bench_with_reference("nothing-in-common-5000", || text(&['A'; 5000], &['Z'; 5000]))
        // The best path runs far from the diagonal.
        .bench_with_reference("rotated-5000", || {
            let from = word(&mut Random::new(2), 5000, 'Z');
            text(&from, &[&from[1500..], &from[..1500]].concat())
        })
        .bench_with_reference("1x5000", || text(&['B'], &['A'; 5000]))
        .bench_with_reference("5000x1", || text(&['A'; 5000], &['A']))
        .pictures(draw)
        .run();
}

/// Many have several strips of 64 rows. Half are near copies, which have long runs of equal steps.
fn two_words(random: &mut Random) -> String {
    let (longest, last_letter) = (random.pick(&[6, 70, 200]), random.pick(&['B', 'D', 'Z']));
    let lengths = [random.int(1..=longest), random.int(1..=longest)];
    let [from, mut to] = lengths.map(|len| word(random, len, last_letter));
    if random.chance(0.5) {
        to.clone_from(&from);
        for _ in 0..random.int(0..=5) {
            let (start, added) = (random.int(0..=to.len() - 1), random.int(0..=2));
            let end = random.int(start..=start + 2).min(to.len() - 1);
            to.splice(start..end, word(random, added, last_letter));
        }
    }
    text(&from, &to)
}

fn word(random: &mut Random, len: usize, last_letter: char) -> Vec<char> {
    (0..len).map(|_| char::from(random.int(b'A'..=last_letter as u8))).collect()
}

fn text(from: &[char], to: &[char]) -> String {
    format!("{}\n{}\n", String::from_iter(from), String::from_iter(to))
}

/// The plain solution's table, with the words along its edges, and then one cheapest path.
fn draw(input: &mut Input) -> testkit::Result<Film> {
    const MARGIN: Pos = Pos::new(1, 1);
    let (from, to) = (plain::read_word(input)?, plain::read_word(input)?);
    let mut film = Film::new(Size::new(from.len() + 2, to.len() + 2))?;
    film.paint_all(|pos| match (pos.row as usize, pos.col as usize) {
        (row @ 2.., 0) => Ink::Marked.tile(char::from(from[row - 2])),
        (0, col @ 2..) => Ink::Marked.tile(char::from(to[col - 2])),
        _ => Ink::Plain.tile(""),
    });
    let key = "down: delete\nright: insert\ndiagonal: keep or replace";
    let edits = plain::table(&from, &to);
    for (pos, count) in edits.iter() {
        film.paint(pos + MARGIN, Ink::Done.tile(count));
        film.frame(key.lines())?;
    }
    let mut on_path = Some(edits.size().last());
    while let Some(pos) = on_path {
        film.paint(pos + MARGIN, Ink::Active.tile(format!("[{}]", edits[pos])));
        film.frame(format!("{key}\n\n[ ] a cheapest path").lines())?;
        // If no edit leads here, then two equal letters do.
        let before = [Pos::new(1, 1), Pos::new(1, 0), Pos::new(0, 1)].map(|step| pos - step);
        let inside = || before.into_iter().filter(|&cell| edits.size().contains(cell));
        on_path = inside().find(|&cell| edits[cell] < edits[pos]).or(inside().next());
    }
    Ok(film)
}
