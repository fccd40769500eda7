//! The browser's two exports. A request and its reply pass through one buffer, as JSON.

#![allow(unsafe_code, reason = "`no_mangle` counts as unsafe; there is no unsafe block")]

use std::cell::RefCell;

use crate::api::Engine;

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::default();
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes room for a request of `length` bytes, and says where to write it.
#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = vec![0; length];
        buffer.as_mut_ptr()
    })
}

/// Answers the request. The reply starts with its length, as four little-endian bytes.
#[unsafe(no_mangle)]
extern "C" fn respond() -> *const u8 {
    BUFFER.with_borrow_mut(|buffer| {
        let reply = ENGINE.with_borrow_mut(|engine| engine.respond(buffer));
        *buffer = [&(reply.len() as u32).to_le_bytes(), reply.as_bytes()].concat();
        buffer.as_ptr()
    })
}
