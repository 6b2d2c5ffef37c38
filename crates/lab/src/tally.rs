//! The score of a match that is played in pairs of games.

use std::fmt;

const COIN_VARIANCE: f64 = 0.25;

#[derive(Clone, Copy)]
pub enum GameResult {
    Loss,
    Draw,
    Win,
}

#[derive(Default)]
pub struct Tally {
    pairs: Vec<[GameResult; 2]>,
}

impl Tally {
    pub fn add(&mut self, pair: [GameResult; 2]) {
        self.pairs.push(pair);
    }

    fn shares(&self) -> impl Iterator<Item = f64> {
        self.pairs.iter().map(|&[first, second]| f64::from(first as u8 + second as u8) / 4.0)
    }

    fn score(&self) -> f64 {
        self.shares().sum::<f64>() / self.pairs.len() as f64
    }

    /// The squared deviations of the pairs, and one tossed coin's, so that a few pairs that end
    /// alike prove little.
    fn scatter(&self) -> f64 {
        let score = self.score();
        self.shares().map(|share| (share - score).powi(2)).sum::<f64>() + COIN_VARIANCE
    }

    /// Wilson's 95% interval, which still has a width after a clean sweep. It is narrowed by as
    /// much as the pairs vary less than tossed coins would.
    fn interval(&self) -> (f64, f64) {
        let (score, pairs) = (self.score(), self.pairs.len() as f64);
        let narrowing = self.scatter() / (pairs * score * (1.0 - score) + COIN_VARIANCE);
        let pull = 1.96_f64.powi(2) / pairs * narrowing;
        let centre = score + pull / 2.0;
        let spread = (pull * score * (1.0 - score) + pull * pull / 4.0).sqrt();
        (((centre - spread) / (1.0 + pull)).max(0.0), ((centre + spread) / (1.0 + pull)).min(1.0))
    }

    /// How much better a lead of `high` Elo explains the pairs than one of `low`, by the normal
    /// approximation.
    pub fn log_likelihood_ratio(&self, low: f64, high: f64) -> f64 {
        let [low, high] = [low, high].map(|elo| 1.0 / (1.0 + 10_f64.powf(-elo / 400.0)));
        let pairs = self.pairs.len() as f64;
        pairs * pairs * (high - low) * (2.0 * self.score() - low - high) / (2.0 * self.scatter())
    }
}

fn elo(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.pairs.is_empty() {
            return f.write_str("no games");
        }
        let mut counts = [0; 3];
        for &result in self.pairs.as_flattened() {
            counts[result as usize] += 1;
        }
        let [losses, draws, wins] = counts;
        let (low, high) = self.interval();
        let shares = [self.score(), low, high];
        let [score, low, high] = shares.map(|share| share * 100.0);
        write!(f, "+{wins} ={draws} -{losses}, {score:.1}% (95%: {low:.1} to {high:.1})")?;
        let [lead, low, high] = shares.map(elo);
        write!(f, ", {lead:+.0} Elo ({low:+.0} to {high:+.0})")
    }
}

#[cfg(test)]
mod tests {
    use super::GameResult::{Draw, Loss, Win};
    use super::*;

    #[test]
    fn pairs_that_vary_like_coins_get_wilsons_interval() {
        let even = Tally { pairs: [[Win, Win], [Loss, Loss]].repeat(50) };
        assert_eq!(
            even.to_string(),
            "+100 =0 -100, 50.0% (95%: 40.4 to 59.6), +0 Elo (-68 to +68)"
        );
        let sweep = Tally { pairs: vec![[Win, Win]; 100] };
        assert!(sweep.to_string().starts_with("+200 =0 -0, 100.0% (95%: 96.3 to 100.0)"));
    }

    /// The pairs' standard deviation is 0.125, so the standard error is 0.003953.
    #[test]
    fn many_pairs_get_the_normal_interval_and_likelihood() {
        let tally = Tally { pairs: [[Win, Draw], [Win, Loss]].repeat(500) };
        assert!(tally.to_string().ends_with("62.5% (95%: 61.7 to 63.3), +89 Elo (+83 to +95)"));
        assert!((tally.log_likelihood_ratio(0.0, 5.0) - 55.0).abs() < 0.1);
        assert!(tally.log_likelihood_ratio(90.0, 100.0) < -3.0);
    }
}
