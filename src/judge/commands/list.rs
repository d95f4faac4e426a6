//! `cargo judge list`.

use crate::catalog::{Problem, Project, Statement};
use crate::text::{Locale, Words, escaped, say};
use anyhow::Result;
use textwrap::core::display_width;

/// The technique of each of the course's problems, as its header has it. A judge with no checkout
/// has no headers to read.
const TECHNIQUES: [(Words, &[&str]); 13] = [
    (Words("Flood fill", "洪水填充"), &["lake_counting", "castle", "ridges_and_valleys"]),
    (
        Words("Shortest path by BFS", "BFS 求最短路"),
        &["chivalrous_cow", "maze_path", "catch_that_cow"],
    ),
    (Words("Multi-source BFS", "多源 BFS"), &["matrix_distance"]),
    (Words("BFS over states", "最小步数模型"), &["magic_squares"]),
    (Words("0-1 BFS", "双端队列广搜"), &["circuit_repair"]),
    (Words("Bidirectional BFS", "双向广搜"), &["string_transform"]),
    (Words("A*", "A* 算法"), &["eight_puzzle", "kth_shortest_path"]),
    (Words("DFS", "深度优先搜索"), &["red_and_black", "maze_reachable"]),
    (Words("Backtracking", "回溯"), &["knight_tours", "word_chain", "coprime_groups"]),
    (
        Words("DFS with pruning", "DFS 加剪枝"),
        &["kitten_cable_cars", "sudoku", "sticks", "birthday_cake"],
    ),
    (Words("Meet in the middle", "折半搜索"), &["gifts"]),
    (Words("Iterative deepening", "迭代加深"), &["addition_chains"]),
    (Words("IDA*", "IDA* 算法"), &["booksort", "rotation_game", "flood_it"]),
];

fn technique_and_title(problem: &Problem) -> Result<(String, String)> {
    let (title, _) = problem.title_and_ids()?;
    let Some((technique, _)) = TECHNIQUES.iter().find(|it| it.1.contains(&&*problem.name)) else {
        let [_, technique, _] = problem.header()?;
        return Ok((technique, title));
    };
    let chinese = title.split_once('(').and_then(|pair| pair.1.strip_suffix(')'));
    let title = chinese.filter(|_| Locale::current() == Locale::Zh).unwrap_or(&title);
    Ok((technique.to_string(), title.into()))
}

pub fn run(project: &Project) -> Result<()> {
    for problem in &project.problems {
        let (technique, title) = technique_and_title(problem)?;
        let judged = Statement::by_id(problem)?.into_iter().filter(|it| it.refusal().is_none());
        let ids = Vec::from_iter(judged.flat_map(|statement| statement.id));
        let gap = " ".repeat(21_usize.saturating_sub(display_width(&technique)));
        let line = format!("{:20} {technique}{gap} {title}", problem.name);
        say!("{}", escaped([line.trim_end(), &ids.join(", ")].join(": ").trim_end_matches(": ")))?;
    }
    Ok(())
}
