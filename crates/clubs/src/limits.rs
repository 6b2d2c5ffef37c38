//! What one club may hold.

/// Characters in the name of a club, a member, a group or a tournament.
pub const NAME_LENGTH: usize = 80;
/// Organisers included.
pub const MEMBERS: usize = 2000;
pub const HIGHEST_RATING: u32 = 4000;
