//! A real server on loopback, used as the page and scripts use it.

mod clubs;
mod guards;
mod http;
mod pdn;
mod socket;
mod support;
