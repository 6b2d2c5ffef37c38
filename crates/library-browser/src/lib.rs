//! `damier-library` as a WebAssembly module. The page's `library/worker/module.ts` is its only
//! caller: it writes a request to `reserve(length)`, runs `call()`, and reads `length()` bytes at
//! `address()`. Unlike the API's module it keeps state, so it has a worker of its own.
#![cfg(target_family = "wasm")]
#![expect(unsafe_code, reason = "exports have fixed names, and the input is imported")]

use std::cell::RefCell;
use std::io::{self, Read};

use damier_library::page::{Request, Session};
use damier_words::Language;

#[link(wasm_import_module = "worker")]
unsafe extern "C" {
    /// Writes up to `length` bytes of the file that is being imported, and gives their number.
    fn read_input(into: *mut u8, length: usize) -> usize;
}

thread_local! {
    /// The request, and then its answer.
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static SESSION: RefCell<Session> = RefCell::default();
}

struct Input;

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // SAFETY: the worker writes within the slice.
        Ok(unsafe { read_input(buffer.as_mut_ptr(), buffer.len()) })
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

/// The request is `head` bytes of JSON and then its body. `language` counts in `Language::ALL`.
/// Gives whether it was granted. If not, the answer is a sentence.
#[unsafe(no_mangle)]
extern "C" fn call(head: usize, language: usize) -> bool {
    let bytes = BUFFER.take();
    let (head, body) = bytes.split_at(head);
    let request = serde_json::from_slice::<Request>(head).map_err(|error| error.to_string());
    let answer = Language::ALL[language].speak(|| {
        SESSION.with_borrow_mut(|session| session.answer(request?, body, || Box::new(Input)))
    });
    let granted = answer.is_ok();
    BUFFER.set(answer.unwrap_or_else(String::into_bytes));
    granted
}
