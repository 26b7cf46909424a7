//! The reader beside its peers, on text in memory.

mod readers;

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use readers::{READERS, SHAPES};
use std::time::Duration;

fn reading(criterion: &mut Criterion) {
    for (shape_name, shape) in SHAPES {
        let mut group = criterion.benchmark_group(format!("grid-io-{shape_name}"));
        group.sampling_mode(SamplingMode::Flat);
        // Made on first use, so that a filtered-out input costs nothing.
        let mut text = None;
        for (name, read) in READERS {
            group.bench_function(name, |bencher| {
                let text = text.get_or_insert_with(|| readers::text(shape));
                bencher.iter(|| read(&mut text.as_bytes(), shape));
            });
        }
        group.finish();
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10).warm_up_time(Duration::from_millis(500));
    targets = reading
}
criterion_main!(benches);
