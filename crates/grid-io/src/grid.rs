//! A rectangle of cells in one allocation.

use crate::Pos;
use std::ops::{Index, IndexMut};

/// How many rows and columns a grid has. Each must fit an `i32`, as a [`Pos`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Size {
    pub rows: usize,
    pub cols: usize,
}

impl Size {
    /// The size with this many rows and columns.
    pub const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    /// Whether `pos` is inside.
    #[inline]
    pub fn contains(self, pos: Pos) -> bool {
        // A negative coordinate wraps to a huge one.
        (pos.row as usize) < self.rows && (pos.col as usize) < self.cols
    }

    /// Every position inside, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Pos> {
        let (rows, cols) = (self.rows as i32, self.cols as i32);
        (0..rows).flat_map(move |row| (0..cols).map(move |col| Pos::new(row, col)))
    }
}

/// Cells indexed by [`Pos`]. A column never overflows into the next row.
///
/// ```
/// use grid_io::{Grid, Pos, Size};
///
/// let mut heights = Grid::new(Size::new(2, 3), 0);
/// heights[Pos::new(1, 0)] = 7;
/// assert_eq!(heights.get(Pos::new(1, 0)), Some(&7));
/// assert_eq!(heights.get(Pos::new(0, 3)), None);
/// assert_eq!(heights.map(|&height| height > 0).cells()[3], true);
/// ```
///
/// # Panics
///
/// Indexing panics outside the grid, where [`get`](Self::get) gives `None`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `cell` everywhere.
    pub fn new(size: Size, cell: T) -> Self
    where
        T: Clone,
    {
        Self::from_cells(size, vec![cell; size.rows * size.cols])
    }

    /// A grid of these cells, in reading order. Panics unless they fill it exactly.
    pub fn from_cells(size: Size, cells: Vec<T>) -> Self {
        assert_eq!(cells.len(), size.rows * size.cols, "the cells must fill the grid");
        Self { size, cells }
    }

    /// The number of rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// The cell at `pos`, if that is inside.
    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.offset(pos).map(|offset| &self.cells[offset])
    }

    /// The cell at `pos`, if that is inside.
    pub fn get_mut(&mut self, pos: Pos) -> Option<&mut T> {
        self.offset(pos).map(|offset| &mut self.cells[offset])
    }

    /// A grid of the same size, with `convert` applied to each cell.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, cells: self.cells.iter().map(convert).collect() }
    }

    fn offset(&self, pos: Pos) -> Option<usize> {
        self.size.contains(pos).then(|| pos.row as usize * self.size.cols + pos.col as usize)
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, pos: Pos) -> &T {
        self.get(pos).expect("position outside the grid")
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[track_caller]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        self.get_mut(pos).expect("position outside the grid")
    }
}
