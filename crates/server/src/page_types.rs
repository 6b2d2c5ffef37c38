//! The page's TypeScript types are generated from the Rust ones and committed.
//! `UPDATE_TYPES=1 cargo test -p damier-server page_types` writes them.

use std::collections::BTreeMap;
use std::{env, fs};

use ts_rs::{Config, TS, TypeVisitor};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../web/page/src/api/types.ts");
const HEAD: &str = r#"// Generated from the server's types: see crates/server/src/page_types.rs.

export type Colour = "white" | "black";

export type Rules = "house" | "fmjd";
"#;

/// Collects each visited type and all that it depends on.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new().with_large_int("number");
        if T::output_path().is_some() && !self.0.contains_key(&T::ident(&config)) {
            let text = format!("\n{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config));
            self.0.insert(T::ident(&config), text.replace(" \n", "\n"));
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn page_types_are_up_to_date() {
    let mut all = Declarations::default();
    all.visit::<crate::Host>();
    all.visit::<crate::error::ApiError>();
    all.visit::<crate::play::GameRequest>();
    all.visit::<crate::views::GameView>();
    all.visit::<crate::computer::ComputerRequest>();
    all.visit::<crate::computer::ComputerMove>();
    all.visit::<crate::computer::DrawOffer>();
    all.visit::<crate::computer::DrawAnswer>();
    all.visit::<damier_coach::Drill>();
    all.visit::<crate::study::AnalysisRequest>();
    all.visit::<crate::study::Analysis>();
    all.visit::<crate::study::MoveReview>();
    all.visit::<crate::puzzles::PuzzleGrade>();
    all.visit::<crate::puzzles::PuzzleView>();

    all.visit::<crate::rooms::http::CreateRequest>();
    all.visit::<crate::rooms::http::JoinRequest>();
    all.visit::<crate::rooms::http::Seat>();
    all.visit::<crate::rooms::messages::ClientMessage>();
    all.visit::<crate::rooms::messages::ServerMessage>();
    all.visit::<crate::rooms::views::RoomView>();

    all.visit::<crate::pdn::list::PdnList>();
    all.visit::<crate::pdn::read::PdnReadRequest>();
    all.visit::<crate::pdn::read::PdnReading>();
    all.visit::<crate::pdn::write::PdnWriteRequest>();
    all.visit::<crate::pdn::write::PdnText>();

    all.visit::<crate::coach::ExplainRequest>();
    all.visit::<crate::coach::CapturesRequest>();
    all.visit::<crate::coach::CountRequest>();
    all.visit::<crate::coach::LandingsRequest>();
    all.visit::<crate::coach::Subject>();
    all.visit::<damier_coach::CaptureList>();
    all.visit::<damier_coach::CountCheck>();
    all.visit::<damier_coach::Landing>();
    all.visit::<damier_coach::Lesson>();
    all.visit::<damier_coach::Explanation>();
    all.visit::<damier_coach::Judgement>();

    let generated = HEAD.to_owned() + &all.0.into_values().collect::<String>();
    if env::var_os("UPDATE_TYPES").is_some() {
        fs::write(FILE, &generated).unwrap();
    }
    assert!(fs::read_to_string(FILE).unwrap() == generated, "run this test with UPDATE_TYPES=1");
}
