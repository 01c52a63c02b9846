fn main() {
    // These folders are embedded by macros, which Cargo cannot see into.
    println!("cargo::rerun-if-changed=liturgy");
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed=migrations");
}
