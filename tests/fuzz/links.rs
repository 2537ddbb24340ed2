//! Packed data hides from coverage, so the fuzzer writes what is inside a link.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    let site = match text {
        _ if text.contains("\"constraints\"") => "sudokumaker.app/?puzzle=",
        _ if text.contains("\"grid\"") => "www.f-puzzles.com/?load=",
        _ => "sudokupad.app/scl",
    };
    ide::testing::invariants::assert_invariants(&format!("https://{site}{}\n", lz_str::compress_to_base64(text)));
});
