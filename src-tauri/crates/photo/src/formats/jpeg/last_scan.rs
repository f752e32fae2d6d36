//! Finishes a JPEG that lost its last few bytes, once the decoder has refused it.
//!
//! A JPEG does not say how long it is, so only its codes tell a lost corner from a lost half. A sequential
//! scan is walked code by code to its last whole unit, and the missing units are written as flat blocks, which
//! carry on the colour before them. A progressive scan cannot be walked without the earlier ones, but the last
//! one adds only a bit of precision, so the picture does without it.

use super::{markers::END_OF_IMAGE, structure::Structure};

/// One part in this many of the last scan may be missing.
const MAY_LACK: usize = 50;
const FIRST_RESTART: u8 = 0xd0;
/// As a DC symbol, no change. As an AC symbol, the end of the block.
const NOTHING: u8 = 0;
const SIXTEEN_ZEROS: u8 = 0xf0;
const LONGEST_CODE: usize = 16;

/// The file made whole, or `None` if it lacks too much or has another fault.
/// The decoder failed after `rows_decoded` rows, counting those of every scan.
pub fn finished(file: &[u8], structure: &Structure, rows_decoded: usize) -> Option<Vec<u8>> {
    let scan = &structure.last_scan;
    let mut whole = if !structure.progressive {
        with_flat_units(file, structure)?
    } else if scan.is_last_refinement
        && structure.has_every_scan()
        && rows_decoded + scan.rows / MAY_LACK >= structure.scanned_rows
    {
        file[..scan.start].to_vec()
    } else {
        return None;
    };
    whole.extend([0xff, END_OF_IMAGE]);
    Some(whole)
}

fn with_flat_units(file: &[u8], structure: &Structure) -> Option<Vec<u8>> {
    let scan = &structure.last_scan;
    let table = |name: u8| structure.huffman_tables.get(&name).map(|table| Table(table));
    let tables_of = |&numbers: &u8| Some((table(numbers >> 4)?, table(0x10 | numbers & 15)?));
    let blocks: Vec<_> = scan.block_tables.iter().map(tables_of).collect::<Option<_>>()?;
    let units = scan.columns * scan.rows;
    let interval = if structure.restart_interval == 0 { units } else { structure.restart_interval };

    // Only the stretch after the last restart needs walking. Any more restarts are in a trailer.
    let data = file.get(scan.data.clone())?;
    let is_restart = |at: &usize| matches!(data.get(at + 1), Some(FIRST_RESTART..=0xd7));
    let restarts = memchr::memchr_iter(0xff, data).filter(is_restart).take((units - 1) / interval);
    let (mut done, start) =
        (1..).zip(restarts).last().map_or((0, 0), |(count, at)| (count * interval, at + 2));
    let stretch_end = (done + interval).min(units);
    let mut bits = Bits::unstuffed(&data[start..]);
    let mut position = 0;
    while done < stretch_end {
        let mut reader = Reader { bits: &bits, position };
        if blocks.iter().try_for_each(|(dc, ac)| reader.skip_block(dc, ac)).is_none() {
            if reader.position + LONGEST_CODE < bits.length {
                return None;
            }
            break;
        }
        position = reader.position;
        done += 1;
    }
    if units - done > units / MAY_LACK {
        return None;
    }

    bits.truncate(position);
    let mut whole = file[..scan.data.start + start].to_vec();
    for unit in done..units {
        if unit >= stretch_end && unit % interval == 0 {
            std::mem::take(&mut bits).write_stuffed(&mut whole);
            whole.extend([0xff, FIRST_RESTART + ((unit / interval - 1) % 8) as u8]);
        }
        for (dc, ac) in &blocks {
            dc.write(NOTHING, &mut bits)?;
            ac.write(NOTHING, &mut bits)?;
        }
    }
    bits.write_stuffed(&mut whole);
    Some(whole)
}

/// How many codes have 1 to 16 bits, then their symbols. Codes count upwards, and double when they lengthen.
struct Table<'a>(&'a [u8]);

impl Table<'_> {
    /// For each length from 1 bit up: its first code, and its symbols.
    fn lengths(&self) -> impl Iterator<Item = (usize, &[u8])> {
        let (counts, mut symbols) = self.0.split_at(LONGEST_CODE);
        let mut next_code = 0;
        counts.iter().map(move |&count| {
            let (these, longer) = symbols.split_at(count.into());
            let first_code = next_code;
            symbols = longer;
            next_code = (first_code + these.len()) * 2;
            (first_code, these)
        })
    }

    fn write(&self, symbol: u8, bits: &mut Bits) -> Option<()> {
        let (length, code) = (1..).zip(self.lengths()).find_map(|(length, (first_code, symbols))| {
            Some((length, first_code + symbols.iter().position(|&found| found == symbol)?))
        })?;
        (0..length).rev().for_each(|place: usize| bits.push(code >> place & 1 == 1));
        Some(())
    }
}

#[derive(Default)]
struct Bits {
    bytes: Vec<u8>,
    length: usize,
}

impl Bits {
    /// The coded bits up to the first marker. In a file, a zero follows each byte of 0xff that is data.
    fn unstuffed(mut data: &[u8]) -> Self {
        let mut bytes = Vec::with_capacity(data.len());
        while let [byte @ 0xff, 0, rest @ ..] | [byte @ ..=0xfe, rest @ ..] = data {
            bytes.push(*byte);
            data = rest;
        }
        Self { length: bytes.len() * 8, bytes }
    }

    fn truncate(&mut self, length: usize) {
        self.length = length;
        self.bytes.truncate(length.div_ceil(8));
    }

    fn push(&mut self, bit: bool) {
        self.bytes.resize(self.length / 8 + 1, 0);
        let (byte, mask) = (&mut self.bytes[self.length / 8], 0x80 >> (self.length % 8));
        *byte = if bit { *byte | mask } else { *byte & !mask };
        self.length += 1;
    }

    fn write_stuffed(mut self, file: &mut Vec<u8>) {
        while !self.length.is_multiple_of(8) {
            self.push(true);
        }
        for byte in self.bytes {
            file.push(byte);
            if byte == 0xff {
                file.push(0);
            }
        }
    }
}

struct Reader<'a> {
    bits: &'a Bits,
    position: usize,
}

impl Reader<'_> {
    fn skip_block(&mut self, dc: &Table, ac: &Table) -> Option<()> {
        self.skip_value(dc)?;
        let mut coefficients = 1;
        while coefficients < 64 {
            match self.skip_value(ac)? {
                NOTHING => return Some(()),
                SIXTEEN_ZEROS => coefficients += 16,
                symbol => coefficients += 1 + (symbol >> 4),
            }
        }
        if coefficients == 64 { Some(()) } else { None }
    }

    /// Returns the symbol: the zeros before the value in its high half, and the value's bits in its low half.
    fn skip_value(&mut self, table: &Table) -> Option<u8> {
        let mut code = 0;
        for (first_code, symbols) in table.lengths() {
            let byte = self.bits.bytes.get(self.position / 8)?;
            code = code * 2 + usize::from(byte >> (7 - self.position % 8) & 1);
            self.position += 1;
            if let Some(&symbol) = symbols.get(code - first_code) {
                self.position += usize::from(symbol & 15);
                return if self.position <= self.bits.length { Some(symbol) } else { None };
            }
        }
        None
    }
}
