#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| ide::testing::invariants::assert_invariants(text));
