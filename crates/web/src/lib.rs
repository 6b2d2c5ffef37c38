//! The page, built from `page/` and embedded. Internal to the `damier` binary.

use rust_embed::Embed;
pub use rust_embed::EmbeddedFile;

pub const SINGLE_FILE: &str = "damier.html";

/// What a server hands out, by its path from the root.
#[derive(Embed)]
#[folder = "$OUT_DIR/page/dist"]
#[exclude = "site/*"]
pub struct Page;

/// What a static site has instead of, or besides, those files.
#[derive(Embed)]
#[folder = "$OUT_DIR/page/dist/site"]
struct SiteOnly;

/// Without its WebAssembly module the page needs a server for every move.
pub fn has_module() -> bool {
    Page::iter().any(|name| name.ends_with(".wasm"))
}

/// The whole page in one file, which works with no server.
pub fn single_file() -> Option<EmbeddedFile> {
    SiteOnly::get(SINGLE_FILE).filter(|_| has_module())
}

/// The files of a static site, by name. A file comes after those that it refers to.
pub fn site() -> impl Iterator<Item = (String, EmbeddedFile)> {
    let shared = Page::iter().filter(|name| SiteOnly::get(name).is_none());
    let shared = shared.filter_map(|name| Some((name.to_string(), Page::get(&name)?)));
    shared
        .chain(SiteOnly::iter().filter_map(|name| Some((name.to_string(), SiteOnly::get(&name)?))))
}
