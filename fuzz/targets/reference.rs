#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| ambo_fuzz::reference(text));
