//! What the script around the program provides. `program.ts` has the other side.
#![expect(unsafe_code, reason = "the script only reads the bytes that it is pointed to")]

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// In milliseconds. A worker that has had its turn is suspended here.
    pub safe fn now() -> f64;
    /// 32 bits.
    pub safe fn random() -> u32;
    /// Has `ring` called with this number.
    pub safe fn set_timer(timer: u32, milliseconds: f64);
    /// Has `work` called, on a stack of its own.
    pub safe fn spawn_worker();
    pub safe fn send(message: *const u8, length: usize);
    pub safe fn log(line: *const u8, length: usize);
    /// Suspends the worker until the answer is in the inbox, and tells whether the request was met.
    pub safe fn call(request: *const u8, length: usize, bytes: *const u8, byte_count: usize) -> bool;
}
