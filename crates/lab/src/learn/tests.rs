use clap::Parser;
use damier_engine::network::{Network, SCALE, ending_score};
use damier_rules::{Colour, Game, Position, Rules};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::record::{Continuation, Record};
use super::*;

#[derive(Parser)]
struct Command {
    #[command(flatten)]
    options: Options,
}

fn options(folder: &Path, flags: &str) -> Options {
    Command::parse_from(["learn", folder.to_str().unwrap()].into_iter().chain(flags.split(' ')))
        .options
}

#[test]
fn a_target_leans_toward_the_result_but_not_past_a_random_move() {
    let level = |turn, continuation| Record {
        turn,
        continuation,
        ..Record::new(&Position::start(Rules::Fmjd), 0)
    };
    let game = [
        level(Colour::Black, Continuation::Unknown),
        level(Colour::White, Continuation::Next),
        level(Colour::Black, Continuation::WhiteWon),
    ];
    let targets: Vec<_> = samples::label(&game, 0.5).map(|sample| sample.target).collect();
    assert_eq!(targets, [0.25, 0.625, 0.5]);
}

#[test]
fn training_lowers_the_error_and_the_engine_reads_what_was_learned() {
    let options = options(Path::new("unused"), "--epochs 12 --rate 0.02 --pattern-rate 0.1");
    let rng = &mut options.rng(1, 0);
    let records = selfplay::batch(&Settings::default(), 6, 100, rng);
    let mut samples: Vec<_> = samples::label(&records, 0.8).collect();
    let mut model = Model::untrained(true, rng);
    let before = train::loss(&model, &samples);
    train::fit(&mut model, &mut samples, &options.recipe, rng, |_, _| {});
    assert!(train::loss(&model, &samples) < 0.8 * before);

    assert_the_engine_agrees(&model, rng);
}

fn assert_the_engine_agrees(model: &Model, rng: &mut Xoshiro256PlusPlus) {
    let (network, mut game) = (Network::parse(&model.file()).unwrap(), Game::new(Rules::Fmjd));
    while game.outcome().is_none() {
        let position = game.position();
        let sample = samples::label(&[Record::new(&position, 0)], 0.0).next().unwrap();
        let mut learned = model.forward(&sample).logit * SCALE as f32;
        let pieces = Pieces::of(&position);
        if pieces.phase() == 1 {
            let lead = pieces.material(position.turn()).1.iter().sum();
            learned = ending_score(learned.round() as i32, lead) as f32;
        }
        let read = network.evaluate(&position).hundredths() as f32;
        assert!((learned - read).abs() < 2.5, "{position}: {learned} against {read}");
        damier_engine::play(&mut game, *position.legal_moves(Rules::Fmjd).choose(rng).unwrap());
    }
}

pub const SHIPPED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../engine/data/network.bin");

#[test]
fn a_run_goes_on_from_the_very_weights_that_ship() {
    let mut options = options(Path::new("unused"), "--epochs 0");
    (options.from, options.games) = (Some(SHIPPED.into()), vec![0]);
    let model = options.train(1).unwrap();
    assert!(model.file() == fs::read(SHIPPED).unwrap());
    assert_the_engine_agrees(&model, &mut options.rng(1, 0));
}

#[test]
fn the_gradient_is_the_slope_of_the_logit() {
    const NUDGE: f32 = 1e-3;
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let mut model = read_weights(SHIPPED.as_ref(), Model::parse).unwrap();
    // Rounded weights often leave a sum just where it is clipped, and there it has two slopes.
    model.weights_mut().iter_mut().for_each(|weight| *weight += rng.random_range(-0.01..0.01));
    let position = "B:W24,29,33,K37:B4,8,K13,17".parse().unwrap();
    let sample = samples::label(&[Record::new(&position, 0)], 0.0).next().unwrap();
    let mut gradient = bytemuck::zeroed_box::<Model>();
    model.backward(&model.forward(&sample), 1.0, &mut gradient);
    let used = gradient.weights().iter().enumerate().filter(|(_, slope)| **slope != 0.0);
    let used: Vec<_> = used.collect();
    assert!(used.len() > 500, "{}", used.len());
    for (index, slope) in used.into_iter().step_by(3) {
        let weight = model.weights()[index];
        let [above, below, level] = [NUDGE, -NUDGE, 0.0].map(|nudge| {
            model.weights_mut()[index] = weight + nudge;
            model.forward(&sample).logit
        });
        let agrees = |rise: f32| (rise / NUDGE - slope).abs() < 0.005;
        assert!(agrees(above - level) || agrees(level - below), "weight {index}");
    }
}

#[test]
fn a_resumed_run_replays_lost_games_alike_and_names_a_damaged_file() {
    let folder = tempfile::tempdir().unwrap();
    let options = options(folder.path(), "--games 500 --nodes 20");
    let generate = || options.generate(1, 500, &Settings::default()).unwrap();
    let lost = &options.games_files(1, 500)[1];
    options.keep_to_one_recipe(1).unwrap();
    generate();
    let bytes = fs::read(lost).unwrap();
    fs::remove_file(lost).unwrap();
    generate();
    assert!(fs::read(lost).unwrap() == bytes);

    fs::write(lost, &bytes[..bytes.len() - 1]).unwrap();
    assert!(run(&options).unwrap_err().to_string().contains("00001.games"));

    let other_seed = self::options(folder.path(), "--games 500 --nodes 20 --seed 9");
    assert!(run(&other_seed).unwrap_err().to_string().contains("was begun with --seed 0"));
}
