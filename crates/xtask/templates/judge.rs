fn main() {
    // This runs the golden files. To add a generator, a brute force, a checker, benchmarks or
    // pictures, see crates/testkit/README.md.
    testkit::program!().run();
}
