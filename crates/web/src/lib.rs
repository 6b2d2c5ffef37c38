//! The page, built from `page/` and embedded. Internal to the `damier` binary.

/// The built files, by their path from the site's root.
#[derive(rust_embed::Embed)]
#[folder = "$OUT_DIR/page/dist"]
pub struct Page;
