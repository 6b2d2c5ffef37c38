//! The codes by which a pupil does homework, in the club or at home.

use damier_api::sets::{self, Handout, MAX_NAME_CHARS, PupilResult, TrainerSet};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use url::Url;
use utoipa::ToSchema;

use super::Homework;
use super::pupils::Pupil;
use crate::{Caller, ClubReason, Clubs, Result, limits};

/// How many pieces of homework a member is shown.
const LATEST: usize = 20;

#[derive(Deserialize, TS, ToSchema)]
#[ts(optional_fields = nullable)]
pub(crate) struct HandoutRequest {
    /// The address by which pupils reach this server. Their results' links lead there.
    server: Option<String>,
}

#[derive(Serialize, TS, ToSchema)]
pub(crate) struct MyHomework {
    /// The static site on which the club's pupils work at home.
    site: Option<String>,
    /// The latest 20.
    homework: Vec<OwnHomework>,
}

#[derive(Serialize, TS, ToSchema)]
pub(crate) struct OwnHomework {
    id: String,
    title: String,
    due: String,
    #[serde(flatten)]
    score: HomeworkScore,
    /// It holds the answers so far, so that work goes on from there on any device.
    code: String,
}

#[derive(Serialize, TS, ToSchema)]
pub(crate) struct HomeworkScore {
    /// How many items the pupil was given.
    total: usize,
    done: usize,
    right: usize,
}

#[derive(Serialize, TS, ToSchema)]
pub(crate) struct HomeworkLinks {
    site: Option<String>,
    /// One code for all. It has every item, and its result goes by the name that is typed.
    code: String,
    /// By name.
    pupils: Vec<PupilLink>,
}

#[derive(Serialize, TS, ToSchema)]
pub(crate) struct PupilLink {
    id: String,
    name: String,
    code: String,
}

#[derive(Serialize, Deserialize, TS, ToSchema)]
pub(crate) struct HomeworkSite {
    /// Where `damier site` is published. Empty for nowhere.
    address: String,
}

impl Homework {
    fn handout(&self, server: &str, member: &str, name: &str) -> Handout {
        Handout {
            club: self.club.clone(),
            homework: self.id.clone(),
            member: member.to_owned(),
            name: name.chars().take(MAX_NAME_CHARS).collect(),
            due: self.due.clone(),
            server: server.to_owned(),
        }
    }
}

impl Pupil {
    pub(super) fn score(&self, homework: &Homework) -> HomeworkScore {
        let answers = || self.work(homework).filter_map(|(_, answer)| answer);
        HomeworkScore {
            total: self.work(homework).count(),
            done: answers().count(),
            right: answers().filter(|answer| answer.right).count(),
        }
    }

    fn code(&self, homework: &Homework, server: &str, with_answers: bool) -> Result<String> {
        let mut work = Vec::from_iter(self.work(homework));
        // A link holds the answers to its first items.
        work.sort_by_key(|(_, answer)| answer.is_none());
        let items = work.iter().map(|&(item, _)| item.clone()).collect();
        let set =
            TrainerSet { title: homework.set.title.clone(), rules: homework.set.rules, items };
        let handout = homework.handout(server, &self.member, &self.name);
        let answers = Vec::from_iter(work.iter().filter_map(|(_, answer)| answer.cloned()));
        let result = PupilResult { name: handout.name.clone(), started: 0, answers };
        let result = Some(&result).filter(|result| with_answers && !result.answers.is_empty());
        Ok(sets::code_of(&set, Some(&handout), result)?)
    }
}

impl Clubs {
    async fn homework_site(&self, club: &str) -> Result<Option<String>> {
        let sql = "SELECT address FROM homework_sites WHERE club = $1";
        Ok(self.read_one(sql, args![club]).await?.map(|(address,)| address))
    }
}

/// Without a query or a fragment, so that any address on the site names it. Empty stays empty.
fn read_address(typed: &str) -> Result<String> {
    let typed = typed.trim();
    if typed.is_empty() {
        return Ok(String::new());
    }
    let whole = if typed.contains("://") { typed.to_owned() } else { format!("https://{typed}") };
    let is_web = |url: &Url| {
        matches!(url.scheme(), "http" | "https")
            && url.username().is_empty()
            && url.password().is_none()
    };
    let bare = |url: Url| url[..url::Position::AfterPath].to_owned();
    let address = Url::parse(&whole).ok().filter(is_web).map(bare);
    address.filter(|address| address.len() <= limits::ADDRESS_LENGTH).ok_or_else(|| {
        ClubReason::BadAddress.saying(say!("bad-address", most = limits::ADDRESS_LENGTH))
    })
}

pub(crate) async fn mine(by: Caller, request: HandoutRequest) -> Result<MyHomework> {
    let server = read_address(&request.server.unwrap_or_default())?;
    by.include_newcomers().await?;
    let own = |(homework, pupil): (Homework, Pupil)| {
        let (score, code) = (pupil.score(&homework), pupil.code(&homework, &server, true)?);
        let Homework { id, set, due, .. } = homework;
        Ok(OwnHomework { id, title: set.title, due, score, code })
    };
    let all = by.clubs.homework_of(&by.club, &by.member, LATEST).await?;
    let homework = all.into_iter().map(own).collect::<Result<_>>()?;
    Ok(MyHomework { site: by.clubs.homework_site(&by.club).await?, homework })
}

pub(crate) async fn all(by: Caller, request: HandoutRequest) -> Result<HomeworkLinks> {
    let server = read_address(&request.server.unwrap_or_default())?;
    by.include_newcomers().await?;
    let homework = by.clubs.homework(&by.club, &by.id).await?;
    let mut pupils = Vec::new();
    for pupil in by.clubs.pupils(&by.id).await? {
        if pupil.score(&homework).total > 0 {
            let code = pupil.code(&homework, &server, false)?;
            pupils.push(PupilLink { id: pupil.member, name: pupil.name, code });
            // A club may have thousands, and moves run on the same threads.
            tokio::task::coop::consume_budget().await;
        }
    }
    let code = sets::code_of(&homework.set, Some(&homework.handout(&server, "", "")), None)?;
    Ok(HomeworkLinks { site: by.clubs.homework_site(&by.club).await?, code, pupils })
}

pub(crate) async fn set_site(by: Caller, site: HomeworkSite) -> Result<HomeworkSite> {
    let address = read_address(&site.address)?;
    let mut change = by.change().await?;
    change.write("DELETE FROM homework_sites WHERE club = $1", args![&by.club]).await?;
    if !address.is_empty() {
        let sql = "INSERT INTO homework_sites (club, address) VALUES ($1, $2)";
        change.write(sql, args![&by.club, &address]).await?;
    }
    change.commit().await?;
    Ok(HomeworkSite { address })
}
