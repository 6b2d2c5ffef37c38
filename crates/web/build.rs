//! Builds the page in `OUT_DIR`, so that the source tree is never written to. A crate from
//! `scripts/package` carries the page ready built, and needs neither Node nor WebAssembly's target.

#[path = "build/module.rs"]
mod module;
#[path = "build/run.rs"]
mod run;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

const FOLDERS: [&str; 2] = ["src", "public"];
const FILES: [&str; 8] = [
    ".npmrc",
    "browsers.js",
    "build.js",
    "index.html",
    "package.json",
    LOCK,
    "tsconfig.json",
    "vite.config.ts",
];
const LOCK: &str = "package-lock.json";
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };
const NEEDS_NODE: &str = "Building Damier's page needs Node.js (20.19, 22.13 or 24 and later), \
    with npm, on the PATH. Install it from https://nodejs.org and run this command again.";

fn main() {
    if let Err(error) = build() {
        // Cargo prints these lines and fails the build.
        for line in error.to_string().lines() {
            println!("cargo::error={line}");
        }
    }
}

fn build() -> io::Result<()> {
    let source = Path::new("page");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let work = out.join("page");
    // Only a packaged crate has this file. In a checkout, a built page may be an old one.
    let is_packaged = Path::new("Cargo.toml.orig").exists();
    if is_packaged && source.join("dist").exists() {
        return dircpy::CopyBuilder::new(source.join("dist"), work.join("dist"))
            .overwrite(true)
            .run();
    }
    for name in FOLDERS.into_iter().chain(FILES) {
        println!("cargo::rerun-if-changed=page/{name}");
    }
    for name in FOLDERS.into_iter().chain(["module"]) {
        if work.join(name).exists() {
            fs::remove_dir_all(work.join(name))?;
        }
    }
    fs::create_dir_all(work.join("module"))?;
    for name in FOLDERS {
        dircpy::copy_dir(source.join(name), work.join(name))?;
    }
    for name in FILES {
        fs::copy(source.join(name), work.join(name))?;
    }
    // The module's crate is not published, so only a checkout can build it.
    if !is_packaged && let Some([api, library]) = module::build(&out)? {
        fs::copy(api, work.join("module/damier.wasm"))?;
        fs::copy(library, work.join("module/library.wasm"))?;
        module::copy_data(&work.join("module/data"))?;
    }

    node(&work, "node", &["--version"])?;
    // Installing takes longer than building, so it is repeated only for another lock file.
    let installed = work.join("node_modules").join(LOCK);
    if fs::read(&installed).ok() != Some(fs::read(work.join(LOCK))?) {
        node(&work, NPM, &["ci", "--include=dev", "--no-audit", "--no-fund"])?;
        fs::copy(work.join(LOCK), installed)?;
    }
    node(&work, NPM, &["run", "build"])
}

fn node(folder: &Path, program: &str, arguments: &[&str]) -> io::Result<()> {
    let done = run::run(Command::new(program).args(arguments).current_dir(folder));
    done.map(drop).map_err(|error| io::Error::other(format!("{error}\n{NEEDS_NODE}")))
}
