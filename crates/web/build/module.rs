//! Builds `damier-browser` and `damier-library-browser` as WebAssembly, where a compiler has the target.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use crate::run::run;

const TARGET: &str = "wasm32-unknown-unknown";
/// Names a `rustc` that has the target, where the usual one cannot get it.
const OTHER_COMPILER: &str = "DAMIER_WASM_RUSTC";
/// What the outer Cargo set for the native build, and for Clippy.
const NATIVE_ONLY: [&str; 4] =
    ["CARGO_BUILD_TARGET", "CARGO_BUILD_BUILD_DIR", "RUSTC_WORKSPACE_WRAPPER", "RUSTFLAGS"];

/// The API's module, and the library's.
pub fn build(out: &Path) -> io::Result<Option<[PathBuf; 2]>> {
    println!("cargo::rerun-if-env-changed={OTHER_COMPILER}");
    let rustc =
        env::var_os(OTHER_COMPILER).or_else(|| env::var_os("RUSTC")).expect("cargo sets it");
    let libraries = run(Command::new(&rustc).args(["--print=target-libdir", "--target", TARGET]))?;
    let libraries = Path::new(libraries.trim());
    if !libraries.exists() {
        // Adding a target changes this folder.
        let all_targets = libraries.ancestors().nth(2).expect("it is rustlib/TARGET/lib");
        println!("cargo::rerun-if-changed={}", all_targets.display());
        println!(
            "cargo::warning=Rust's {TARGET} target is missing, so the page will need its server \
             for every move. scripts/build gets the target."
        );
        return Ok(None);
    }

    // One folder for all of this profile's builds, Clippy's too. The outer Cargo locks its own.
    let folder = out.ancestors().nth(2).expect("it is build/CRATE/out").join("browser");
    let is_release = env::var("PROFILE").is_ok_and(|profile| profile == "release");
    let profile = if is_release { "browser" } else { "browser-dev" };
    let mut cargo = Command::new(env::var_os("CARGO").expect("cargo sets it"));
    cargo.args(["build", "--locked", "--target", TARGET]);
    cargo.args(["--package", "damier-browser", "--package", "damier-library-browser"]);
    cargo.args(["--profile", profile, "--target-dir"]).arg(&folder);
    cargo.env("RUSTC", rustc).env("CARGO_ENCODED_RUSTFLAGS", "-Ctarget-feature=+simd128");
    for name in NATIVE_ONLY {
        cargo.env_remove(name);
    }
    run(&mut cargo)?;

    let modules = ["damier_browser.wasm", "damier_library_browser.wasm"]
        .map(|name| folder.join(TARGET).join(profile).join(name));
    for module in &modules {
        watch_sources(&fs::read_to_string(module.with_extension("d"))?);
    }
    Ok(Some(modules))
}

/// The files that the module asks for by name: see `damier-data`.
pub fn copy_data(into: &Path) -> io::Result<()> {
    for member in fs::read_dir("..")? {
        let folder = member?.path().join("data/fetched");
        if folder.exists() {
            println!("cargo::rerun-if-changed={}", folder.display());
            dircpy::copy_dir(folder, into)?;
        }
    }
    Ok(())
}

/// Cargo lists them as a Makefile rule, with a backslash before each space in a name.
fn watch_sources(rule: &str) {
    for source in rule.trim().replace("\\ ", "\0").split(' ').skip(1) {
        println!("cargo::rerun-if-changed={}", source.replace('\0', " "));
    }
    println!("cargo::rerun-if-changed=../../Cargo.toml");
    println!("cargo::rerun-if-changed=../../Cargo.lock");
}
