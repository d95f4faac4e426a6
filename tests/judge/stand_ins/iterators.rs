//! Each expression is compiled against itertools and against its stand-in. The two must give the
//! same value, and read as many items.

// `group_by` and `tuple_combinations` are still what most programs call.
#![allow(deprecated)]

use super::source::{Source, from_both_ends, lengths};
use crate::common::{Trial, trials};
use std::collections::BTreeMap;

pub fn all() -> Vec<Trial> {
    trials![
        gathering,
        sorting,
        searching,
        filtering,
        chunks,
        joining,
        macros,
        neighbours,
        selections,
        selections_too_many_to_list
    ]
}

macro_rules! compare {
    ($source:ident of up to $most:literal: $($value:expr;)+) => {
        for seed in 0..300 {
            let $source = Source::new(seed, $most);
            $(
                let real = {
                    #[allow(unused_imports)]
                    use itertools::{self as library, Itertools};
                    format!("{:?}", ($value, $source.pulls.take()))
                };
                let ours = {
                    #[allow(unused_imports)]
                    use super::our_itertools::{self as library, Itertools};
                    format!("{:?}", ($value, $source.pulls.take()))
                };
                assert_eq!(ours, real, "{}, seed {seed}", stringify!($value));
            )+
        }
    };
}

fn ordered<K: Ord, V>(map: std::collections::HashMap<K, V>) -> BTreeMap<K, V> {
    map.into_iter().collect()
}

fn gathering() {
    compare! { s of up to 8:
        s.items().collect_vec();
        s.keys().map(|key| vec![key; s.k]).concat();
        s.keys().map(|key| "x".repeat(key.into())).join(", ");
        format!("{:5.1}/{:?}", s.reals().format(", "), s.items().format(""));
        ordered(s.items().counts());
        ordered(s.items().counts_by(|item| item.key % 2));
        ordered(s.items().zip(0..).into_group_map());
        ordered(s.items().into_group_map_by(|item| item.key % 3));
        (library::join(s.keys(), " "), library::sorted(s.items()));
        library::rev(library::chain(library::enumerate(s.keys()), [(9, 9)])).collect_vec();
        s.walks(library::repeat_n('x', s.k));
    }
}

fn sorting() {
    compare! { s of up to 50:
        (s.items().sorted(), s.items().sorted_unstable());
        (s.items().sorted_by(|a, b| b.cmp(a)), s.items().sorted_unstable_by(|a, b| b.cmp(a)));
        s.items().sorted_by_key(|item| item.key % 3);
        s.items().sorted_by_cached_key(|item| item.key % 3);
        s.items().sorted_unstable_by_key(|item| item.key % 3);
        (s.items().k_smallest(s.k), s.items().k_largest(s.k));
        s.items().k_smallest_by(s.k, |a, b| (a.key / 2).cmp(&(b.key / 2)));
        s.items().k_smallest_by_key(s.k, |item| item.key % 3);
        s.items().k_largest_by_key(s.k, |item| item.key % 3);
    }
}

fn searching() {
    compare! { s of up to 8:
        (s.keys().contains(&3), s.items().all_unique());
        (s.items().all_equal(), s.reals().all_equal());
        s.items().exactly_one();
        s.items().exactly_one().map_err(|all| (s.walks(all.clone()), lengths(all)));
        s.items().find_position(|item| item.key > 2);
        s.items().find_or_first(|item| item.key > 2);
        s.items().find_or_last(|item| item.key > 2);
        (s.items().position_min(), s.items().position_max());
        (s.reals().position_min_by(f64::total_cmp), s.reals().position_max_by(f64::total_cmp));
        s.keys().position_min_by_key(|key: u8| key % 3);
        s.keys().position_max_by_key(|key: u8| key % 3);
        (s.items().minmax(), s.reals().minmax(), s.items().minmax().into_option());
        s.reals().enumerate().minmax_by_key(|pair| pair.1);
        matches!(s.items().minmax(), library::MinMaxResult::OneElement(_));
        (s.items().min_set(), s.items().max_set());
    }
}

fn filtering() {
    compare! { s of up to 12:
        s.walks(s.items().dropping(s.k));
        s.walks(s.items().dropping_back(s.k));
        s.walks(s.keys().positions(|key| key % 2 == 1));
        from_both_ends(s.keys().positions(|key| key % 2 == 1));
        s.walks(s.items().unique());
        from_both_ends(s.items().unique());
        s.walks(s.items().unique_by(|item| item.key % 4));
        from_both_ends(s.items().unique_by(|item| item.key % 4));
        (s.walks(s.items().dedup()), s.walks(s.reals().dedup()));
        s.walks(s.items().dedup_with_count());
        s.walks(s.items().dedup_by(|a, b| a <= b));
        s.walks(s.items().dedup_by_with_count(|a, b| a < b));
    }
}

fn chunks() {
    compare! { s of up to 12:
        s.steps(s.items().chunk_by(|&item| item).into_iter().map(|(key, run)| (key, s.steps(run))));
        s.steps(s.reals().group_by(|&real| real).into_iter().map(|(key, run)| (key, run.count())));
        s.steps(s.keys().chunk_by(|key| key / 2).into_iter().map(|(_, mut run)| run.nth(s.k % 4)));
        {
            // Some are dropped unread, and the others are read late and out of order.
            let chunks = s.items().chunk_by(|item| item.key / 2);
            let held = chunks.into_iter().step_by(s.k % 3 + 1).take(s.k).collect_vec();
            let read = held.into_iter().rev().map(|(key, run)| (key, s.steps(run))).collect_vec();
            (read, s.steps(chunks.into_iter().map(|(key, _)| key)))
        };
    }
}

fn joining() {
    compare! { s of up to 6:
        s.walks(s.items().interleave(s.items().rev().take(s.k)));
        s.walks(s.items().take(s.k).interleave(s.items().rev()));
        s.walks(s.items().merge(s.items().rev().take(s.k)));
        s.walks(s.reals().take(s.k).merge(s.reals().skip(2)));
        s.walks(s.items().cartesian_product(s.keys().take(s.k)));
        s.steps((0..).cartesian_product(s.keys()));
        s.walks(s.keys().map(|key| s.items().take(usize::from(key) % 4)).multi_cartesian_product());
        s.steps(s.keys().map(|key| u32::from(key)..).multi_cartesian_product());
    }
}

fn macros() {
    macro_rules! same {
        ($source:ident, $name:ident!$arguments:tt) => {
            let real = ($source.walks(itertools::$name!$arguments), $source.pulls.take());
            assert_eq!(($source.walks(crate::$name!$arguments), $source.pulls.take()), real);
        };
    }
    for seed in 0..100 {
        let s = Source::new(seed, 4);
        same!(s, iproduct!(s.items()));
        same!(s, iproduct!(s.items(), 0..s.k,));
        same!(s, iproduct!(0..s.k, s.items(), "ab".chars()));
        same!(s, iproduct!([1, 2], &[3], s.keys(), 0..s.k, 4..6));
        same!(s, izip!(s.items()));
        same!(s, izip!(0..s.k, s.items(),));
        same!(s, izip!(0.., 0..s.k, "abc".chars(), [1, 2, 3], 5..));
        same!(s, chain!(s.keys()));
        same!(s, chain![[9], s.keys(), Some(7), s.keys().rev(),]);
        let ours = from_both_ends(crate::izip!(s.items(), 0..s.k, [1, 2, 3]));
        assert_eq!(ours, from_both_ends(itertools::izip!(s.items(), 0..s.k, [1, 2, 3])));
        s.pulls.take();
    }
    assert_eq!(crate::chain!().next(), None::<u8>);
}

fn neighbours() {
    compare! { s of up to 13:
        (s.items().next_tuple::<(_,)>(), s.items().next_tuple::<(_, _, _)>());
        s.items().next_tuple::<(_, _, _, _, _, _, _, _, _, _, _, _)>();
        (s.items().collect_tuple::<(_, _)>(), s.items().collect_array::<3>());
        (s.items().next_array::<0>(), s.items().next_array::<4>());
        (s.walks(s.items().tuples::<(_, _, _)>()), lengths(s.items().tuples::<(_, _)>()));
        s.walks(s.items().tuple_windows::<(_,)>());
        s.walks(s.items().tuple_windows::<(_, _, _, _, _)>());
        lengths(s.items().tuple_windows::<(_, _, _)>());
        (s.walks(s.items().array_windows::<0>()), s.walks(s.items().array_windows::<3>()));
        lengths(s.items().array_windows::<2>());
        s.walks(s.items().circular_tuple_windows::<(_, _, _, _)>());
        lengths(s.items().circular_tuple_windows::<(_, _)>());
    }
}

fn selections() {
    compare! { s of up to 6:
        s.walks(s.items().combinations(s.k));
        s.walks(s.keys().combinations_with_replacement(s.k.clamp(1, 4)));
        s.keys().combinations_with_replacement(0).count();
        s.walks(s.items().map(|item| item.place).permutations(s.k));
        s.walks(s.items().powerset());
        s.walks(s.items().array_combinations::<0>());
        s.walks(s.items().array_combinations::<3>());
        s.walks(s.items().tuple_combinations::<(_, _)>());
        s.walks(s.items().tuple_combinations::<(_, _, _, _)>());
    }
}

fn selections_too_many_to_list() {
    compare! { s of up to 3:
        ((0..60).combinations(30 + s.k).count(), (0..40).combinations_with_replacement(20).count());
        ((0..20).permutations(20 - s.k).count(), (0..63).powerset().count());
        (0..99_999).array_combinations::<3>().count();
        (0..99_999).tuple_combinations::<(_, _, _)>().count();
        (0..30).map(|_| 0..4).multi_cartesian_product().count();
        ((0u64..).permutations(3).nth(s.k), (0u64..).combinations(3).nth(s.k));
    }
}
