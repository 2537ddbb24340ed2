//! Packed data hides from coverage, so the fuzzer writes what is inside a link.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    let site = if text.starts_with("{\"") { "www.f-puzzles.com/?load=" } else { "sudokupad.app/scl" };
    ide::testing::invariants::assert_invariants(&format!("https://{site}{}\n", lz_str::compress_to_base64(text)));
});
