use std::cmp::Reverse;
use std::ops::Range;

use fnv::FnvHashMap;

use crate::names::{Name, WantedName};
use crate::{Hit, IndexedGame, Search, Tree, TreeMove};

/// Raise it with any change to what an `IndexedGame` holds. Stored games are then indexed again.
const FORMAT: u8 = 1;
/// Of the games with the same moves, only the latest are compared, so that no file takes hours.
const MAX_COMPARED: usize = 32;

/// Games by number. A number may have none.
///
/// A `scope` says by number which games count.
#[derive(Default)]
pub struct Index {
    games: Vec<Option<Box<IndexedGame>>>,
    /// The numbers of the games with each key, and with each origin.
    by_hash: FnvHashMap<u64, Vec<usize>>,
    /// By number: an earlier copy of the game. Worked out when a tree needs it.
    earlier_copies: Option<Vec<Option<usize>>>,
}

impl Index {
    pub fn get(&self, number: usize) -> Option<&IndexedGame> {
        self.games.get(number)?.as_deref()
    }

    pub fn set(&mut self, number: usize, game: Option<IndexedGame>) {
        if number >= self.games.len() {
            self.games.resize(number + 1, None);
        }
        let hashes = |game: &IndexedGame| [game.key, game.origin];
        for hash in self.get(number).map(hashes).into_iter().flatten() {
            let numbers = self.by_hash.entry(hash).or_default();
            if let Ok(at) = numbers.binary_search(&number) {
                numbers.remove(at);
            }
        }
        for hash in game.iter().flat_map(hashes) {
            let numbers = self.by_hash.entry(hash).or_default();
            numbers.insert(numbers.partition_point(|&other| other < number), number);
        }
        self.games[number] = game.map(Box::new);
        self.earlier_copies = None;
    }

    pub fn save(&self, numbers: Range<usize>) -> Vec<u8> {
        let games: Vec<_> = numbers.map(|number| self.get(number)).collect();
        postcard::to_extend(&games, vec![FORMAT]).expect("games are plain data")
    }

    /// Whether the bytes are what this release's `save` writes. If not, nothing changes.
    pub fn load(&mut self, first: usize, bytes: &[u8]) -> bool {
        let read =
            bytes.strip_prefix(&[FORMAT]).map(postcard::from_bytes::<Vec<Option<IndexedGame>>>);
        let Some(Ok(games)) = read else { return false };
        for (number, game) in (first..).zip(games) {
            self.set(number, game);
        }
        true
    }

    fn within<'a>(&'a self, scope: &'a [bool]) -> impl Iterator<Item = (usize, &'a IndexedGame)> {
        let games = self.games.iter().zip(scope).enumerate();
        games.filter_map(|(number, (game, &counts))| {
            Some((number, game.as_deref().filter(|_| counts)?))
        })
    }

    /// The latest games first, and those of one day in their order.
    pub fn find(&self, search: &Search, scope: &[bool]) -> Vec<(usize, Hit)> {
        let hits = self.within(scope);
        let mut hits: Vec<_> = hits
            .filter_map(|(number, game)| Some((game.heading.day, number, search.find(game)?)))
            .collect();
        hits.sort_unstable_by_key(|&(day, number, _)| (Reverse(day), number));
        hits.into_iter().map(|(_, number, hit)| (number, hit)).collect()
    }

    /// The moves played in the search's position. Copies of a game count once.
    pub fn tree(&mut self, search: &Search, scope: &[bool]) -> Vec<TreeMove> {
        let Some(mut tree) = search.position().map(Tree::new) else { return Vec::new() };
        let copies = self.earlier_copies.take().unwrap_or_else(|| self.list_earlier_copies());
        for (number, game) in self.within(scope) {
            let Some(hit) = search.find(game) else { continue };
            let mut earlier = std::iter::successors(copies[number], |&copy| copies[copy]);
            let is_counted =
                |copy| scope[copy] && self.get(copy).and_then(|game| search.find(game)).is_some();
            if !earlier.any(is_counted) {
                tree.add(hit);
            }
        }
        self.earlier_copies = Some(copies);
        tree.moves()
    }

    fn list_earlier_copies(&self) -> Vec<Option<usize>> {
        let earlier = |number| self.copies_before(number, self.get(number)?).next();
        (0..self.games.len()).map(earlier).collect()
    }

    /// The latest first.
    pub fn copies_before<'a>(
        &'a self,
        end: usize,
        game: &'a IndexedGame,
    ) -> impl Iterator<Item = usize> {
        let numbers = self.with_hash(game.key);
        let earlier = numbers[..numbers.partition_point(|&number| number < end)].iter().copied();
        earlier
            .rev()
            .take(MAX_COMPARED)
            .filter(|&number| self.get(number).is_some_and(|other| game.is_copy_of(other)))
    }

    /// The games that were imported as the same text as this one.
    pub(crate) fn with_origin_of(&self, game: &IndexedGame) -> &[usize] {
        self.with_hash(game.origin)
    }

    fn with_hash(&self, hash: u64) -> &[usize] {
        self.by_hash.get(&hash).map_or(&[], Vec::as_slice)
    }

    /// Each spelling that matches with its number of games, the most first.
    pub fn players<'a>(&'a self, typed: &str, scope: &'a [bool]) -> Vec<(&'a str, usize)> {
        let wanted = WantedName::new(typed);
        let is_wanted = |name: &&Name| {
            !name.written.is_empty() && wanted.as_ref().is_none_or(|wanted| wanted.matches(name))
        };
        let mut counts = FnvHashMap::<&str, usize>::default();
        for (_, IndexedGame { heading, .. }) in self.within(scope) {
            for name in [&heading.white, &heading.black].into_iter().filter(is_wanted) {
                *counts.entry(&name.written).or_default() += 1;
            }
        }
        let mut players = Vec::from_iter(counts);
        players.sort_unstable_by_key(|&(name, games)| (Reverse(games), name));
        players
    }
}
