//! The cake from the side, with what each layer adds to its volume and surface.

use super::*;

/// The columns from the middle of the bottom layer to its rim.
const REACH: usize = 12;

/// The layers so far: the top one, and the totals.
#[derive(Default)]
struct Cake {
    layers: usize,
    radius: usize,
    height: usize,
    volume: usize,
    surface: usize,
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
        let tops = |radius: usize| if cake.layers == 0 { radius * radius } else { 0 };
        let topped = sizes.map(|(radius, height)| {
            let volume = cake.volume + radius * radius * height;
            let surface = cake.surface + 2 * radius * height + tops(radius);
            Cake { layers: cake.layers + 1, radius, height, volume, surface }
        });
        // The layers above are narrower and lower, which caps their volume and makes it cost side.
        let is_hopeful = |next: &Cake| {
            let room = volume - next.volume;
            room <= above * (next.radius - 1).pow(2) * (next.height - 1)
                && next.surface + 2 * room / next.radius <= surface
        };
        topped.filter(is_hopeful).collect()
    };
    let plate = Cake { radius: usize::MAX, height: usize::MAX, ..Cake::default() };
    budget.any_route(plate, &|cake| cake.layers == layers && cake.volume == volume, &moves)
}

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let answer = number_of(sheet.whole_answer())?;
    let (volume, layers) = sheet.read(|input| read(input, ANY, ANY))?;
    let count = amount(layers, Words("layer", "层"));
    let wanted = tr!("{count} and a volume of {volume}", "{count}、体积为 {volume} 的蛋糕");
    if answer == 0 {
        sheet.budget.finds_nothing(|budget| find(budget, volume, layers, usize::MAX))?;
        return picture(0, Lines::new(), tr!("No cake has {wanted}.", "不存在 {wanted}。"));
    }
    let cakes = find(&mut sheet.budget, volume, layers, answer)?;
    let cakes = cakes.filter(|cakes| cakes[layers].surface == answer).ok_or(Untrue)?;
    let base = cakes[1].radius;
    let row = |(&Cake { radius, height, .. }, i): (&Cake, usize)| {
        let reach = (radius * REACH).div_ceil(base);
        let layer = " ".repeat(REACH - reach) + &ink(tint(i), "░".repeat(2 * reach));
        let (volume, side) = (radius * radius * height, 2 * radius * height);
        [plain(radius), plain(height), plain(volume), plain(side), layer]
    };
    let rows = cakes[1..].iter().rev().zip(2..).map(row).collect();
    let headings = ["r", "h", Words("volume", "体积").get(), Words("side", "侧面积").get(), ""];
    let headline =
        tr!("{answer}, the least surface for {wanted}", "{answer}，即 {wanted}的最小表面积");
    let caption = tr!(
        "Leaving out π, a layer of radius r and height h has a volume of r²h and a side of 2rh. \
         Seen from above, the tops make one circle as wide as the bottom layer, which adds {base}².",
        "略去 π，半径为 r、高为 h 的一层体积为 r²h，侧面积为 2rh。\
         从上往下看，各层露出的顶面合起来正好是最底层的圆，面积为 {base}²。"
    );
    picture(headline, steps(headings, rows, sheet.width), caption)
}
