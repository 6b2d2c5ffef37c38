//! Iterative deepening, on one thread or several.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use crate::Report;
use crate::cpu::Cpu;
use crate::limits::Timer;
use crate::memory::Memory;
use crate::search::{Candidate, Search, Shared};

pub(crate) struct Deepening<'a> {
    pub shared: Shared<'a>,
    pub candidates: Vec<Candidate>,
    pub last_depth: u8,
    pub lines: usize,
}

impl Deepening<'_> {
    /// Runs a thread for each memory. All search the same position, and help each other through
    /// the table; the one that gets deepest names the move.
    pub fn run(
        &self,
        cpu: impl Cpu,
        memories: &mut [Memory],
        timer: &Timer,
        on_depth: &mut dyn FnMut(&Report),
    ) -> Report {
        let (own, others) = memories.split_first_mut().expect("there is a thread");
        let mut search_here = || {
            let stop = || timer.must_stop();
            self.deepen(Search::new(cpu, &self.shared, own, &stop), 1, &mut |report| {
                on_depth(report);
                !timer.is_past_soft_limit()
            })
        };
        if cfg!(target_family = "wasm") || others.is_empty() {
            return search_here();
        }
        let finished = &AtomicBool::new(false);
        thread::scope(|scope| {
            let helpers = others.iter_mut().zip(0_u8..).map(|(memory, index)| {
                scope.spawn(move || {
                    let stop = || finished.load(Ordering::Relaxed);
                    let search = Search::new(cpu, &self.shared, memory, &stop);
                    // Half the helpers skip every other depth, to stay ahead of the main thread.
                    self.deepen(search, 2 - index % 2, &mut |_| true)
                })
            });
            let helpers: Vec<_> = helpers.collect();
            let mut report = search_here();
            finished.store(true, Ordering::Relaxed);
            for helper in helpers {
                let other = helper.join().expect("a search does not panic");
                if other.depth > report.depth {
                    report = Report { nodes: report.nodes, ..other };
                }
            }
            report
        })
    }

    fn deepen(
        &self,
        mut search: Search<impl Cpu>,
        step: u8,
        go_on: &mut dyn FnMut(&Report) -> bool,
    ) -> Report {
        let mut candidates = self.candidates.clone();
        let lines = self.lines.clamp(1, candidates.len());
        let mut report = self.report(&candidates[..1], 0, 0);
        for depth in (1..=self.last_depth).step_by(step.into()) {
            let mut find = |rank| search.find_best(&mut candidates[rank..], depth.into());
            if (0..lines).try_for_each(&mut find).is_err() {
                // Lines of two depths do not compare, but a single one is good as far as it got.
                if lines == 1 {
                    report = self.report(&candidates[..1], report.depth, 0);
                }
                break;
            }
            candidates[..lines].sort_by_key(|candidate| -candidate.line.score);
            report = self.report(&candidates[..lines], depth, search.nodes());
            // Reductions can hide a quicker win, so look well past the one that was found.
            let is_proven = |end: Option<i32>| end.is_some_and(|end| i32::from(depth) >= 2 * end);
            if !go_on(&report) || report.lines.iter().all(|l| is_proven(l.score.plies_to_end())) {
                break;
            }
        }
        Report { nodes: search.nodes(), ..report }
    }

    fn report(&self, best: &[Candidate], depth: u8, nodes: u64) -> Report {
        let mut lines: Vec<_> = best.iter().map(|candidate| candidate.line.clone()).collect();
        for line in lines.iter_mut().filter(|_| depth > 0) {
            self.shared.contempt.remove(self.shared.game.position(), line);
        }
        lines.sort_by_key(|line| -line.score);
        Report { lines, depth, nodes }
    }
}

#[cfg(test)]
mod tests;
