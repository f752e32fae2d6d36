use std::io::{self, BufRead, Cursor, Read, Seek, SeekFrom};

use crate::Job;

/// For a decoder with no callback: its reading serves to cancel it and to tell its progress.
pub struct Watched<'a> {
    file: Cursor<&'a [u8]>,
    job: &'a Job,
}

impl<'a> Watched<'a> {
    pub fn new(file: &'a [u8], job: &'a Job) -> Self {
        Self { file: Cursor::new(file), job }
    }

    fn report(&self) -> io::Result<()> {
        self.job.advance(self.file.position() as usize, self.file.get_ref().len()).map_err(io::Error::other)
    }
}

impl Read for Watched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.report()?;
        self.file.read(buffer)
    }
}

impl BufRead for Watched<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.report()?;
        self.file.fill_buf()
    }

    fn consume(&mut self, amount: usize) {
        self.file.consume(amount);
    }
}

impl Seek for Watched<'_> {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.file.seek(position)
    }
}
