//! One city: its wonder, what it has, what it produces, its stages and its cards.

use wargame_common::game::Seat;
use wargame_common::wonders::{Act, Age, BoardId, CardId, Catalog, City, Colour, Phase, Side, Supply, View, Whose};

use super::{cards, legends, wording};
use crate::kit::Table;
use crate::kit::cards::icons::{self, Icon, Legend, picture, signed, sprite};
use crate::kit::cards::{COMPACT_STRIP, PAPER, strip_places};
use crate::ui::palette::{CARD, FAINT, GOLD, MUTED, NIGHT, PANEL, RAISED};
use crate::ui::{Align, Landmark, Rect, Scene, Sprite, Style};
use crate::words::named;

/// In less than this width a city has no picture, and in less than this height its heading is short.
const WIDE_CITY: i32 = 280;
const TALL_CITY: i32 = 300;

pub(super) fn portrait(catalog: &Catalog, board: BoardId) -> Sprite {
    Sprite::new(format!("boards/{}", catalog[board].name.en.to_lowercase()))
}

/// Some wonders' pictures with their names, in rows of up to four.
pub(super) fn draw_gallery(scene: &mut Scene, area: Rect, catalog: &Catalog, boards: impl Iterator<Item = BoardId>) {
    let boards: Vec<_> = boards.collect();
    let rows = boards.len().div_ceil(4).max(1);
    let across = boards.len().div_ceil(rows).max(1);
    let size = (area.w / across as i32 - 12).min(area.h / rows as i32 - 28).min(150);
    let mut block = area.centred(area.w, (size + 28) * rows as i32);
    for boards in boards.chunks(across) {
        let mut row = block.cut_top(size + 28).centred((size + 12) * boards.len() as i32, size + 28);
        for board in boards {
            let mut cell = row.cut_left(size + 12);
            scene.sprite(cell.cut_top(size).centred(size, size), portrait(catalog, *board));
            scene.text(cell.cut_top(22), &named(&catalog[*board].name), Style::SMALL.aligned(Align::Centre));
        }
    }
}

/// The wonders in so many rows, as far as it takes to cover `area`.
pub(super) fn draw_mosaic(scene: &mut Scene, area: Rect, rows: i32) {
    let catalog = Catalog::first_edition();
    let size = (area.h / rows).max(1);
    let boards = catalog.boards().map(|(board, _)| board).collect::<Vec<_>>();
    let columns = area.w / size + 1;
    let start = area.centred(columns * size, area.h);
    scene.fill(area, NIGHT, 0);
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let place = Rect { x: start.x + column * size, y: area.y + row * size, w: size, h: size };
        let board = boards[(column + 4 * row) as usize % boards.len()];
        scene.sprite(place.inset(size / 32, size / 32), portrait(&catalog, board));
    }
}

/// The same, dimmed, over the whole window. A phone's pages leave no room for it.
pub(super) fn draw_backdrop(scene: &mut Scene) {
    scene.fill(scene.area, NIGHT, 0);
    if !scene.is_compact {
        draw_mosaic(scene, scene.area, 3);
    }
    scene.veil();
}

/// Its coins, shields, stages and points.
pub(super) fn figures(view: &View, seat: Seat) -> [Legend; 4] {
    let city = &view.cities[seat.index()];
    let catalog = &view.catalog;
    let shields = city.shields(catalog).0;
    let points = view.scores[seat.index()].total().0;
    let stages = catalog[city.board].stages(city.side).len();
    [
        Legend::figure("coin", city.coins.to_string(), wording::coins(city.coins)),
        Legend::figure("shield", shields.to_string(), t!("has-shields", count = shields)),
        Legend::figure(
            "stage",
            format!("{}/{stages}", city.stages),
            t!("has-stages", built = city.stages, stages = stages),
        ),
        Legend::figure("points", signed(points), t!("has-points", count = points)),
    ]
}

/// `role` says what the city is to the viewer. `buried` are the cards under its stages, if the viewer knows them.
pub(super) fn draw(
    scene: &mut Scene,
    rect: Rect,
    (view, table): (&View, &Table),
    seat: Seat,
    role: &str,
    buried: Option<&[CardId]>,
) {
    let city = &view.cities[seat.index()];
    let catalog = &*view.catalog;
    if buried.is_some() {
        scene.fill(rect.inset(-1, -1), FAINT, 11);
    }
    scene.fill(rect, if buried.is_some() { CARD } else { PANEL }, 10);
    scene.landmark(Landmark::City(seat.0), rect);
    let mut inside = rect.inset(8, 8);
    let is_short = rect.h < TALL_CITY && !scene.is_compact;
    let mut head = inside.cut_top(if is_short { 40 } else { 62 });
    if rect.w >= WIDE_CITY {
        scene.sprite(head.cut_left(head.h), portrait(catalog, city.board));
        head.cut_left(8);
    }
    let [coins, shields, ..] = figures(view, seat);
    let mut side = head.cut_right(if rect.w < 380 { 96 } else { 126 });
    let size = if is_short { 22 } else { 28 };
    icons::row(scene, side.cut_top(side.h * 11 / 20), &[coins, shields], Style::BODY.sized(size).aligned(Align::Right));
    icons::row(scene, side, &tokens(view, table, seat), Style::BODY.sized(side.h.min(22)).aligned(Align::Right));
    scene.text(head.cut_top(18), role, Style::SMALL.coloured(GOLD));
    scene.text(head.cut_top(24), &table.name(seat), Style::STRONG.sized(16));
    if !is_short {
        scene.text(head, &wording::wonder(catalog, city, view.phase), Style::SMALL);
    }

    inside.cut_top(4);
    draw_production(scene, inside.cut_top(if is_short { 25 } else { 28 }), catalog, city);
    inside.cut_top(4);
    if view.phase != Phase::Sides {
        draw_stages(scene, inside.cut_top(if is_short { 44 } else { 52 }), catalog, city, buried.unwrap_or_default());
        inside.cut_top(6);
        draw_cards(scene, inside, view, seat);
    }
}

/// The height at which [`draw`] has a line for each of a city's cards, on a phone.
pub(super) fn compact_height(view: &View, seat: Seat) -> i32 {
    172 + cards_height(view, seat)
}

/// The same for [`draw_cards`].
pub(super) fn cards_height(view: &View, seat: Seat) -> i32 {
    let city = &view.cities[seat.index()];
    COMPACT_STRIP * city.cards.iter().chain(city.copied_guild).count().max(1) as i32
}

pub(super) fn tokens(view: &View, table: &Table, seat: Seat) -> Vec<Legend> {
    let mut tokens = Vec::new();
    for (age, conflict) in Age::ALL.into_iter().zip(view.cities[seat.index()].conflicts) {
        let both =
            conflict.into_iter().flat_map(|conflict| [(Whose::Left, conflict.left), (Whose::Right, conflict.right)]);
        for (whose, points) in both.filter(|(_, points)| points.0 != 0) {
            let age = age.to_string();
            let name = table.name(whose.seat(seat, view.players()));
            let words = match points.0 {
                won @ 1.. => t!("token-won", age = age, name = name, count = won),
                _ => t!("token-lost", age = age, name = name),
            };
            tokens.push(Legend::one(Icon::Token(points.0), words));
        }
    }
    tokens
}

/// What is for sale, and after a padlock what is for the owner alone.
pub(super) fn draw_production(scene: &mut Scene, rect: Rect, catalog: &Catalog, city: &City) {
    scene.fill(rect, NIGHT, 6);
    let mut inside = rect.inset(8, 0);
    let caption = t!("produces");
    let unsold = city
        .cards
        .iter()
        .map(|card| &catalog[card])
        .filter(|card| !matches!(card.colour, Colour::Brown | Colour::Grey));
    let mut kept = Supply::default();
    for gives in unsold.map(|card| &card.gives).chain(city.built(catalog).map(|stage| &stage.gives)) {
        kept.add(gives.makes, &gives.one_of);
    }
    let mut supply = legends::supply(&city.for_sale(catalog));
    if kept != Supply::default() {
        supply.push(Legend::one(picture("padlock"), t!("not-for-sale")));
    }
    supply.extend(legends::supply(&kept));
    // Late in the game, a phone needs all the room for the icons.
    if !scene.is_compact || icons::width(scene, &supply, 23) <= inside.w {
        let label = inside.cut_left(scene.width(&caption, Style::SMALL) + 8);
        scene.text(label, &caption, Style::SMALL);
        scene.tip(label, || vec![t!("produces-text")]);
    }
    icons::row(scene, inside, &supply, Style::BODY.sized(23));
}

/// Each stage with its cost over what it gives. Those that are built are light, and ticked.
pub(super) fn draw_stages(scene: &mut Scene, mut rect: Rect, catalog: &Catalog, city: &City, buried: &[CardId]) {
    let stages = catalog[city.board].stages(city.side);
    let width = (rect.w + 5) / stages.len() as i32;
    let size = rect.h * 2 / 5;
    for (rank, stage) in stages.iter().enumerate() {
        let place = rect.cut_left(width - 5);
        let is_built = rank < city.stages.into();
        rect.cut_left(5);
        scene.fill(place, if is_built { PAPER } else { RAISED }, 6);
        let mut inside = place.inset(4, 2);
        let effects = legends::effects(&stage.gives);
        let style = Style::BODY.sized(size).aligned(Align::Centre);
        let style = if is_built { style.coloured(NIGHT) } else { style };
        let mut top = inside.cut_top(size);
        if is_built {
            scene.sprite(top.cut_left(14).centred(14, 14), Sprite::mark("tick"));
            if !scene.is_compact && scene.width(&t!("stage-built"), style.sized(11)) <= top.w {
                scene.text(top, &t!("stage-built"), style.sized(11));
            }
        } else {
            scene.sprite(top.cut_left(14).centred(14, 14), sprite("stage"));
            if !scene.is_compact && place.w > 80 {
                scene.text(top.cut_left(10).shifted(1, 0), &(rank + 1).to_string(), Style::SMALL.sized(11));
            }
            icons::row(scene, top, &legends::cost(stage.cost), style.sized(size - 2));
        }
        icons::row(scene, inside, &effects, style.sized(inside.h - 2));
        scene.tip(place, || {
            let under = buried.get(rank).map(|card| t!("stage-buried", card = named(&catalog[*card].name)));
            let lines = effects.into_iter().map(|legend| legend.words).chain([wording::cost(stage.cost)]).chain(under);
            [t!("stage-title", number = (rank + 1))].into_iter().chain(lines).collect()
        });
    }
}

/// The stages of one side of a city's board, none of them built.
pub(super) fn draw_side(scene: &mut Scene, rect: Rect, catalog: &Catalog, board: BoardId, side: Side) {
    draw_stages(scene, rect, catalog, &City::new(board, side), &[]);
}

/// Where their names would not fit, the cards show only what they give.
pub(super) fn draw_cards(scene: &mut Scene, area: Rect, view: &View, seat: Seat) {
    let city = &view.cities[seat.index()];
    let catalog = &*view.catalog;
    let mut built: Vec<_> = city.cards.iter().chain(city.copied_guild).collect();
    built.sort_by_key(|card| catalog[*card].colour);
    if built.is_empty() {
        return scene.text(area, &t!("no-buildings"), Style::SMALL.coloured(MUTED).aligned(Align::Centre));
    }
    for (place, card) in strip_places(scene, area, built.len()).zip(built) {
        let is_new = view.last.iter().any(|deed| deed.seat == seat && deed.card == Some(card) && deed.act != Act::Copy);
        let face = cards::face(catalog, card);
        face.draw_strip(scene, place, is_new);
        if city.copied_guild == Some(card) && !city.cards.contains(card) {
            scene.fill(Rect { w: 18, ..place }, NIGHT, 4);
            scene.sprite(Rect { w: 18, ..place }.centred(17, 17), sprite("copy-guild"));
            scene.tip(place, || face.in_words().into_iter().chain([t!("guild-copied")]).collect());
        }
    }
}
