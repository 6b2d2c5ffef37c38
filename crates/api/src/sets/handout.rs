//! What makes a set a club's homework, and leads its result back there. None of it is a token.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::check_limit;
use super::link::one_line;
use crate::Error;
use crate::links::{BitReader, BitWriter, LinkFault};

const MAX_PART_BYTES: usize = 255;

#[derive(Serialize, Deserialize, TS, ToSchema)]
pub struct Handout {
    pub club: String,
    pub homework: String,
    /// With the name, empty in the link for a whole group.
    pub member: String,
    pub name: String,
    /// Such as `2027-01-31`.
    pub due: String,
    /// The address of the club's server.
    pub server: String,
}

impl Handout {
    pub(super) fn write(&self, bits: &mut BitWriter) -> Result<(), Error> {
        for part in [&self.club, &self.homework, &self.member, &self.name, &self.due, &self.server]
        {
            check_limit(part.len(), MAX_PART_BYTES, "set-handout")?;
            bits.text(part);
        }
        Ok(())
    }

    pub(super) fn read(bits: &mut BitReader) -> Result<Self, LinkFault> {
        let mut part = || bits.text().map(|text| one_line(&text));
        Ok(Self {
            club: part()?,
            homework: part()?,
            member: part()?,
            name: part()?,
            due: part()?,
            server: part()?,
        })
    }
}
