//! Positions and directions.

use std::ops::Add;

/// A cell's 0-based row and column. Both are signed, so a step off the grid is still a position.
///
/// ```
/// use grid_io::{Dir, Pos};
///
/// assert_eq!(Pos::new(0, 4) + Dir::North, Pos::new(-1, 4));
/// assert_eq!(Pos::new(0, 4) + Pos::new(2, -1), Pos::new(2, 3));
/// assert!(Pos::new(0, 4).neighbours().contains(&Pos::new(1, 4)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    /// Grows southwards.
    pub row: i32,
    /// Grows eastwards.
    pub col: i32,
}

impl Pos {
    /// The position in this row and column.
    #[inline]
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    /// The four positions that share a side with this one, in the order of [`Dir::ALL`].
    #[inline]
    pub fn neighbours(self) -> [Pos; 4] {
        Dir::ALL.map(|dir| self + dir)
    }
}

impl Add for Pos {
    type Output = Pos;

    #[inline]
    fn add(self, offset: Pos) -> Pos {
        Pos::new(self.row + offset.row, self.col + offset.col)
    }
}

impl Add<Dir> for Pos {
    type Output = Pos;

    #[inline]
    fn add(self, dir: Dir) -> Pos {
        const STEPS: &[Pos; 4] =
            &[Pos::new(-1, 0), Pos::new(0, 1), Pos::new(1, 0), Pos::new(0, -1)];
        self + STEPS[dir as usize]
    }
}

/// A side of a cell. North is the top of the grid.
///
/// ```
/// use grid_io::Dir;
///
/// assert_eq!(Dir::North.left(), Dir::West);
/// assert_eq!(Dir::North.right(), Dir::East);
/// assert_eq!(Dir::North.back().letter(), 'D');
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Dir {
    North,
    East,
    South,
    West,
}

impl Dir {
    /// Clockwise from north.
    pub const ALL: [Dir; 4] = [Dir::North, Dir::East, Dir::South, Dir::West];

    /// A quarter turn anticlockwise.
    #[inline]
    pub fn left(self) -> Dir {
        Dir::ALL[(self as usize + 3) % 4]
    }

    /// A quarter turn clockwise.
    #[inline]
    pub fn right(self) -> Dir {
        Dir::ALL[(self as usize + 1) % 4]
    }

    /// A half turn.
    #[inline]
    pub fn back(self) -> Dir {
        Dir::ALL[(self as usize + 2) % 4]
    }

    /// `U`, `R`, `D` or `L`, as judges spell a path.
    #[inline]
    pub fn letter(self) -> char {
        ['U', 'R', 'D', 'L'][self as usize]
    }
}
