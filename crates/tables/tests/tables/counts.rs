//! Every position, probed and counted.

use damier_rules::{Colour, Rules};
use damier_tables::Tables;

use crate::{Row, THREE, built, each_position, forecasts, rows};

fn assert_counts(tables: &Tables, materials: usize) {
    let rows = rows(tables.rules(), tables.pieces());
    assert_eq!(rows.len(), materials);
    for Row { rules, material, counts } in rows {
        let mut found = [0; 3];
        each_position(material, Colour::White, &mut |position| {
            found[tables.outcome(&position).unwrap() as usize] += 1;
        });
        assert_eq!(found, counts, "{rules} {material:?}");
    }
}

#[test]
fn up_to_three_pieces_the_counts_are_the_known_ones() {
    THREE.iter().for_each(|tables| assert_counts(tables, 16));
}

#[test]
#[ignore = "builds and probes 100 million positions"]
fn four_pieces_have_the_known_counts_and_true_forecasts() {
    for rules in Rules::ALL {
        let (_folder, tables) = built(rules, 4);
        assert_counts(&tables, 41);
        forecasts::assert_games_go_as_forecast(&tables, 2000);
    }
}
