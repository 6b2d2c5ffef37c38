use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use sha2::{Digest, Sha256};

use crate::Refusal;

/// No `i`, `l`, `o` or `u`, so that an id can be read aloud.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const ID_LENGTH: usize = 12;

/// The 60 random bits in a room's link.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RoomId([u8; ID_LENGTH]);

impl RoomId {
    pub fn random() -> Self {
        Self::spell(&rand::random::<[u8; ID_LENGTH]>())
    }

    /// Where this room's rematch is played. Every server works out the same id, so that two
    /// which accept a rematch at once open one room.
    pub fn next(self) -> Self {
        Self::spell(&Sha256::digest(self.0))
    }

    /// How many ids there are.
    pub(crate) const COUNT: u64 = (ALPHABET.len() as u64).pow(ID_LENGTH as u32);

    /// The id's place among all ids, in their order.
    pub(crate) fn number(self) -> u64 {
        let digit = |letter| ALPHABET.partition_point(|&earlier| earlier < letter) as u64;
        self.0.into_iter().fold(0, |number, letter| number * ALPHABET.len() as u64 + digit(letter))
    }

    pub(crate) fn numbered(number: u64) -> Self {
        let bits = ALPHABET.len().ilog2() as usize;
        let digit = |at| (number >> (bits * (ID_LENGTH - 1 - at))) as u8;
        Self::spell(&std::array::from_fn::<_, ID_LENGTH, _>(digit))
    }

    fn spell(bytes: &[u8]) -> Self {
        Self(std::array::from_fn(|at| ALPHABET[usize::from(bytes[at]) % ALPHABET.len()]))
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).expect("the alphabet is ASCII")
    }
}

impl FromStr for RoomId {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let letters = <[u8; ID_LENGTH]>::try_from(text.as_bytes()).ok();
        let known = |letters: &[u8; ID_LENGTH]| letters.iter().all(|one| ALPHABET.contains(one));
        letters.filter(known).map(Self).ok_or(Refusal::NoSuchRoom)
    }
}

impl fmt::Display for RoomId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl fmt::Debug for RoomId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl Serialize for RoomId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de> Deserialize<'de> for RoomId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

/// The secret that holds a seat. It has no `Debug` or `Display`, to keep it out of logs.
#[derive(Clone)]
pub struct Token(String);

impl Token {
    pub fn random() -> Self {
        Self(hex::encode(rand::random::<[u8; 16]>()))
    }

    /// A token that the client drew itself, so that it can repeat a join whose answer was lost.
    pub fn chosen(text: String) -> Result<Self, Refusal> {
        let fits = text.len() == 32 && text.bytes().all(|digit| digit.is_ascii_hexdigit());
        if fits { Ok(Self(text)) } else { Err(Refusal::WeakToken) }
    }

    pub fn hash(&self) -> TokenHash {
        TokenHash::of(&self.0)
    }

    pub fn reveal(self) -> String {
        self.0
    }
}

/// All that is stored of a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TokenHash(#[serde(with = "hex")] [u8; 32]);

impl TokenHash {
    pub fn to_hex(self) -> String {
        hex::encode(self.0)
    }

    pub fn of(token: &str) -> Self {
        Self(Sha256::digest(token).into())
    }

    /// Stands in for a token in a club's room. No token has this hash, since no text has that byte.
    pub fn of_member(id: &str) -> Self {
        Self(Sha256::new().chain_update([0xff]).chain_update(id).finalize().into())
    }
}
