//! The score of a match that is played in pairs of games.

use std::fmt;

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

    /// Wilson's 95% interval, counting each pair as one trial. That is cautious, since a pair
    /// varies less than a coin does, but it still has a width after a clean sweep.
    fn interval(&self) -> (f64, f64) {
        let (score, pull) = (self.score(), 1.96_f64.powi(2) / self.pairs.len() as f64);
        let centre = score + pull / 2.0;
        let spread = (pull * score * (1.0 - score) + pull * pull / 4.0).sqrt();
        ((centre - spread) / (1.0 + pull), (centre + spread) / (1.0 + pull))
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut counts = [0; 3];
        for &result in self.pairs.as_flattened() {
            counts[result as usize] += 1;
        }
        let [losses, draws, wins] = counts;
        let (low, high) = self.interval();
        let [score, low, high] = [self.score(), low, high].map(|share| share * 100.0);
        write!(f, "+{wins} ={draws} -{losses}, {score:.1}% (95%: {low:.1} to {high:.1})")
    }
}

#[cfg(test)]
mod tests {
    use super::GameResult::{Draw, Loss, Win};
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        let even = Tally { pairs: [[Win, Loss], [Draw, Draw]].repeat(50) };
        assert_eq!(even.to_string(), "+50 =100 -50, 50.0% (95%: 40.4 to 59.6)");
        let sweep = Tally { pairs: vec![[Win, Win]; 100] };
        assert_eq!(sweep.to_string(), "+200 =0 -0, 100.0% (95%: 96.3 to 100.0)");
    }
}
