//! Prints what each method gives, for the stand-in and the real crate to be compared.

#![allow(deprecated)]

use itertools::*;
use std::collections::BTreeMap;

macro_rules! show {
    ($($value:expr;)*) => { $(println!("{}: {:?}", stringify!($value).replace([' ', '\n'], ""), $value);)* };
}

macro_rules! show_items {
    ($($items:expr;)*) => { show! { $($items.collect_vec();)* } };
}

fn main() {
    proconio::input! { values: [i32] }
    let v = || values.iter().copied();
    // Pairs that tie on a key show which of the equals a method takes.
    let tagged = || v().zip(0u8..);
    show! {
        v().join(", ");
        (v().contains(&3), v().counts_by(|x| x % 2).into_iter().collect::<BTreeMap<_, _>>());
        v().counts().into_iter().collect::<BTreeMap<_, _>>();
        tagged().into_group_map().into_iter().collect::<BTreeMap<_, _>>();
        (v().all_equal(), v().all_unique(), v().find_position(|&x| x > 2));
        (v().position_min(), v().position_max());
        (v().position_min_by_key(|x| x % 2), v().position_max_by_key(|x| x % 2));
        (v().minmax(), v().minmax().into_option());
        v().exactly_one().map_err(|all| all.collect_vec());
        (v().next_tuple::<(_, _)>(), v().collect_tuple::<(_, _, _)>(), v().collect_array::<2>());
    }
    show_items! {
        v().sorted().rev();
        tagged().sorted_by(|a, b| b.0.cmp(&a.0));
        tagged().sorted_by_key(|pair| pair.0 % 2);
        v().sorted_unstable();
        v().sorted_unstable_by(|a, b| b.cmp(a));
        v().sorted_unstable_by_key(|&x| -x);
        v().positions(|x| x % 2 == 1);
        v().unique();
        v().unique_by(|x| x % 3);
        v().k_smallest(3);
        v().group_by(|&x| x).into_iter().map(|(key, group)| (key, group.count()));
        v().circular_tuple_windows::<(_, _, _)>();
        v().dedup();
        v().dedup_with_count();
        v().chunk_by(|x| x % 2).into_iter().map(|(key, chunk)| (key, chunk.collect_vec()));
        v().sorted().merge(vec![2, 3, 8]);
        v().cartesian_product("ab".chars());
        (0..2).cartesian_product(&values);
        v().map(|x| 0..x % 3 + 1).multi_cartesian_product();
        v().map(|x| 0..x % 3).multi_cartesian_product();
        v().tuples::<(_, _)>();
        v().tuple_windows::<(_, _, _)>();
        v().tuple_windows::<(_, _, _, _)>();
        v().array_windows::<2>();
        v().tuple_combinations::<(_, _)>();
        v().array_combinations::<3>();
        v().powerset();
        iproduct!(v());
        iproduct!(v(), 0..2);
        iproduct!(0..2, v(), 0..2);
        iproduct!(0..2, 0..1, &values, 0..2);
        izip!(&values, 0..3);
        izip!(v(), v().rev(), 0..);
        izip!(v(), 1.., 2.., 3..);
    }
    for size in 0..5 {
        show_items! {
            v().combinations(size);
            v().combinations_with_replacement(size);
            v().permutations(size);
        }
    }
}
