//! Both databases as a host meets them: addresses, mishaps, backup and restore.
#![cfg(target_os = "linux")]

mod addresses;
mod backups;
mod clubs;
mod connections;
mod erasing;
mod files;
mod host;
mod tls;
mod upgrading;
