//! The way out of WebAssembly: one call, which `web/site/worker/main.js` answers.
//!
//! A call is a JSON array of a name and its arguments, with some bytes. Its answer is bytes, or none.

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

#[allow(unsafe_code, reason = "nothing else can reach JavaScript")]
mod imports {
    #[link(wasm_import_module = "host")]
    unsafe extern "C" {
        /// Returns the length of the answer, or -1 for none.
        fn call(head: *const u8, head_length: usize, body: *const u8, body_length: usize) -> isize;
        /// Copies the last answer.
        fn take(into: *mut u8);
    }

    pub fn exchange(head: &str, body: &[u8]) -> Option<Vec<u8>> {
        // SAFETY: the worker only reads these two slices.
        let length = unsafe { call(head.as_ptr(), head.len(), body.as_ptr(), body.len()) };
        let mut answer = vec![0; usize::try_from(length).ok()?];
        // SAFETY: the worker writes as many bytes as it has just said.
        unsafe { take(answer.as_mut_ptr()) };
        Some(answer)
    }
}

pub fn call(head: Value, body: &[u8]) -> Option<Vec<u8>> {
    imports::exchange(&head.to_string(), body)
}

/// A call whose answer is JSON.
pub fn ask<T: DeserializeOwned>(head: Value) -> Option<T> {
    serde_json::from_slice(&call(head, &[])?).ok()
}

/// A call with no answer.
pub fn tell(head: Value) {
    call(head, &[]);
}

/// A file that a computer has built in, and that a browser fetches when it is first needed. If it
/// can't be had, this call never returns: the page says why, and starts a new worker.
pub fn built_in(name: &str) -> &'static [u8] {
    call(json!(["fetch", name]), &[]).unwrap_or_default().leak()
}

pub fn normalize(text: &str, form: &str) -> String {
    ask(json!(["normalize", text, form])).unwrap_or_default()
}
