//! A zip in memory, whose bytes depend on nothing but its files.

use crate::process::parallel;
use anyhow::Result;
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, DataDescriptorOutput, ZipArchiveWriter};
use std::io::Write;

/// The date of every file: 1 January 2000.
const DATE: i64 = 946_684_800;

/// A higher level of compression takes several times as long on a large grid.
const LEVEL: u8 = 3;

/// A path in the zip, and what it holds.
pub type Member = (String, Vec<u8>);

pub struct Zip(ZipArchiveWriter<Vec<u8>>);

impl Zip {
    pub fn new() -> Zip {
        Zip(ZipArchiveWriter::new(Vec::new()))
    }

    /// Returns how many bytes the zip has grown by.
    pub fn add(&mut self, files: &[Member]) -> Result<u64> {
        let start = self.0.stream_offset();
        let deflated = parallel::map(files, |(_, bytes)| {
            (miniz_oxide::deflate::compress_to_vec(bytes, LEVEL), rawzip::crc32(bytes))
        });
        for ((path, bytes), (deflated, checksum)) in files.iter().zip(deflated) {
            let file =
                self.0.new_file(path.as_str()).compression_method(CompressionMethod::DEFLATE);
            let file = file
                .last_modified(UtcDateTime::from_unix(DATE))
                .unix_permissions(if bytes.starts_with(b"#!") { 0o100755 } else { 0o100644 });
            let (mut entry, _) = file.start()?;
            entry.write_all(&deflated)?;
            entry.finish(DataDescriptorOutput::new(checksum, bytes.len() as u64))?;
        }
        Ok(self.0.stream_offset() - start)
    }

    pub fn finish(self) -> Result<Vec<u8>> {
        Ok(self.0.finish()?)
    }
}
