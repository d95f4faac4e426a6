use itertools as tools;

pub fn joined(values: &[u64]) -> String {
    tools::join(values, "{")
}
