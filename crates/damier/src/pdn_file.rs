//! Opens the PDN file that a command names.

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use damier_coach::word_pdn_warning;
use damier_pdn::{Entry, Reader, Warning};
use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;

#[derive(clap::Args)]
pub struct PdnFile {
    #[arg(help = say!("pdn-file"))]
    file: PathBuf,
    #[arg(long, value_name = "NAME", value_parser = encoding, help = say!("pdn-encoding"))]
    encoding: Option<&'static Encoding>,
}

fn encoding(label: &str) -> Result<&'static Encoding> {
    Encoding::for_label_no_replacement(label.as_bytes()).with_context(|| say!("pdn-bad-encoding"))
}

impl PdnFile {
    /// Hands over each game, refused ones too, and prints the warnings. A file with no game in it
    /// is an error.
    pub fn read(&self, mut each: impl FnMut(Entry) -> Result<()>) -> Result<()> {
        let name = || self.file.display().to_string();
        let unreadable = || say!("pdn-cannot-read", file = name());
        let input: Box<dyn Read> = match self.file.to_str() {
            Some("-") => Box::new(io::stdin().lock()),
            _ => Box::new(File::open(&self.file).with_context(unreadable)?),
        };
        // UTF-8 passes untouched, so that the reader can notice bytes that are none.
        let text = DecodeReaderBytesBuilder::new()
            .encoding(self.encoding.filter(|&chosen| chosen != UTF_8))
            .bom_override(true)
            .utf8_passthru(true)
            .build(input);
        let (mut has_games, mut told_of_encoding) = (false, false);
        for entry in Reader::new(text) {
            let entry = entry.with_context(unreadable)?;
            for warning in &entry.warnings {
                if *warning != Warning::NotUtf8 {
                    eprintln!("damier: {}", word_pdn_warning(entry.number, warning));
                } else if !std::mem::replace(&mut told_of_encoding, true) {
                    eprintln!("damier: {}", say!("pdn-not-utf8", game = entry.number));
                }
            }
            has_games = true;
            each(entry)?;
        }
        ensure!(
            has_games,
            say!("pdn-no-games", file = if name() == "-" { "pipe".into() } else { name() })
        );
        Ok(())
    }
}
