//! The language that `say!` speaks. It is set for a stretch of work, such as one request, so that
//! the code which words things need not pass it on.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::pin;

use fluent_langneg::{NegotiationStrategy, accepted_languages, negotiate_languages};
use unic_langid::LanguageIdentifier;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    French,
    Dutch,
}

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::English) };
}

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::French, Self::Dutch];

    pub(crate) fn id(self) -> LanguageIdentifier {
        ["en", "fr", "nl"][self as usize].parse().expect("a language tag")
    }

    /// The first that we have of an `Accept-Language` list, or else English.
    pub fn accepted(list: &str) -> Self {
        let (wanted, ours) = (accepted_languages::parse(list), Self::ALL.map(Self::id));
        let best = negotiate_languages(&wanted, &ours, None, NegotiationStrategy::Matching);
        Self::ALL
            .into_iter()
            .find(|language| best.first() == Some(&&language.id()))
            .unwrap_or_default()
    }

    pub fn current() -> Self {
        CURRENT.get()
    }

    /// Work that moves to another thread must take its language along this way.
    pub fn speak<T>(self, work: impl FnOnce() -> T) -> T {
        struct Restore(Language);
        impl Drop for Restore {
            fn drop(&mut self) {
                CURRENT.set(self.0);
            }
        }
        let _before = Restore(CURRENT.replace(self));
        work()
    }

    pub async fn speak_async<T>(self, work: impl Future<Output = T>) -> T {
        let mut work = pin!(work);
        poll_fn(|context| self.speak(|| work.as_mut().poll(context))).await
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_known_language_of_a_list_is_spoken_for_a_while() {
        let chosen = ["nl-BE,fr;q=0.8", "de-CH, fr-CH;q=0.9, en", "en-GB,nl", "de", "", "*;;"];
        let [english, french, dutch] = Language::ALL;
        assert_eq!(
            chosen.map(Language::accepted),
            [dutch, french, english, english, english, english]
        );
        assert_eq!((dutch.speak(Language::current), Language::current()), (dutch, english));
    }
}
