//! Each step, with the part of the string that it replaces.

use super::*;

const MOST_STEPS: usize = 10;

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let answer = sheet.whole_answer();
    let (ends, rules) = sheet.read(read)?;
    let [start, goal] = &ends;
    let undone = rules.iter().map(|[old, new]| [new.clone(), old.clone()]).collect_vec();
    let search = |budget: &mut Budget| {
        budget.shortest_route(ends.clone(), MOST_STEPS, |text, way| {
            rewrites(text, if matches!(way, Way::Forward) { &rules } else { &undone })
        })
    };
    if answer == "NO ANSWER!" {
        sheet.budget.finds_nothing(search)?;
        let caption = tr!(
            "The rules do not turn {start} into {goal} in ten steps or fewer.",
            "十步之内，这些规则无法把 {start} 变成 {goal}。"
        );
        return picture(answer, Lines::new(), caption);
    }
    let route = search(&mut sheet.budget)?.ok_or(Untrue)?;
    confirm(route.len() - 1 == number_of(answer)?)?;
    let mut rows = Vec::new();
    for ((before, after), step) in route.iter().tuple_windows().zip(1..) {
        let change = |(at, [old, new]): (usize, &Pair)| {
            let (left, right) = (&before[..at], before[at..].strip_prefix(old)?);
            let marked = |part| plain(left) + &pieces([part]) + &plain(right);
            ([left, new, right].concat() == *after).then(|| marked(old) + " → " + &marked(new))
        };
        let change = (0..before.len()).cartesian_product(&rules).find_map(change);
        rows.push([plain(step), change.ok_or(Untrue)?]);
    }
    let count = amount(rows.len(), Words("step", "步"));
    let headline = tr!("{count} from {start} to {goal}", "{count}，从 {start} 到 {goal}");
    let caption = Words(
        "Each step replaces the part in [ ], by one rule.",
        "每一步按一条规则替换 [ ] 中的部分。",
    );
    picture(headline, steps([""; 2], rows, sheet.width), caption)
}
