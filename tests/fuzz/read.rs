#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| sudoku_lsp::assert_invariants(text));
