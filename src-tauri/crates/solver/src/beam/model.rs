//! The fitted weights, and which entries of the tables share each.

use std::sync::{LazyLock, OnceLock};

use super::features::Table;
use crate::task::Grid;

/// A set of little-endian weights for each of [`LONGEST_SIDES`]. `examples/fit.rs` writes it.
pub const WEIGHTS: &[u8] = include_bytes!("weights.bin");

/// A board takes the first set whose side is at least its own longest.
pub const LONGEST_SIDES: [usize; 4] = [5, 6, 8, 10];

/// A weight of this much makes a board `e` times less likely to lie on the best path.
pub const UNIT: i32 = 256;

/// A power of two, so that a mask can stand in for a bounds check.
const ROOM: usize = Table::ENTRIES.next_power_of_two();

pub static SHARING: LazyLock<Sharing> = LazyLock::new(Sharing::new);

/// Mirror images share a weight.
pub struct Sharing {
    /// By entry, the number of its weight in a set.
    pub numbers: Vec<u16>,
    pub count: usize,
}

impl Sharing {
    fn new() -> Self {
        let (mut numbers, mut count) = (vec![u16::MAX; Table::ENTRIES], 0);
        for table in Table::ALL {
            let mut entry = table.entry([0; 4]);
            table.entries().for_each(|digits| {
                if numbers[entry] == u16::MAX {
                    table.images(digits).into_iter().for_each(|image| numbers[table.entry(image)] = count);
                    count += 1;
                }
                entry += 1;
            });
        }
        Self { numbers, count: count.into() }
    }
}

pub fn set_for(grid: Grid) -> usize {
    LONGEST_SIDES.partition_point(|&side| side < grid.columns.max(grid.rows))
}

/// One set of weights, by entry.
pub struct Model(Box<[i16; ROOM]>);

impl Model {
    pub fn fitted(grid: Grid) -> &'static Self {
        static MODELS: [OnceLock<Model>; LONGEST_SIDES.len()] = [const { OnceLock::new() }; _];
        let set = set_for(grid);
        MODELS[set].get_or_init(|| {
            let weights = &WEIGHTS.as_chunks().0[set * SHARING.count..];
            Self::new(|number| i16::from_le_bytes(weights[number]))
        })
    }

    /// Takes each weight by its number.
    pub fn new(weight: impl Fn(usize) -> i16) -> Self {
        let mut entries = vec![0; ROOM];
        entries.iter_mut().zip(&SHARING.numbers).for_each(|(entry, &number)| *entry = weight(number.into()));
        Self(entries.try_into().expect("the lengths are the same"))
    }

    #[inline(always)]
    pub fn weight(&self, entry: usize) -> i16 {
        self.0[entry % ROOM]
    }
}
