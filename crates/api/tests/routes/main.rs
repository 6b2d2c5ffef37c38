mod cards;
mod computer;
mod course;
mod endings;
mod game_link;
mod ladder;
mod learning;
mod puzzles;
mod repair;
mod sets;
mod study;
mod turning_point;

use damier_api::{Context, find};
use damier_rules::Rules;
use damier_tables::TableSets;
use serde_json::Value;

/// The answer, as a string if it is no JSON, or the reason of the refusal.
fn ask_in(context: &Context, address: &str, body: &Value) -> Result<Value, &'static str> {
    let answer = find(address).unwrap().call(context, address, body.to_string().into());
    let text = String::from_utf8(answer.map_err(|error| error.reason)?).unwrap();
    Ok(serde_json::from_str(&text).unwrap_or(text.into()))
}

fn post(address: &str, body: &Value) -> Result<Value, &'static str> {
    ask_in(&Context::default(), address, body)
}

fn get(address: &str) -> Result<Value, &'static str> {
    post(address, &Value::Null)
}

fn tables_of_two_pieces() -> (tempfile::TempDir, TableSets) {
    let folder = tempfile::tempdir().unwrap();
    damier_tables::build(folder.path(), Rules::House, 2, &|_| {}).unwrap();
    let tables = TableSets::open(folder.path()).unwrap();
    (folder, tables)
}

/// Each look at it takes a millisecond, so that a test does not depend on the machine's speed.
#[derive(Default)]
struct Ticking(std::cell::Cell<u64>);

impl damier_api::Timer for Ticking {
    fn elapsed(&self) -> std::time::Duration {
        std::time::Duration::from_millis(self.0.replace(self.0.get() + 1))
    }
}

#[test]
fn an_address_finds_its_own_route_and_no_two_share_a_path() {
    for endpoint in damier_api::endpoints() {
        assert!(std::ptr::eq(find(endpoint.route.path).unwrap(), endpoint));
    }
    assert_eq!(find("/puzzles/12?rules=fmjd").unwrap().route.path, "/puzzles/{number}");
    assert!(find("/puzzles/12/13").is_none() && find("/nothing").is_none());
}
