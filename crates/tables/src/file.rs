//! One table on disk. `docs/tables.md` gives the layout.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use damier_rules::Rules;
use memmap2::Mmap;

use crate::material::Material;
use crate::value::Value;
use crate::{Fault, TableError, pack};

pub(crate) const VERSION: u16 = 1;
const MAGIC: &[u8; 10] = b"DamierEGTB";
const HEADER_BYTES: usize = 32;

/// A mapped file whose header and checksum were found right.
#[derive(Debug)]
pub(crate) struct TableFile(Mmap);

impl TableFile {
    /// `None` if there is no such file.
    pub(crate) fn open(
        folder: &Path,
        rules: Rules,
        material: Material,
    ) -> Result<Option<Self>, TableError> {
        let path = path(folder, rules, material);
        let file = match File::open(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            opened => opened.map_err(TableError::io(&path))?,
        };
        // SAFETY: a mapped file must not change. Damier writes a table under another name and
        // renames it, so no file that has this name is ever written to.
        #[allow(unsafe_code)]
        let bytes = unsafe { Mmap::map(&file) }.map_err(TableError::io(&path))?;
        check(&bytes, rules, material).map_err(|fault| TableError { path, fault })?;
        Ok(Some(Self(bytes)))
    }

    /// The file gets its name only once it is whole and on the disk. The caller holds the lock.
    pub(crate) fn write(
        folder: &Path,
        rules: Rules,
        material: Material,
        packed: &[u8],
    ) -> Result<(), TableError> {
        let path = path(folder, rules, material);
        let partial = path.with_extension("partial");
        let label = [&(packed.len() as u64).to_le_bytes()[..], &material.0, &tag(rules)].concat();
        let mut checksum = crc32fast::Hasher::new();
        checksum.update(&label);
        checksum.update(packed);
        let checksum = checksum.finalize().to_le_bytes();
        let header = [&MAGIC[..], &VERSION.to_le_bytes(), &checksum, &label].concat();
        let write = || -> io::Result<()> {
            let mut file = File::create(&partial)?;
            file.write_all(&header)?;
            file.write_all(packed)?;
            file.sync_all()
        };
        write().map_err(TableError::io(&partial))?;
        fs::rename(&partial, &path).map_err(TableError::io(&path))
    }

    #[inline]
    pub(crate) fn value(&self, index: usize) -> Option<Value> {
        pack::read(&self.0[HEADER_BYTES..], index)
    }
}

fn path(folder: &Path, rules: Rules, material: Material) -> PathBuf {
    folder.join(rules.name()).join(material.name()).with_extension("table")
}

fn tag(rules: Rules) -> [u8; 4] {
    match rules {
        Rules::House => *b"hous",
        Rules::Fmjd => *b"fmjd",
    }
}

/// The version is read first, because all that follows it is that version's to define.
fn check(mut bytes: &[u8], rules: Rules, material: Material) -> Result<(), Fault> {
    if take(&mut bytes)? != *MAGIC {
        return Err(Fault::NotATable);
    }
    match u16::from_le_bytes(take(&mut bytes)?) {
        VERSION => {}
        0 => return Err(Fault::NotATable),
        newer => return Err(Fault::Newer(newer)),
    }
    let checksum = u32::from_le_bytes(take(&mut bytes)?);
    let summed = bytes;
    let length = u64::from_le_bytes(take(&mut bytes)?);
    let (its_material, its_rules) = (Material(take(&mut bytes)?), take(&mut bytes)?);
    if length != bytes.len() as u64 {
        Err(Fault::WrongLength)
    } else if checksum != crc32fast::hash(summed) {
        Err(Fault::WrongChecksum)
    } else if its_rules != tag(rules) {
        Err(Fault::OtherRules)
    } else if its_material != material {
        Err(Fault::OtherMaterial)
    } else {
        Ok(())
    }
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Result<[u8; N], Fault> {
    let (field, rest) = bytes.split_first_chunk().ok_or(Fault::WrongLength)?;
    *bytes = rest;
    Ok(*field)
}
