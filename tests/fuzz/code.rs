#![no_main]

libfuzzer_sys::fuzz_target!(|code: &str| ide::testing::invariants::assert_invariants_of_code(code));
