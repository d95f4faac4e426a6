//! The kits, which some problems have besides their folders: how to make inputs in each format, how
//! to answer them without the solution's help, and how to draw them.

mod common;
pub mod drawing;
mod kit;

pub use common::{Dice, nth_number};
pub use kit::{Generator, Inputs, Kit, Needs};

macro_rules! kits {
    ($($name:ident),* $(,)?) => {
        /// The formats of the kit that a `problem.toml` names. The main one is first.
        pub fn formats(kit: &str) -> &'static [&'static Kit] {
            match kit {
                $(stringify!($name) => $name::FORMATS,)*
                _ => &[],
            }
        }
    };
}

pub mod addition_chains;
pub mod birthday_cake;
pub mod booksort;
pub mod castle;
pub mod catch_that_cow;
pub mod chivalrous_cow;
pub mod circuit_repair;
pub mod coprime_groups;
pub mod eight_puzzle;
pub mod flood_it;
pub mod gifts;
pub mod kitten_cable_cars;
pub mod knight_tours;
pub mod kth_shortest_path;
pub mod lake_counting;
pub mod magic_squares;
pub mod matrix_distance;
pub mod maze_path;
pub mod maze_reachable;
pub mod red_and_black;
pub mod ridges_and_valleys;
pub mod rotation_game;
pub mod sticks;
pub mod string_transform;
pub mod sudoku;
pub mod word_chain;

kits! {
    addition_chains,
    birthday_cake,
    booksort,
    castle,
    catch_that_cow,
    chivalrous_cow,
    circuit_repair,
    coprime_groups,
    eight_puzzle,
    flood_it,
    gifts,
    kitten_cable_cars,
    knight_tours,
    kth_shortest_path,
    lake_counting,
    magic_squares,
    matrix_distance,
    maze_path,
    maze_reachable,
    red_and_black,
    ridges_and_valleys,
    rotation_game,
    sticks,
    string_transform,
    sudoku,
    word_chain,
}
