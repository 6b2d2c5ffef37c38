//! The live rooms of one server.

mod club;
mod committer;
mod erase;
mod heartbeat;
mod live;
mod presence;
mod snapshot;
mod timeline;
mod upkeep;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use damier_rules::{Colour, Position, Rules};
use tokio::sync::{Notify, mpsc, oneshot};
use tokio::task::JoinSet;

pub use self::club::Hold;
use self::committer::Commit;
use self::live::Live;
pub use self::live::unavailable;
pub use self::presence::Watcher;
pub use self::snapshot::Snapshot;
use self::timeline::Timeline;
use crate::store::{Append, ServerId, Sql, StorageFailure, Store};
use crate::{
    Command, Database, Millis, Moment, OpenError, Player, Refusal, Request, Room, RoomId, Score,
    Sender, Setup, TimeControl, TokenHash,
};

/// Dropping it stops its work at once, as a crash would; [`Rooms::close`] is the clean way.
pub struct Rooms {
    shared: Arc<Shared>,
    tasks: Mutex<JoinSet<()>>,
}

struct Shared {
    store: Store,
    server: ServerId,
    timeline: Timeline,
    appends: mpsc::UnboundedSender<(Append, oneshot::Sender<Commit>)>,
    /// Signalled when watched rooms may be behind the database.
    missed: Notify,
    checkpoint_due: Notify,
    /// Held during a search through every room.
    searching: tokio::sync::Mutex<()>,
    /// Never lock a room's state while holding this.
    local: Mutex<Local>,
}

#[derive(Default)]
struct Local {
    /// With the time each was last asked for.
    rooms: HashMap<RoomId, (Arc<Live>, Instant)>,
    unreported: HashMap<(RoomId, Colour), Option<Millis>>,
}

pub struct NewRoom {
    pub rules: Rules,
    pub start: Position,
    pub clock: Option<TimeControl>,
    pub side: Colour,
    pub creator: Player,
}

impl Rooms {
    /// Connects and upgrades. Except in an upgrade it reads no room, however many are stored.
    pub async fn open(database: &Database) -> Result<Self, OpenError> {
        let (appends, queue) = mpsc::unbounded_channel();
        let shared = Arc::new(Shared {
            store: Store::open(database).await?,
            server: rand::random(),
            timeline: Timeline::new(),
            appends,
            missed: Notify::new(),
            checkpoint_due: Notify::new(),
            searching: tokio::sync::Mutex::default(),
            local: Mutex::default(),
        });
        shared.beat().await?;
        let mut tasks = JoinSet::new();
        tasks.spawn(committer::run(shared.clone(), queue));
        tasks.spawn(committer::checkpoint(shared.clone()));
        tasks.spawn(heartbeat::run(shared.clone()));
        tasks.spawn(upkeep::sweep(shared.clone()));
        tasks.spawn(upkeep::show_outages(shared.clone()));
        tasks.spawn(upkeep::await_stranded_players(shared.clone()));
        tasks.spawn(upkeep::bury_dead_servers(shared.clone()));
        tasks.spawn(upkeep::follow_news(shared.clone()));
        tasks.spawn(upkeep::recover(shared.clone()));
        tasks.spawn(upkeep::tidy(shared.clone()));
        Ok(Self { shared, tasks: Mutex::new(tasks) })
    }

    /// The same database, for tables beside the rooms'.
    pub fn sql(&self) -> Sql {
        Sql::new(self.shared.store.clone())
    }

    /// This server's id in the table `servers`, whose heartbeat is the lease on who is present.
    pub fn server(&self) -> ServerId {
        self.shared.server
    }

    /// Waits for a failure of the database that no retry mends. The server must then stop.
    pub fn failure(&self) -> impl Future<Output = StorageFailure> + use<> {
        self.shared.store.failure()
    }

    /// Whether the database is taking writes.
    pub fn ready(&self) -> bool {
        self.shared.timeline.certain().is_some()
    }

    pub async fn create(&self, new: NewRoom) -> Result<RoomId, Refusal> {
        let seated = |side| (new.side == side).then(|| new.creator.clone());
        let setup = Setup {
            rules: new.rules,
            start: new.start,
            clock: new.clock.map(TimeControl::checked).transpose()?,
            white: seated(Colour::White),
            black: seated(Colour::Black),
            score: Score::default(),
            previous: None,
            club: None,
        };
        let now = self.shared.timeline.wait().await?.now;
        loop {
            let live = self.shared.live(RoomId::random());
            if live.lock(&self.shared).await.create(setup.clone(), now).await? {
                return Ok(live.id);
            }
        }
    }

    /// Takes the free seat, or finds the one that this player holds.
    pub async fn join(&self, id: RoomId, player: Player) -> Result<Colour, Refusal> {
        self.to_the_end(id, async move |shared, live| {
            let lock = live.lock(&shared).await;
            lock.submit(|_, _| Ok(None), |room, _, _| room.decide_join(&player)).await?;
            lock.room()?.seat_of(player.token).ok_or(Refusal::RoomFull)
        })
        .await
    }

    /// Carries out a seat's command. When this returns, its effect is on disk.
    pub async fn act(
        &self,
        id: RoomId,
        token: Option<TokenHash>,
        request: impl Into<Request>,
        lag: Millis,
    ) -> Result<Snapshot, Refusal> {
        let Request { command, seq: seen } = request.into();
        self.to_the_end(id, async move |shared, live| {
            if let (Command::Erase, Some(token)) = (&command, token) {
                shared.erase_player(id, token).await?;
                return shared.snapshot(&live);
            }
            let lock = live.lock(&shared).await;
            if command == Command::Claim || lock.seq() == 0 {
                lock.read_presence().await?;
            }
            let sender = |room: &Room, moment: &Moment| {
                let side = token.and_then(|by| room.seat_of(by)).ok_or(Refusal::UnknownToken)?;
                let opponent_gone_since = live.state.borrow().presence[!side].gone_since(moment);
                Ok(Some(Sender { side, lag, waited: 0, seen, opponent_gone_since }))
            };
            let decide = |room: &Room, sender: Option<Sender>, now| {
                room.decide(&sender.ok_or(Refusal::UnknownToken)?, &command, now)
            };
            lock.submit(sender, decide).await?;
            if lock.owes_refund() {
                let (shared, live) = (shared.clone(), live.clone());
                // The answer need not wait for a second slow commit.
                tokio::spawn(async move { live.lock(&shared).await.settle(None).await });
            }
            shared.snapshot(&live)
        })
        .await
    }

    /// The room as the log has it now.
    pub async fn read(&self, id: RoomId) -> Result<Snapshot, Refusal> {
        self.read_as(id, None).await
    }

    /// The same, for a caller who may hold a seat. That is a sign of life, which puts off a claim
    /// against the seat and starts a clock that waits for it.
    pub async fn read_as(&self, id: RoomId, token: Option<TokenHash>) -> Result<Snapshot, Refusal> {
        self.to_the_end(id, async move |shared, live| {
            shared.refresh(&live, token).await?;
            let snapshot = shared.snapshot(&live)?;
            if let Some(side) = token.and_then(|token| snapshot.room.seat_of(token)) {
                shared.see(&live, side, 0);
            }
            Ok(snapshot)
        })
        .await
    }

    /// Follows a room, from its seat if a token is given.
    pub async fn watch(&self, id: RoomId, token: Option<TokenHash>) -> Result<Watcher, Refusal> {
        // Subscribed before reading, so that no news falls between the two.
        let mut watcher = Watcher::new(self.shared.clone(), self.shared.live(id));
        let room = self.read_as(id, token).await?.room;
        if let Some(token) = token {
            watcher.sit(room.seat_of(token).ok_or(Refusal::UnknownToken)?);
        }
        Ok(watcher)
    }

    /// Frees the rooms that nobody watches and nobody has asked for lately. Returns how many stay.
    pub fn evict(&self, idle: Duration) -> usize {
        self.shared.evict(idle);
        self.shared.local().rooms.len()
    }

    /// Stops, tells other servers who has left, and marks the start of the outage exactly.
    pub async fn close(&self) {
        let mut tasks =
            std::mem::take(&mut *self.tasks.lock().unwrap_or_else(PoisonError::into_inner));
        tasks.shutdown().await;
        if let Err(error) = self.shared.report_presence().await.and(self.shared.beat().await) {
            tracing::warn!(%error, "cannot sign off");
        }
        self.shared.store.close().await;
    }

    /// Work on a room outlives a caller who hangs up: what is committed must also be published.
    async fn to_the_end<T, F>(
        &self,
        id: RoomId,
        work: impl FnOnce(Arc<Shared>, Arc<Live>) -> F,
    ) -> Result<T, Refusal>
    where
        T: Send + 'static,
        F: Future<Output = Result<T, Refusal>> + Send + 'static,
    {
        let done = tokio::spawn(work(self.shared.clone(), self.shared.live(id))).await;
        done.unwrap_or(Err(Refusal::TryAgain))
    }
}

impl Shared {
    fn local(&self) -> MutexGuard<'_, Local> {
        self.local.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn live(&self, id: RoomId) -> Arc<Live> {
        let now = Instant::now();
        let mut local = self.local();
        let (live, used) = local.rooms.entry(id).or_insert_with(|| (Arc::new(Live::new(id)), now));
        *used = now;
        live.clone()
    }

    fn watched(&self) -> Vec<Arc<Live>> {
        let local = self.local();
        local.rooms.values().map(|(live, _)| live).filter(|live| live.watched()).cloned().collect()
    }

    fn snapshot(&self, live: &Live) -> Result<Snapshot, Refusal> {
        let state = live.state.borrow().clone();
        if state.erased {
            return Err(Refusal::NoSuchRoom);
        }
        Snapshot::new(live.id, state, &self.timeline).ok_or(Refusal::NoSuchRoom)
    }

    async fn refresh(&self, live: &Live, token: Option<TokenHash>) -> Result<(), Refusal> {
        let lock = live.lock(self).await;
        lock.catch_up().await?;
        let room = lock.unexpired(self.timeline.estimate().now)?;
        lock.read_presence().await?;
        // A full disk keeps a flag waiting, and the game can still be shown.
        let _ = lock.settle(token.and_then(|token| room.seat_of(token))).await;
        Ok(())
    }
}
