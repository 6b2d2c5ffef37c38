//! Why nothing changed.

use std::fmt::Display;

use damier_tournaments::TournamentReason;
use serde::Serialize;
use strum::IntoStaticStr;
use ts_rs::TS;
use utoipa::ToSchema;

#[derive(Clone, Debug)]
pub enum Refusal {
    Club { reason: ClubReason, message: String },
    Tournament { reason: TournamentReason, message: String },
    Room(damier_rooms::Refusal),
    Request(damier_api::Error),
}

/// A refusal's name for programs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum ClubReason {
    NotOfThisClub,
    OrganisersOnly,
    OnlyWatching,
    DamagedClub,

    // Members.
    BadName,
    BadRating,
    BadRole,
    BadRoster,
    ClubFull,
    LastOrganiser,
    NeedsEncoding,
    NoSuchMember,
    ServerFull,
    TokenTaken,
    WrongClubName,
    // The lobby.
    SamePlayer,
    AlreadyPlaying,
    TooManyGames,
    NoSuchChallenge,
    // Homework.
    NoSuchHomework,
    TooMuchHomework,
    BadDate,
    BadAddress,
    NoPupils,
    NothingNew,
    NoResult,
    NotHomework,
    AnotherClubsResult,
    AnotherPupilsResult,
    UnknownPupil,
    NotGiven,
    HomeworkChanged,
    // Tournaments.
    BadConditions,
    BadTournamentId,
    NoSuchTournament,
    NotAMember,
    PairingChanged,
    RoundNotStarted,
    TooManyChanges,
    FileTooLarge,
    TooManyTournaments,
}

impl ClubReason {
    /// As HTTP numbers it.
    pub fn status(self) -> u16 {
        match self {
            Self::NotOfThisClub => 401,
            Self::OrganisersOnly | Self::OnlyWatching => 403,
            Self::DamagedClub => 500,

            // Members.
            Self::NoSuchMember => 404,
            Self::ClubFull | Self::LastOrganiser | Self::ServerFull | Self::TokenTaken => 409,
            Self::BadName | Self::BadRating | Self::BadRole | Self::BadRoster => 422,
            Self::NeedsEncoding | Self::WrongClubName => 422,
            // The lobby.
            Self::NoSuchChallenge => 404,
            Self::AlreadyPlaying | Self::TooManyGames => 409,
            Self::SamePlayer => 422,
            // Homework.
            Self::AnotherPupilsResult => 403,
            Self::NoSuchHomework => 404,
            Self::TooMuchHomework | Self::NothingNew | Self::HomeworkChanged => 409,
            Self::BadDate | Self::BadAddress | Self::NoPupils | Self::NoResult => 422,
            Self::NotHomework | Self::AnotherClubsResult => 422,
            Self::UnknownPupil | Self::NotGiven => 422,
            // Tournaments.
            Self::NoSuchTournament => 404,
            Self::PairingChanged
            | Self::RoundNotStarted
            | Self::TooManyChanges
            | Self::TooManyTournaments => 409,
            Self::BadConditions | Self::FileTooLarge | Self::BadTournamentId | Self::NotAMember => {
                422
            }
        }
    }

    pub(crate) fn saying(self, message: String) -> Refusal {
        Refusal::Club { reason: self, message }
    }
}

impl Refusal {
    /// For a stored value that cannot be read.
    pub(crate) fn damaged(error: impl Display) -> Self {
        tracing::error!(%error, "a club's data is damaged: restore a backup");
        ClubReason::DamagedClub.into()
    }
}

impl Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Club { message, .. } | Self::Tournament { message, .. } => f.write_str(message),
            Self::Room(refusal) => refusal.fmt(f),
            Self::Request(error) => f.write_str(&error.message),
        }
    }
}

impl std::error::Error for Refusal {}

/// Worded by the catalogue's message of the same name.
impl From<ClubReason> for Refusal {
    fn from(reason: ClubReason) -> Self {
        reason.saying(say!(<&str>::from(reason)))
    }
}

impl From<sqlx::Error> for Refusal {
    fn from(error: sqlx::Error) -> Self {
        Self::Room(damier_rooms::unavailable(error))
    }
}

impl From<damier_rooms::Refusal> for Refusal {
    fn from(refusal: damier_rooms::Refusal) -> Self {
        Self::Room(refusal)
    }
}

impl From<damier_api::Error> for Refusal {
    fn from(error: damier_api::Error) -> Self {
        Self::Request(error)
    }
}

impl From<damier_coach::Misread> for Refusal {
    fn from(misread: damier_coach::Misread) -> Self {
        Self::Request(misread.into())
    }
}
