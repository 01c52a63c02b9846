fn main() {
    // Both folders are embedded by macros, which Cargo cannot see into.
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed=migrations");
}
