//! The gifts taken, against the capacity, and those left.

use super::*;
use rustc_hash::FxHashMap;

pub const SEARCH: Search = Search::Halves;

/// A prime near the number of sums that a quarter of the gifts can have.
const CLASSES: usize = 4093;

/// A sum, and a bit for each gift in it.
type Load = (usize, u64);

/// The gifts that weigh exactly `total`. The sums of two halves meet one class of remainders at a
/// time, each half made from its two quarters, so that neither is ever stored whole.
fn find(budget: &mut Budget, weights: &[usize], total: usize) -> Found<u64> {
    let [a, b, c, d] = [0, 1, 2, 3].map(|quarter| {
        let mut loads: Vec<Load> = vec![(0, 0)];
        for gift in (quarter..weights.len()).step_by(4) {
            let with = loads.iter().map(|(sum, set)| (sum + weights[gift], set | 1 << gift));
            loads.extend(with.filter(|load| load.0 <= total).collect_vec());
        }
        loads.into_iter().unique_by(|load| load.0).collect_vec()
    });
    let [b, d] = [b, d].map(|loads| {
        let mut classes = vec![Vec::new(); CLASSES];
        loads.into_iter().for_each(|load| classes[load.0 % CLASSES].push(load));
        classes
    });
    let half = |first: &[Load], second: &[Vec<Load>], class: usize, visit: &mut dyn FnMut(Load)| {
        for (sum, set) in first {
            for (more, others) in &second[(class + CLASSES - sum % CLASSES) % CLASSES] {
                if sum + more <= total {
                    visit((sum + more, set | others));
                }
            }
        }
    };
    let (mut wanted, mut found) = (FxHashMap::default(), None);
    for class in 0..CLASSES {
        a.iter().try_for_each(|_| budget.step())?;
        wanted.clear();
        half(&a, &b, class, &mut |(sum, set)| _ = wanted.insert(total - sum, set));
        half(&c, &d, (total + CLASSES - class) % CLASSES, &mut |(sum, set)| {
            found = found.or(wanted.get(&sum).map(|others| set | others));
        });
        if found.is_some() {
            break;
        }
    }
    Ok(found)
}

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let answer = number_of(sheet.whole_answer())?;
    let (capacity, weights) = sheet.read(|input| read(input, 48, 0))?;
    let n = weights.len();
    let set = find(&mut sheet.budget, &weights, answer)?.ok_or(Untrue)?;
    let [left, taken] = [0, 1].map(|bit| {
        (0..n).filter(|gift| set >> gift & 1 == bit).map(|gift| weights[gift]).collect_vec()
    });
    confirm(taken.iter().sum::<usize>() == answer && answer <= capacity)?;
    confirm(left.iter().all(|&weight| weight == 0 || answer + weight > capacity))?;
    let mut body =
        bars(&[Bar { label: tr!("taken", "搬走"), pieces: taken }], capacity, sheet.width);
    if !left.is_empty() {
        let gifts = left.iter().map(|weight| plain(format!("[{weight}] ")));
        let row = [plain(Words("left ", "留下")), gifts.sum()];
        body.extend(steps([""; 2], vec![row], sheet.width));
    }
    let headline = tr!("{answer}, of a capacity of {capacity}", "{answer}，上限是 {capacity}");
    let caption = Words(
        "Each [ ] is a gift with its weight, and dots are the room that is left.",
        "每个 [ ] 是一件礼物和它的重量，圆点是剩余的承重。",
    );
    picture(headline, body, caption)
}
