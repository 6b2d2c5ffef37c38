//! A game with its variations, as a request brings it.

use damier_coach::{judge, read_move, read_position, read_start, word_pdn_fault};
use damier_pdn::{Fault, Game, Line, MAX_STEPS, MAX_TAGS, StepMut};
use damier_review::{Verdict, annotate};
use damier_rules::Rules;
use serde::Deserialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::WORK_TIME;
use super::repair::{Repair, Sheet};
use crate::{Context, Error};

/// A `PdnGame`, of which only the rules and the line are needed.
#[derive(Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct PdnGameInput {
    #[schema(value_type = Option<Vec<Vec<String>>>)]
    tags: Option<Vec<(String, String)>>,
    #[serde(default)]
    #[ts(type = "Rules")]
    #[schema(value_type = String)]
    rules: Rules,
    fen: Option<String>,
    first_number: Option<usize>,
    comment: Option<String>,
    line: Vec<PdnStepInput>,
    /// Of a game that has had a fault.
    #[ts(optional = nullable)]
    pub(super) sheet: Option<Sheet>,
}

/// A `PdnStep`, of which only the move is needed.
#[derive(Default, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
struct PdnStepInput {
    /// In any notation that names one legal move. Empty for a setup.
    r#move: String,
    /// Read only for a setup.
    fen: Option<String>,
    strength: Option<String>,
    nags: Option<Vec<u16>>,
    before: Option<String>,
    comment: Option<String>,
    #[schema(no_recursion)]
    variations: Option<Vec<Vec<PdnStepInput>>>,
    /// To be written as its mark, its comment and a variation.
    review: Option<ReviewInput>,
}

#[derive(Deserialize, TS, ToSchema)]
struct ReviewInput {
    verdict: Verdict,
    message: String,
    /// The better line.
    best: Vec<String>,
}

impl PdnGameInput {
    pub(super) fn build(self, context: &Context) -> Result<Game, Error> {
        Builder { context, steps: 0 }.game(self)
    }

    /// With any repair ended, and its unplayed moves as a comment.
    pub(super) fn build_stopped(mut self, context: &Context) -> Result<Game, Error> {
        let sheet = self.sheet.take();
        let game = self.build(context)?;
        Ok(match sheet {
            Some(sheet) => Repair::resume(game, sheet)?.stop(),
            None => game,
        })
    }
}

/// Keeps a game within the reader's limits, so that what is saved can be opened again.
struct Builder<'a> {
    context: &'a Context<'a>,
    steps: usize,
}

fn within(count: usize, limit: usize, fault: Fault) -> Result<(), Error> {
    if count <= limit { Ok(()) } else { Err(word_pdn_fault(&fault).into()) }
}

impl Builder<'_> {
    fn game(&mut self, input: PdnGameInput) -> Result<Game, Error> {
        let (rules, tags) = (input.rules, input.tags.unwrap_or_default());
        // The standard tags are not counted, so the exact limit is left to `to_pdn`.
        within(tags.len(), 2 * MAX_TAGS, Fault::TooManyTags)?;
        let start = read_start(input.fen.as_deref(), rules)?;
        let mut game = Game::new(self.line(Line::new(start, rules), input.line)?);
        for (name, value) in tags {
            game.set_tag(&name, &value);
        }
        game.append_comment(&input.comment.unwrap_or_default());
        game.set_first_number(input.first_number.unwrap_or(1));
        Ok(game)
    }

    fn line(&mut self, mut line: Line, steps: Vec<PdnStepInput>) -> Result<Line, Error> {
        let rules = line.rules();
        for (ply, input) in (1usize..).zip(steps) {
            self.context.within(WORK_TIME)?;
            self.steps += 1;
            within(self.steps, MAX_STEPS, Fault::TooManySteps)?;
            let mut step = extend(&mut line, &input).map_err(|error| error.at_ply(ply))?;
            step.set_strength(&input.strength.unwrap_or_default());
            input.nags.into_iter().flatten().for_each(|nag| step.add_nag(nag));
            step.append_comment_before(&input.before.unwrap_or_default());
            step.append_comment(&input.comment.unwrap_or_default());
            for steps in input.variations.into_iter().flatten().filter(|steps| !steps.is_empty()) {
                let variation = self.line(Line::new(step.before(), rules), steps)?;
                step.add_variation(variation).map_err(|_| word_pdn_fault(&Fault::TooDeep))?;
            }
            if let Some(ReviewInput { verdict, message, best }) = input.review {
                let moves =
                    best.into_iter().map(|r#move| PdnStepInput { r#move, ..Default::default() });
                let better = self.line(Line::new(step.before(), rules), moves.collect())?;
                annotate(&mut step, verdict, &message, better);
            }
        }
        Ok(line)
    }
}

fn extend<'a>(line: &'a mut Line, input: &PdnStepInput) -> Result<StepMut<'a>, Error> {
    if let ("", Some(fen)) = (input.r#move.as_str(), &input.fen) {
        return Ok(line.set_up(read_position(fen)?));
    }
    let route = judge(&line.end(), line.rules(), &read_move(&input.r#move)?)?;
    Ok(line.push(route.to_move()).expect("the coach has found it legal"))
}
