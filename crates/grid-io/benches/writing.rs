//! The ways to print a million integers, one to a line.

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use grid_io::Output;
use std::hint::black_box;
use std::io::{self, BufWriter, Write};
use std::time::Duration;

/// Behind a pointer, the compiler cannot see that the text goes nowhere.
fn sink() -> Box<dyn Write> {
    black_box(Box::new(io::sink()))
}

fn with_int(values: &[i64]) {
    let mut output = Output::new(sink());
    values.iter().try_for_each(|value| output.int(value)).unwrap();
}

fn with_line(values: &[i64]) {
    let mut output = Output::new(sink());
    values.iter().try_for_each(|value| output.line(value)).unwrap();
}

fn with_buf_writer(values: &[i64]) {
    let mut output = BufWriter::new(sink());
    values.iter().try_for_each(|value| writeln!(output, "{value}")).unwrap();
}

fn writing(criterion: &mut Criterion) {
    let mut rng = fastrand::Rng::with_seed(1);
    for (name, lengths) in [("long", 18..=18), ("mixed", 1..=18), ("short", 6..=6)] {
        let value = |_| {
            let least = 10i64.pow(rng.u32(lengths.clone()) - 1);
            rng.i64(least..10 * least)
        };
        let values: Vec<i64> = (0..1_000_000).map(value).collect();
        let mut group = criterion.benchmark_group(format!("grid-io-writing-{name}"));
        group.sampling_mode(SamplingMode::Flat);
        group.bench_function("int", |bencher| bencher.iter(|| with_int(&values)));
        group.bench_function("line", |bencher| bencher.iter(|| with_line(&values)));
        group.bench_function("BufWriter", |bencher| bencher.iter(|| with_buf_writer(&values)));
        group.finish();
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1));
    targets = writing
}
criterion_main!(benches);
