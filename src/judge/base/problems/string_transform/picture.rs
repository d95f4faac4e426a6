//! Each step with its rule, and the part of the string that it replaces.

use super::*;
use std::rc::Rc;

pub const SEARCH: Search = Search::BothEnds;

const MOST_STEPS: usize = 10;

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let answer = sheet.whole_answer();
    let (ends, rules) = sheet.read(read)?;
    let [start, goal] = ends.each_ref().map(String::as_str);
    let undone = rules.iter().map(|[old, new]| [new.clone(), old.clone()]).collect_vec();
    let search = |budget: &mut Budget, most: usize| {
        budget.shortest_route([start, goal].map(Rc::<str>::from), most, |text, way| {
            let rules = if matches!(way, Way::Forward) { &rules } else { &undone };
            rewrites(text, rules).into_iter().map(Rc::from)
        })
    };
    let arrow = |from: Text, to: Text| from + ink(DIM, " → ") + to;
    let rule = |[old, new]: &[String; 2]| arrow(plain(old), plain(new));
    if answer == "NO ANSWER!" {
        sheet.budget.finds_nothing(|budget| search(budget, MOST_STEPS))?;
        let mut rows = vec![
            [ink(DIM, Words("start", "起点")), plain(start)],
            [ink(DIM, Words("goal", "终点")), plain(goal)],
        ];
        let listed = |(pair, i)| [ink(DIM, tr!("rule {i}", "规则 {i}")), rule(pair)];
        rows.extend(rules.iter().zip(1..).map(listed));
        let caption = Words(
            "The rules do not turn the start into the goal in ten steps or fewer.",
            "十步之内，这些规则无法把起点变成终点。",
        );
        return picture(answer, steps([""; 2], rows, sheet.width), caption);
    }
    let answer = number_of(answer)?;
    let route = search(&mut sheet.budget, answer.min(MOST_STEPS))?;
    let route = route.filter(|route| route.len() - 1 == answer).ok_or(Untrue)?;
    let mut rows = Vec::new();
    for ((before, after), step) in route.iter().tuple_windows().zip(1..) {
        let is_used = |&(at, [old, new]): &(usize, &[String; 2])| {
            let rest = before[at..].strip_prefix(old);
            rest.is_some_and(|rest| [&before[..at], new, rest].concat() == **after)
        };
        let (at, used) = (0..before.len()).cartesian_product(&rules).find(is_used).ok_or(Untrue)?;
        let marked = |text: &str, part: &str, style| {
            plain(&text[..at]) + ink(style, format!("[{part}]")) + &text[at + part.len()..]
        };
        let change = arrow(marked(before, &used[0], RED), marked(after, &used[1], GREEN));
        rows.push([plain(step), rule(used), change]);
    }
    let count = amount(answer, Words("step", "步"));
    let headline = tr!("{count} from {start} to {goal}", "{count}，从 {start} 到 {goal}");
    if rows.is_empty() {
        let caption = Words("The start is the goal already.", "起点就是终点。");
        return picture(headline, Lines::new(), caption);
    }
    let caption = Words(
        "Each step replaces the part in [ ], by one rule.",
        "每一步按一条规则替换 [ ] 中的部分。",
    );
    let headings = [Words("step", "步"), Words("rule", "规则"), Words("string", "字符串")];
    picture(headline, steps(headings, rows, sheet.width), caption)
}
