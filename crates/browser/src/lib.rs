//! `damier-api` as a WebAssembly module. The page's `api/worker.ts` is its only caller: it writes a
//! request to `reserve(length)`, runs `call()`, and reads `length()` bytes at `address()`.
#![cfg(target_family = "wasm")]
#![expect(unsafe_code, reason = "exports have fixed names, and the clock is imported")]

use std::cell::RefCell;
use std::time::Duration;

use damier_api::{Context, Error, KeptEngine, Timer};
use damier_words::Language;
use serde::Deserialize;

#[link(wasm_import_module = "worker")]
unsafe extern "C" {
    /// In milliseconds.
    safe fn now() -> f64;
}

thread_local! {
    /// The request, and then its answer.
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static ENGINE: KeptEngine = const { RefCell::new(None) };
}

/// The first line of a request, as JSON. The body follows.
#[derive(Deserialize)]
struct Head {
    address: String,
    language: String,
    seed: u64,
    pieces_in_remote_tables: usize,
}

struct StartedAt(f64);

impl Timer for StartedAt {
    fn elapsed(&self) -> Duration {
        Duration::from_millis((now() - self.0) as u64)
    }
}

#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *const u8 {
    BUFFER.set(vec![0; length]);
    address()
}

#[unsafe(no_mangle)]
extern "C" fn address() -> *const u8 {
    BUFFER.with_borrow_mut(|buffer| buffer.as_mut_ptr().cast_const())
}

#[unsafe(no_mangle)]
extern "C" fn length() -> usize {
    BUFFER.with_borrow(Vec::len)
}

/// Whether the request was granted. If not, the answer is its error as JSON.
#[unsafe(no_mangle)]
extern "C" fn call() -> bool {
    let answer = answer(BUFFER.take());
    let granted = answer.is_ok();
    BUFFER
        .set(answer.unwrap_or_else(|error| serde_json::to_vec(&error).expect("it is plain data")));
    granted
}

/// The nodes of the engine's bench.
#[unsafe(no_mangle)]
extern "C" fn bench() -> f64 {
    damier_engine::bench::run() as f64
}

fn answer(mut request: Vec<u8>) -> Result<Vec<u8>, Error> {
    let line_end =
        request.iter().position(|&byte| byte == b'\n').expect("the worker writes a head");
    let body = request.split_off(line_end + 1);
    let head: Head = serde_json::from_slice(&request).expect("the worker writes a head");
    let context = Context {
        language: Language::accepted(&head.language),
        seed: head.seed,
        pieces_in_remote_tables: head.pieces_in_remote_tables,
        timer: &StartedAt(now()),
        ..Context::default()
    };
    let endpoint = damier_api::find(&head.address).expect("the page's routes come from the table");
    ENGINE.with(|engine| {
        endpoint.call(&Context { kept_engine: Some(engine), ..context }, &head.address, body)
    })
}
