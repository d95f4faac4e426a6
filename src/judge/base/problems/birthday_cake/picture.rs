//! The cake from the side, with what each layer adds to its volume and surface.

use super::*;

pub const SEARCH: Search = Search::Tree(
    Aim::Best,
    |state, _| match *state {
        [_, _, left, 0] => Some(tr!("no layer, V={left}", "还没有层，V={left}")),
        [r, h, left, surface] => {
            Some(tr!("r={r} h={h}, V={left}, S={surface}", "r={r} h={h}，V={left}，S={surface}"))
        }
        _ => None,
    },
    Words(
        "A state has its top layer, the volume V that is left to make, and the surface S so far. A \
         cake with all its layers is a dead end if V is not 0, or if it does not beat the best.",
        "每个状态列出最上一层、剩余的体积 V 和目前的表面积 S。层数已满而 V 不为 0，或者不优于当前最优解，就是死路。",
    ),
);

const MOST_ROWS: usize = 12;

/// The layers so far: the top one, and the totals.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Cake {
    layers: usize,
    radius: usize,
    height: usize,
    volume: usize,
    surface: usize,
}

impl Cake {
    fn topped(self, radius: usize, height: usize) -> Cake {
        let tops = if self.layers == 0 { radius * radius } else { 0 };
        let (volume, side) = (radius * radius * height, 2 * radius * height);
        let (volume, surface) = (self.volume + volume, self.surface + side + tops);
        Cake { layers: self.layers + 1, radius, height, volume, surface }
    }
}

fn find(budget: &mut Budget, volume: usize, layers: usize, surface: usize) -> Found<Vec<Cake>> {
    let moves = |cake: &Cake| {
        let (left, room) = (layers - cake.layers, volume - cake.volume);
        let above = left.saturating_sub(1);
        let Some(spare) = room.checked_sub((above * left / 2).pow(2)).filter(|_| left > 0) else {
            return Vec::new();
        };
        let sizes = (left..cake.radius.min(spare.isqrt() + 1)).rev().flat_map(|radius| {
            (left..cake.height.min(spare / (radius * radius) + 1))
                .map(move |height| (radius, height))
        });
        // The layers above are narrower and lower, which caps their volume and makes it cost side.
        let is_hopeful = |next: &Cake| {
            let room = volume - next.volume;
            room <= above * (next.radius - 1).pow(2) * (next.height - 1)
                && next.surface + 2 * room / next.radius <= surface
        };
        sizes.map(|(radius, height)| cake.topped(radius, height)).filter(is_hopeful).collect()
    };
    let plate = Cake { radius: usize::MAX, height: usize::MAX, ..Cake::default() };
    budget.any_route(plate, |cake| cake.layers == layers && cake.volume == volume, moves)
}

/// `cakes` has the cake after each layer, from the bottom one up.
fn drawn(cakes: &[Cake], width: usize) -> Lines {
    let (base, top) = (cakes[0].radius, cakes[cakes.len() - 1]);
    let half = (width.saturating_sub(26) / 2).clamp(1, 24).min(2 * base);
    let tall = cakes.iter().map(|cake| cake.height).sum::<usize>().max(MOST_ROWS);
    let mut rows = Vec::new();
    for (Cake { radius, height, .. }, i) in cakes.iter().rev().zip(2..) {
        let reach = (radius * half).div_ceil(base);
        let layer = Text::blank(half - reach) + ink(tint(i), "░".repeat(2 * reach));
        let (volume, side) = (radius * radius * height, 2 * radius * height);
        rows.push([plain(radius), plain(height), plain(volume), plain(side), layer.clone()]);
        let more = (height * MOST_ROWS / tall).saturating_sub(1);
        rows.extend(vec![[plain(""), plain(""), plain(""), plain(""), layer]; more]);
    }
    let tops = ink(DIM, tr!("the tops, {base}²", "各层的顶面，{base}²"));
    rows.push([plain(""), plain(""), plain(""), plain(base * base), tops]);
    let [volume, surface] = [top.volume, top.surface].map(|total| ink(BOLD, total));
    rows.push([plain(""), plain(""), volume, surface, ink(DIM, Words("in all", "合计"))]);
    let [radius, height] = [Words("r", "半径"), Words("h", "高")];
    steps(
        [radius, height, Words("volume", "体积"), Words("surface", "表面积"), NO_HEADING],
        rows,
        width,
    )
}

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let answer = number_of(sheet.whole_answer())?;
    let (volume, layers) = sheet.read(|input| read(input, ANY, ANY))?;
    let count = amount(layers, Words("layer", "层"));
    let wanted = tr!("{count} and a volume of {volume}", "{count}、体积为 {volume} 的蛋糕");
    if answer == 0 {
        sheet.budget.finds_nothing(|budget| find(budget, volume, layers, usize::MAX))?;
        let least = (1..=layers).rev().scan(Cake::default(), |cake, size| {
            *cake = cake.topped(size, size);
            Some(*cake)
        });
        let least = least.collect_vec();
        let caption = match least[layers - 1].volume > volume {
            true => Words(
                "This is the smallest cake with so many layers, and it is too large already.",
                "这是该层数下最小的蛋糕，体积已经超出。",
            ),
            false => Words(
                "This is the smallest cake with so many layers. No larger one hits the volume.",
                "这是该层数下最小的蛋糕。更大的蛋糕也都凑不出这个体积。",
            ),
        };
        let headline = tr!("0, as no cake has {wanted}", "0，不存在 {wanted}");
        return picture(headline, drawn(&least, sheet.width), caption);
    }
    let cakes = find(&mut sheet.budget, volume, layers, answer)?;
    let cakes = cakes.filter(|cakes| cakes[layers].surface == answer).ok_or(Untrue)?;
    let headline =
        tr!("{answer}, the least surface for {wanted}", "{answer}，即 {wanted}的最小表面积");
    let caption = Words(
        "Leaving out π, a layer of radius r and height h has a volume of r²h and a side of \
             2rh. Seen from above, the tops make one circle as wide as the bottom layer.",
        "略去 π，半径为 r、高为 h 的一层体积为 r²h，侧面积为 2rh。从上往下看，各层露出的顶面合起来正好是最底层的圆。",
    );
    picture(headline, drawn(&cakes[1..], sheet.width), caption)
}
