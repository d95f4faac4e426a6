//! `iproduct!`, `izip!` and `chain!`.

/// Past two iterators, a rule with `@` pairs them up one by one, and gathers a pattern for the
/// nested pairs and the names in it. Each step's `b` is another name, since macros are hygienic.
#[macro_export]
macro_rules! iproduct {
    (@ $pairs:expr, $nest:pat, $($name:ident)+;) => {
        $pairs.map(|$nest| ($($name,)+))
    };
    (@ $pairs:expr, $nest:pat, $($name:ident)+; $next:expr, $($rest:expr,)*) => {
        $crate::iproduct!(@ $crate::iproduct!($pairs, $next), ($nest, b), $($name)+ b; $($rest,)*)
    };
    ($a:expr, $b:expr $(,)?) => {
        $crate::Itertools::cartesian_product(IntoIterator::into_iter($a), $b)
    };
    ($a:expr $(, $rest:expr)* $(,)?) => {
        $crate::iproduct!(@ IntoIterator::into_iter($a), a, a; $($rest,)*)
    };
}

/// Built as `iproduct!` is.
#[macro_export]
macro_rules! izip {
    (@ $pairs:expr, $nest:pat, $($name:ident)+;) => {
        $pairs.map(|$nest| ($($name),+))
    };
    (@ $pairs:expr, $nest:pat, $($name:ident)+; $next:expr, $($rest:expr,)*) => {
        $crate::izip!(@ $pairs.zip($next), ($nest, b), $($name)+ b; $($rest,)*)
    };
    ($a:expr $(,)?) => {
        IntoIterator::into_iter($a)
    };
    ($a:expr, $b:expr $(,)?) => {
        IntoIterator::into_iter($a).zip($b)
    };
    ($a:expr $(, $rest:expr)+ $(,)?) => {
        $crate::izip!(@ IntoIterator::into_iter($a), a, a; $($rest,)+)
    };
}

#[macro_export]
macro_rules! chain {
    () => {
        std::iter::empty()
    };
    ($first:expr $(, $rest:expr)* $(,)?) => {
        IntoIterator::into_iter($first)$(.chain($rest))*
    };
}
