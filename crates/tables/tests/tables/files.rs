//! The stored format, and what is refused.

use std::fs;

use damier_rules::Rules;
use damier_tables::{Fault, Tables, build};

use crate::{built, house_file};

/// Written by the first release. A change that fails here needs a new version.
const VERSION_1: &[u8] = include_bytes!("data/version-1/house/k-m.table");

#[test]
fn version_1_is_written_to_the_byte() {
    let (folder, _) = built(Rules::House, 2);
    assert!(fs::read(house_file(&folder, "k-m.table")).unwrap() == VERSION_1);
}

fn changed(at: usize, byte: u8) -> Vec<u8> {
    let mut bytes = VERSION_1.to_vec();
    bytes[at] = byte;
    bytes
}

#[test]
fn any_changed_byte_and_any_other_length_is_refused_by_name() {
    let (folder, _) = built(Rules::House, 2);
    let path = house_file(&folder, "k-m.table");
    let flipped = (0..VERSION_1.len()).map(|at| changed(at, VERSION_1[at] ^ 1 << (at % 8)));
    let cut = (0..VERSION_1.len()).map(|length| VERSION_1[..length].to_vec());
    for bytes in flipped.chain(cut).chain([[VERSION_1, &[0]].concat()]) {
        fs::write(&path, bytes).unwrap();
        let error = Tables::open(folder.path(), Rules::House).unwrap_err();
        assert!(error.to_string().contains(path.to_str().unwrap()), "{error}");
    }
}

#[test]
fn each_fault_is_named_and_a_build_repairs_it() {
    let (folder, _) = built(Rules::House, 2);
    build(folder.path(), Rules::Fmjd, 2, &|_| {}).unwrap();
    let path = house_file(&folder, "k-m.table");
    for (bytes, cause) in [
        (vec![0; VERSION_1.len()], "does not begin as"),
        (VERSION_1[..100].to_vec(), "cut short"),
        (changed(100, !VERSION_1[100]), "checksum"),
        (fs::read(folder.path().join("fmjd/k-m.table")).unwrap(), "other rule set"),
        (fs::read(house_file(&folder, "m-k.table")).unwrap(), "another ending"),
    ] {
        fs::write(&path, bytes).unwrap();
        let error = Tables::open(folder.path(), Rules::House).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
        assert_eq!(build(folder.path(), Rules::House, 2, &|_| {}).unwrap().pieces(), 2);
        assert!(fs::read(&path).unwrap() == VERSION_1);
    }
}

#[test]
fn a_newer_file_is_refused_and_kept() {
    let (folder, _) = built(Rules::House, 2);
    let path = house_file(&folder, "k-m.table");
    fs::write(&path, changed(10, 2)).unwrap();
    let error = build(folder.path(), Rules::House, 2, &|_| {}).unwrap_err();
    assert!(matches!(error.fault, Fault::Newer(2)) && error.path == path);
    assert!(error.to_string().contains("table format 2"));
    assert!(fs::read(&path).unwrap() == changed(10, 2));
}
