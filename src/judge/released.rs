//! The crate's public paths. Each has been released, and stays.

pub use crate::commands::{bench, check, list, main, new, stress, test};

pub mod bundle {
    pub use crate::commands::bundle::{Options, run};
    pub use crate::toolchain::cargo::extern_flags;
}

pub mod cases {
    pub use crate::catalog::cases::{Stored as Case, check, in_folder, solutions};
}

pub mod kits {
    pub use crate::problems::{
        Checker, Dice, Generator, Inputs, KITS, Kit, Terms, addition_chains, birthday_cake,
        booksort, castle, catch_that_cow, chivalrous_cow, circuit_repair, coprime_groups,
        eight_puzzle, find, flood_it, gifts, kitten_cable_cars, knight_tours, kth_shortest_path,
        lake_counting, magic_squares, matrix_distance, maze_path, maze_reachable, red_and_black,
        ridges_and_valleys, rotation_game, sticks, string_transform, sudoku, word_chain,
    };
}

pub mod languages {
    pub use crate::toolchain::{Built, CompileError, Language, Site, build_for};
}

pub mod project {
    pub use crate::catalog::{Problem, Project};
}

pub mod run {
    pub use crate::process::{Ending, Limits, MOST_OUTPUT, Program, Run, Scratch, Timer, start};
}

pub mod show {
    pub use crate::commands::show::{Options, run};
    pub use crate::problems::drawing::{Draw, Page, Undrawn};
}

pub mod statement {
    pub use crate::catalog::Statement;
}

pub mod usage {
    pub use crate::text::Usage;
}

/// What the web edition and the tests use. It is no part of any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::marks::{Acting, Mark, Note, Recording, Role, Twin, without_recording_comments};
    pub use crate::paste::{Bundle, Variant};
    pub use crate::process::parallel::map as in_parallel;
    pub use crate::text::{Locale, Words, cpp_in};

    use crate::catalog::{Problem, Statement};
    use anyhow::Result;

    pub fn task(problem: &Problem, locale: Locale) -> Result<Option<String>> {
        Statement::of(problem).task(locale)
    }

    pub fn hint(problem: &Problem, number: u8, locale: Locale) -> Result<Option<String>> {
        problem.hint(number, locale)
    }
}
