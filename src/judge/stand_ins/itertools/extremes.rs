//! The least and the greatest.

use std::cmp::Ordering;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MinMaxResult<T> {
    NoElements,
    OneElement(T),
    MinMax(T, T),
}

impl<T: Clone> MinMaxResult<T> {
    pub fn into_option(self) -> Option<(T, T)> {
        match self {
            Self::NoElements => None,
            Self::OneElement(only) => Some((only.clone(), only)),
            Self::MinMax(least, most) => Some((least, most)),
        }
    }
}

/// Items are taken in pairs, of which only the lesser can be the least and only the greater the
/// greatest. With NaN, the result depends on just these comparisons.
pub fn minmax<T>(
    mut items: impl Iterator<Item = T>,
    is_less: impl Fn(&T, &T) -> bool,
) -> MinMaxResult<T> {
    let in_order = |a, b| if is_less(&b, &a) { (b, a) } else { (a, b) };
    let (mut least, mut most) = match items.next().map(|a| (a, items.next())) {
        None => return MinMaxResult::NoElements,
        Some((only, None)) => return MinMaxResult::OneElement(only),
        Some((a, Some(b))) => in_order(a, b),
    };
    while let Some(a) = items.next() {
        let (low, high) = match items.next() {
            Some(b) => in_order(a, b),
            None if is_less(&a, &least) => return MinMaxResult::MinMax(a, most),
            None if is_less(&a, &most) => break,
            None => return MinMaxResult::MinMax(least, a),
        };
        if is_less(&low, &least) {
            least = low;
        }
        if !is_less(&high, &most) {
            most = high;
        }
    }
    MinMaxResult::MinMax(least, most)
}

pub fn minmax_by_key<T, K: PartialOrd>(
    items: impl Iterator<Item = T>,
    mut key: impl FnMut(&T) -> K,
) -> MinMaxResult<T> {
    match minmax(items.map(|item| (key(&item), item)), |a, b| a.0 < b.0) {
        MinMaxResult::NoElements => MinMaxResult::NoElements,
        MinMaxResult::OneElement(only) => MinMaxResult::OneElement(only.1),
        MinMaxResult::MinMax(least, most) => MinMaxResult::MinMax(least.1, most.1),
    }
}

pub fn all_least<T>(items: impl Iterator<Item = T>, order: impl Fn(&T, &T) -> Ordering) -> Vec<T> {
    let mut least = Vec::new();
    items.for_each(|item| {
        match least.first().map(|first| order(&item, first)) {
            Some(Ordering::Greater) => return,
            Some(Ordering::Less) => least.clear(),
            _ => {}
        }
        least.push(item);
    });
    least
}
