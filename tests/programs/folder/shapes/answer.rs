struct Answer(u64);

const TEXT: &str = include_str!("../sum.in");
