//! The course: its outline, its lessons after the rules, and its exams.

use damier_coach::{DrawnRoute, LegalMove};
use damier_course::{LineKind, Stage, Task, stages, text, text_with};
use damier_rules::{Move, Position, Route, Rules};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::coach::LessonsRequest;
use crate::views::PlyView;
use crate::{Context, Error, Reason};

#[derive(Serialize, TS, ToSchema)]
pub struct CourseStage {
    /// From 1.
    number: usize,
    title: String,
    about: String,
    /// The opponent who suits a learner at this stage.
    rung: u8,
    /// How many of its exam's questions must be right.
    pass_mark: usize,
    lessons: Vec<ListedLesson>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct ListedLesson {
    id: &'static str,
    /// The name under which it counts as solved.
    tick: String,
    /// Its number in the whole course.
    step: usize,
    title: String,
    fen: String,
    /// The puzzle themes, drill themes and kinds of mistake that it teaches.
    topics: Vec<&'static str>,
}

pub fn outline(_: &Context, request: LessonsRequest) -> Result<Vec<CourseStage>, Error> {
    let rule_steps = damier_coach::lessons(request.rules);
    let listed = |lesson: &damier_course::Lesson| {
        let (id, step, topics) = (lesson.id, lesson.step, lesson.topics.clone());
        let (tick, title, fen) = match rule_steps.get(step - 1) {
            Some(rule) => (rule.tick.clone(), rule.title.clone(), rule.fen.clone()),
            None => {
                (id.into(), text(&format!("{id}-title")), lesson.frames[0].position.to_string())
            }
        };
        ListedLesson { id, tick, step, title, fen, topics }
    };
    let view = |(number, stage): (usize, &Stage)| CourseStage {
        number,
        title: text(&format!("stage-{}-title", stage.id)),
        about: text(&format!("stage-{}-about", stage.id)),
        rung: stage.rung,
        pass_mark: stage.pass_mark(),
        lessons: stage.lessons.iter().map(listed).collect(),
    };
    Ok((1..).zip(stages()).map(view).collect())
}

#[derive(Deserialize, TS, ToSchema)]
pub struct CourseRequest {
    /// A lesson's step, or an exam's stage.
    number: String,
    #[serde(default)]
    #[ts(type = "Rules")]
    #[schema(value_type = String)]
    rules: Rules,
    /// For an exam: how often it was taken before. The positions change with it.
    #[ts(optional)]
    attempt: Option<u32>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct CourseLesson {
    frames: Vec<LessonFrame>,
    tasks: Vec<CourseTask>,
    /// The theme of the puzzles that practise it.
    puzzles: Option<&'static str>,
    /// The kind of the endings that practise it.
    endings: Option<&'static str>,
}

/// One step of a demonstration.
#[derive(Serialize, TS, ToSchema)]
pub struct LessonFrame {
    fen: String,
    text: String,
    arrows: Vec<DrawnRoute>,
    /// The moves that lead to the next frame. None where the arrows are a threat or a side line.
    plies: Vec<PlyView>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct CourseTask {
    /// The step of the lesson that teaches it.
    step: usize,
    #[ts(type = r#""legal" | "win" | "hold" | "best""#)]
    goal: &'static str,
    question: String,
    /// Each position in which the learner may have to move, the start first.
    turns: Vec<TaskTurn>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct TaskTurn {
    fen: String,
    legal: Vec<LegalMove>,
    /// Every right move, and then the likely wrong ones. Any other move is wrong.
    tries: Vec<TaskTry>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct TaskTry {
    right: bool,
    /// The move, and then the reply or the whole refutation.
    plies: Vec<PlyView>,
    /// Null where the task goes on, with the turn that `plies` lead to.
    text: Option<String>,
}

pub fn lesson(_: &Context, request: CourseRequest) -> Result<CourseLesson, Error> {
    let (rules, step) = (request.rules, request.number.parse().ok());
    let taught = || damier_course::lessons().filter(|lesson| !lesson.frames.is_empty());
    let Some(lesson) = taught().find(|lesson| Some(lesson.step) == step) else {
        let first = taught().next().map_or(0, |lesson| lesson.step);
        return Err(not_found("no-such-lesson", first, damier_course::lessons().count()));
    };
    let frame = |(number, frame): (usize, &damier_course::Frame)| {
        let routes = frame.moves.iter().map(|(before, played)| route(before, rules, *played));
        let played = frame.moves.iter().filter(|_| frame.is_played).map(|&(_, played)| played);
        LessonFrame {
            fen: frame.position.to_string(),
            text: text(&format!("{}-show-{number}", lesson.id)),
            arrows: routes.map(|route| DrawnRoute::from(&route)).collect(),
            plies: plies(frame.position, rules, &Vec::from_iter(played)),
        }
    };
    let task = |(number, task)| {
        CourseTask::new(lesson.step, task, rules, &format!("{}-task-{number}", lesson.id))
    };
    Ok(CourseLesson {
        frames: (1..).zip(&lesson.frames).map(frame).collect(),
        tasks: (1..).zip(&lesson.tasks).map(task).collect(),
        puzzles: lesson.puzzles,
        endings: lesson.endings,
    })
}

pub fn exam(_: &Context, request: CourseRequest) -> Result<Vec<CourseTask>, Error> {
    let index = request.number.parse().ok().and_then(|number: usize| number.checked_sub(1));
    let stage = index.and_then(|index| stages().get(index));
    let stage = stage.ok_or_else(|| not_found("no-such-stage", 1, stages().len()))?;
    let questions = stage.exam(request.attempt.unwrap_or(0) as usize).map(|(lesson, task)| {
        CourseTask::new(lesson.step, task, request.rules, &format!("exam-{}", task.goal.name()))
    });
    Ok(questions.collect())
}

pub(crate) fn known_step(step: usize) -> Result<usize, Error> {
    let last = damier_course::lessons().count();
    if (1..=last).contains(&step) { Ok(step) } else { Err(not_found("no-such-lesson", 1, last)) }
}

fn not_found(message: &str, first: usize, last: usize) -> Error {
    Error::new(Reason::NoSuchLesson, text_with(message, &[("first", first), ("last", last)]))
}

impl CourseTask {
    /// The ids of its sentences begin with `id`.
    fn new(step: usize, task: &Task, rules: Rules, id: &str) -> Self {
        let view = |turn: damier_course::Turn| {
            let tries = turn.branches.iter().map(|branch| TaskTry {
                right: branch.is_right(),
                plies: plies(turn.position, rules, &branch.moves),
                text: (!branch.goes_on).then(|| match branch.kind {
                    LineKind::Solution => text(&format!("{id}-done")),
                    LineKind::Also => text("also"),
                    LineKind::Wrong(number) => text(&format!("{id}-wrong-{number}")),
                }),
            });
            let legal = LegalMove::all(&turn.position, rules);
            TaskTurn { fen: turn.position.to_string(), legal, tries: tries.collect() }
        };
        let turns = task.turns(rules).into_iter().map(view).collect();
        Self { step, goal: task.goal.name(), question: text(id), turns }
    }
}

fn route(before: &Position, rules: Rules, played: Move) -> Route {
    before.route_of(rules, played).expect("the course holds legal moves")
}

fn plies(mut position: Position, rules: Rules, moves: &[Move]) -> Vec<PlyView> {
    let view = |&played: &Move| {
        let ply = PlyView::new(&position, rules, &route(&position, rules, played));
        position = position.after(played);
        ply
    };
    moves.iter().map(view).collect()
}
