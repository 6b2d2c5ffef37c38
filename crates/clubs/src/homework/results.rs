//! Handing in: a result's link is matched to its homework and its pupil, and its answers are added.

use damier_api::sets::{self, ItemAnswer, OpenedLink};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::links::HomeworkScore;
use super::pupils::Pupil;
use super::{json, key_of, keys_in};
use crate::club::Done;
use crate::members::names::sortable;
use crate::{Caller, ClubReason, Result, Role};

#[derive(Deserialize, TS, ToSchema)]
#[ts(optional_fields = nullable)]
pub(crate) struct HandIn {
    /// A result's code, or a text with its link.
    code: String,
    /// Whose it is, for a result of a group's link. By default the name in it decides.
    member: Option<String>,
}

#[derive(Serialize, TS, ToSchema)]
pub(crate) struct HandedIn {
    homework: String,
    title: String,
    member: String,
    name: String,
    #[serde(flatten)]
    score: HomeworkScore,
    /// False if the club had all of these answers already.
    new: bool,
}

pub(crate) async fn hand_in(by: Caller, request: HandIn) -> Result<HandedIn> {
    let OpenedLink { set, result, handout, .. } = sets::open(&request.code)?;
    let result = result.filter(|result| !result.answers.is_empty()).ok_or(ClubReason::NoResult)?;
    let handout = handout.ok_or(ClubReason::NotHomework)?;
    if handout.club != by.club {
        return Err(ClubReason::AnotherClubsResult.into());
    }
    by.include_newcomers().await?;

    let mut change = by.change().await?;
    let homework = by.clubs.homework(&by.club, &handout.homework).await?;
    let member = Some(handout.member).filter(|member| !member.is_empty()).or(request.member);
    let pupil = match member {
        Some(member) => by.clubs.pupil(&homework.id, &member).await?,
        None => Some(named(by.clubs.pupils(&homework.id).await?, &result.name)?),
    };
    let mut pupil = pupil.ok_or(ClubReason::NotGiven)?;
    if by.role != Role::Organiser && pupil.member != by.member {
        return Err(ClubReason::AnotherPupilsResult.into());
    }

    let given = Vec::from_iter(keys_in(&homework.keys, pupil.given));
    let mut answers = Vec::from_iter(set.items.iter().map(key_of).zip(result.answers));
    answers.retain(|(key, _)| set.rules == homework.set.rules && given.contains(&key));
    if answers.is_empty() {
        return Err(ClubReason::HomeworkChanged.into());
    }
    answers.retain(|(key, answer)| pupil.answers.get(key).is_none_or(|first| adds(answer, first)));
    let new = !answers.is_empty();
    if new {
        pupil.answers.retain(|key, _| homework.keys.contains(key));
        pupil.answers.extend(answers);
        let sql = "UPDATE homework_pupils SET answers = $3, answered = $4, handed_in_at = NOW_MS
            WHERE homework = $1 AND member = $2";
        let (answers, answered) = (json(&pupil.answers), pupil.answered(&homework));
        change.write(sql, args![&homework.id, &pupil.member, &answers, answered]).await?;
        change.commit().await?;
    }
    let score = pupil.score(&homework);
    let (title, Pupil { member, name, .. }) = (homework.set.title, pupil);
    Ok(HandedIn { homework: homework.id, title, member, name, score, new })
}

#[derive(Deserialize, TS, ToSchema)]
pub(crate) struct WhoseResult {
    member: String,
}

/// For a result that went to the wrong pupil.
pub(crate) async fn remove(by: Caller, whose: WhoseResult) -> Result<Done> {
    let mut change = by.change().await?;
    let homework = by.clubs.homework(&by.club, &by.id).await?;
    let pupil = by.clubs.pupil(&homework.id, &whose.member).await?.ok_or(ClubReason::NotGiven)?;
    let sql = "UPDATE homework_pupils SET answers = '{}', answered = 0, handed_in_at = NULL
        WHERE homework = $1 AND member = $2";
    change.write(sql, args![&homework.id, &pupil.member]).await?;
    change.commit().await?;
    Ok(Done {})
}

/// The first answer that arrives counts. A later one can only add wrong tries to the same miss.
fn adds(later: &ItemAnswer, first: &ItemAnswer) -> bool {
    !first.right && later.wrong.len() > first.wrong.len() && later.wrong.starts_with(&first.wrong)
}

/// The one pupil whose name has all the words of that one.
fn named(mut pupils: Vec<Pupil>, name: &str) -> Result<Pupil> {
    let typed = words(name);
    pupils.retain(|pupil| {
        let whole = words(&pupil.name);
        !typed.is_empty() && typed.iter().all(|word| whole.contains(word))
    });
    // Where there is an Ada and an Ada Smit, "Ada" may be either.
    let [pupil] = <[Pupil; 1]>::try_from(pupils)
        .map_err(|_| ClubReason::UnknownPupil.saying(say!("unknown-pupil", name = name)))?;
    Ok(pupil)
}

/// As a child might type them: in any case, and without accents.
fn words(name: &str) -> Vec<String> {
    let plain = sortable(name);
    let words = plain.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_owned).collect()
}
