//! For each cut, an input that takes very long without it.

use super::text;
use crate::problems::Needs;
use crate::text::Words;

pub const fn all<const CLOSED: bool>() -> &'static [Needs] {
    &[
        &[
            (ORDER, |_| text::<CLOSED>(LONGEST_FIRST.into())),
            (EQUAL_PIECES, |_| even::<CLOSED>(50, [2; 54])),
            (FIRST_PIECE, |_| text::<CLOSED>(EMPTY_STICKS.into())),
            (EXACT_FIT, |_| text::<CLOSED>(EXACT_FITS.into())),
        ],
        &[(ONE_ORDER, |_| even::<CLOSED>(38, (1..=15).rev().map(|half| 2 * half)))],
    ]
}

const ORDER: Words = Words(
    "order: sort the pieces, and try the longest first. They fit in fewest places, so a failure \
     comes early",
    "优化搜索顺序：把小段排序，先试最长的。它们能放的位置最少，所以失败来得早",
);

const EQUAL_PIECES: Words = Words(
    "redundancy: once a piece has failed, skip the others of its length. They would fail too",
    "排除等效冗余：一个小段失败后，跳过与它等长的小段，它们同样会失败",
);

const FIRST_PIECE: Words = Words(
    "redundancy: if a piece fails as the first in a stick, try no other there. It must go in some \
     stick, and empty sticks are all alike",
    "排除等效冗余：一个小段作为某根木棒的第一段失败后，不必再试别的。它总要放进某根木棒，而空的木棒都是一样的",
);

const EXACT_FIT: Words = Words(
    "dominance: if a piece fills a stick exactly and the rest then fails, try no other there. \
     Shorter pieces that fill that room could change places with it",
    "支配性剪枝：一个小段恰好填满木棒，之后却失败了，就不必再试别的。能填满这段空位的几个更短的小段都可以与它对调",
);

const ONE_ORDER: Words = Words(
    "redundancy: within a stick, go on from the piece after the last one taken. The same pieces \
     in another order make the same stick",
    "排除等效冗余：在同一根木棒里，从上一次所选小段的下一个开始枚举。同样的小段换个顺序，拼出的还是同一根木棒",
);

/// Even pieces whose total is twice an odd prime: every way to fill half of it is tried, and fails.
fn even<const CLOSED: bool>(longest: usize, others: impl IntoIterator<Item = usize>) -> String {
    text::<CLOSED>([longest].into_iter().chain(others).collect())
}

const EMPTY_STICKS: &[usize] = &[
    50, 49, 48, 46, 45, 45, 43, 42, 40, 39, 39, 39, 35, 34, 33, 31, 31, 30, 29, 28, 28, 27, 27, 27,
    26, 25, 25, 25, 23, 22, 19, 18, 18, 17, 16, 16, 15, 15, 15, 15, 14, 13, 13, 12, 12, 11, 10, 9,
    8, 8, 6,
];

/// Sticks of 48 fail only at the very end: the three 19s must go together, and are too long.
const EXACT_FITS: &[usize] = &[
    45, 45, 39, 39, 39, 39, 39, 36, 36, 36, 36, 33, 33, 33, 30, 30, 30, 30, 30, 19, 19, 19, 18, 18,
    18, 18, 18, 15, 15, 15, 12, 12, 12, 12, 12, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 6, 6, 3, 3, 3, 3, 3,
    3, 3, 3,
];

const LONGEST_FIRST: &[usize] = &[
    37, 38, 24, 29, 4, 49, 15, 18, 34, 23, 23, 40, 18, 2, 4, 20, 32, 3, 24, 39, 28, 37, 44, 21, 7,
    16, 26, 9, 19, 15, 18, 46, 47, 20, 42, 27, 17, 44, 21, 49, 4, 47, 40, 6, 49, 41, 36, 46, 39,
    46, 34, 2, 5, 4, 49, 22, 38, 34, 38, 40,
];
