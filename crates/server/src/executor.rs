//! Runs the API's work off the async runtime, with a queue for each cost, so that reviews cannot
//! starve moves, nor files the coach.

use std::num::NonZero;
use std::time::Duration;

use damier_api::{Context, Cost};
use damier_tables::TableSets;
use damier_words::Language;

use crate::error::ApiError;
use crate::pool::{FULL_TIME, Pool, SHORTEST_SEARCH};

pub(crate) struct Executor {
    quick: Pool,
    picture: Pool,
    pdn: Pool,
    large_pdn: Pool,
    moves: Pool,
    master_moves: Pool,
    study: Pool,
    tables: TableSets,
}

impl Executor {
    pub(crate) fn new(tables: TableSets) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        Self {
            // One huge position holds up no one, and one client leaves half of the threads free.
            quick: Pool::for_work(4, 2),
            picture: Pool::for_work(2, 1),
            pdn: Pool::for_work(2, 1),
            large_pdn: Pool::for_work(2, 1),
            moves: Pool::for_searches(cores, FULL_TIME),
            master_moves: Pool::for_searches(cores, SHORTEST_SEARCH),
            study: Pool::for_searches(cores, SHORTEST_SEARCH).when_idle(Duration::MAX),
            tables,
        }
    }

    pub(crate) fn pool(&self, cost: Cost) -> &Pool {
        match cost {
            Cost::Quick => &self.quick,
            Cost::Picture => &self.picture,
            Cost::Pdn => &self.pdn,
            Cost::LargePdn => &self.large_pdn,
            Cost::Move => &self.moves,
            Cost::MasterMove => &self.master_moves,
            Cost::Study => &self.study,
        }
    }

    /// In the request's language. Refuses as `busy` if that cost's queue is full.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        cost: Cost,
        work: impl FnOnce(&Context) -> T + Send + 'static,
    ) -> Result<T, ApiError> {
        let (language, tables) = (Language::current(), self.tables.clone());
        let job = self.pool(cost).run(move |timer| {
            let seed = rand::random();
            let context = Context { language, seed, tables, timer, ..Context::default() };
            language.speak(|| work(&context))
        });
        Ok(job?.await)
    }
}
