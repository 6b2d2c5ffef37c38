//! What one client may ask of one server. A class of 40 behind one address stays well inside.

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota};

use crate::client::Client;
use crate::error::{ApiError, ServerReason};

const PAGE_FILES: u32 = 8000;

pub(crate) struct Limits {
    pub(crate) requests: Rate,
    /// A first visit fetches every file of the page, to keep it for offline use.
    pub(crate) page_files: Rate,
    pub(crate) messages: Rate,
    pub(crate) rooms: Rate,
    pub(crate) clubs: Rate,
    pub(crate) connections: Count,
    /// Connections past that count which are being told so. Any more are closed without a word.
    pub(crate) turned_away: Count,
    pub(crate) sockets: Count,
    /// Those whose hello had a club's token. A player has two: the club's and the room's.
    pub(crate) club_sockets: Count,
    /// Requests to the computer and the coach that are being worked on.
    pub(crate) work: Count,
}

impl Limits {
    pub(crate) fn new(on: bool) -> Self {
        let rate = |reason, burst, one_per_ms: u64| {
            let quota = Quota::with_period(Duration::from_millis(one_per_ms))
                .zip(NonZero::new(burst))
                .map(|(quota, burst)| quota.allow_burst(burst));
            let limiter = quota.filter(|_| on).map(DefaultKeyedRateLimiter::keyed);
            Rate { reason, refill_seconds: one_per_ms.div_ceil(1000), limiter }
        };
        let count = |reason, most| Count {
            reason,
            most: if on { most } else { u32::MAX },
            held: Arc::default(),
        };
        Self {
            requests: rate(ServerReason::TooManyRequests, 2000, 5),
            page_files: rate(ServerReason::TooManyRequests, PAGE_FILES, 5),
            messages: rate(ServerReason::TooManyMessages, 2000, 4),
            rooms: rate(ServerReason::TooManyRooms, 400, 5000),
            clubs: rate(ServerReason::TooManyClubs, 100, 60_000),
            connections: count(ServerReason::TooManyConnections, 1000),
            turned_away: count(ServerReason::TooManyConnections, 50),
            sockets: count(ServerReason::TooManySockets, 400),
            club_sockets: count(ServerReason::TooManySockets, 1200),
            work: count(ServerReason::TooMuchWork, 90),
        }
    }

    /// Forgets the clients whose allowance is whole again.
    pub(crate) fn tidy(&self) {
        for rate in [&self.requests, &self.page_files, &self.messages, &self.rooms, &self.clubs] {
            rate.limiter.iter().for_each(DefaultKeyedRateLimiter::retain_recent);
        }
    }
}

/// A burst, refilled at a steady rate.
pub(crate) struct Rate {
    reason: ServerReason,
    refill_seconds: u64,
    limiter: Option<DefaultKeyedRateLimiter<Client>>,
}

impl Rate {
    pub(crate) fn spend(&self, client: Client) -> Result<(), ApiError> {
        let spent = self.limiter.as_ref().is_some_and(|all| all.check_key(&client).is_err());
        let retry_seconds = Some(self.refill_seconds);
        if spent { Err(ApiError { retry_seconds, ..refusal(self.reason) }) } else { Ok(()) }
    }
}

type Held = Arc<Mutex<HashMap<Client, u32>>>;

/// So many at a time.
pub(crate) struct Count {
    reason: ServerReason,
    most: u32,
    held: Held,
}

/// Counts against its client until dropped.
pub(crate) struct Place(Client, Held);

impl Count {
    pub(crate) fn take(&self, client: Client) -> Result<Place, ApiError> {
        let mut all = self.held.lock().unwrap_or_else(PoisonError::into_inner);
        let held = all.entry(client).or_default();
        if *held == self.most {
            return Err(refusal(self.reason));
        }
        *held += 1;
        Ok(Place(client, self.held.clone()))
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut all = self.1.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(held @ 2..) = all.remove(&self.0) {
            all.insert(self.0, held - 1);
        }
    }
}

fn refusal(reason: ServerReason) -> ApiError {
    metrics::counter!("damier_limited_total", "reason" => <&str>::from(reason)).increment(1);
    ApiError::worded(reason)
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use axum::response::IntoResponse;

    use super::*;
    use crate::client::Peer;

    #[test]
    fn a_client_is_refused_past_a_count_until_a_place_is_free_and_others_are_not() {
        let [one, other] = [1, 2].map(|last| Client::from(Peer(IpAddr::from([192, 0, 2, last]))));
        let (on, off) = (Limits::new(true), Limits::new(false));
        for (count, most) in [(&on.connections, 1000), (&on.sockets, 400), (&on.work, 90)] {
            let mut held: Vec<_> = std::iter::from_fn(|| count.take(one).ok()).collect();
            assert_eq!((held.len(), count.take(other).is_ok()), (most, true));
            held.pop();
            assert!(count.take(one).is_ok());
        }
        let allowed = |rate: &Rate| (0..9000).take_while(|_| rate.spend(one).is_ok()).count();
        assert!((2000..9000).contains(&allowed(&on.requests)) && on.requests.spend(other).is_ok());
        assert_eq!(allowed(&off.requests), 9000);
    }

    #[test]
    fn forty_first_visits_at_once_get_every_file_of_the_page() {
        assert!(40 * damier_web::Page::iter().count() < PAGE_FILES as usize);
    }

    #[test]
    fn a_refusal_says_how_long_its_allowance_takes_to_refill() {
        let (limits, client) = (Limits::new(true), Client::from(Peer([192, 0, 2, 1].into())));
        for (rate, seconds) in [(&limits.rooms, "5"), (&limits.requests, "1")] {
            let refused = (0..9000).find_map(|_| rate.spend(client).err()).unwrap();
            assert_eq!(refused.into_response().headers()["retry-after"], seconds);
        }
    }
}
