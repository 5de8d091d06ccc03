//! The types of unit that a building makes, each with its price.

use wargame_common::wargame::v2::{Building, Cell, Figure, Load, Piece, Plan, Role, UnitKind};

use super::battle::Battle;
use super::pieces::{self, Pose};
use super::{Press, cards, help};
use crate::ui::palette::{CARD, GOLD, HOVER, MUTED, RAISED, TEXT, WARNING};
use crate::ui::{Action, Align, Rect, Scene, Sprite, Style};

const ROW_HEIGHT: i32 = 50;
const NOTE_HEIGHT: i32 = 26;
const PAGER_HEIGHT: i32 = 50;
const PAGE_LENGTH: usize = 10;

/// An own building that makes units, and has room for one.
pub(super) struct Shop<'a> {
    plan: &'a Plan,
    is_open: bool,
    building: &'a Building,
    /// From the cheapest up.
    kinds: Vec<UnitKind>,
}

impl<'a> Shop<'a> {
    pub(super) fn at(battle: &'a Battle, cell: Cell) -> Option<Shop<'a>> {
        let plan = battle.shown_plan()?;
        let position = plan.position();
        let rules = position.rules();
        let building = position.building(cell).filter(|building| building.owner == Some(plan.side()))?;
        let mut kinds: Vec<_> = rules.units().map(|(kind, _)| kind).collect();
        kinds.retain(|kind| position.builds(building, *kind));
        kinds.sort_by_key(|kind| rules[*kind].price);
        let is_open = battle.is_planning() && plan.role() == Role::Mover;
        let has_room = position.room(Piece::Building(building)) > Load(0);
        (has_room && !kinds.is_empty()).then_some(Shop { plan, is_open, building, kinds })
    }

    pub(super) fn height(&self) -> i32 {
        let pager = if self.kinds.len() > PAGE_LENGTH { PAGER_HEIGHT } else { 0 };
        NOTE_HEIGHT + ROW_HEIGHT * self.kinds.len().min(PAGE_LENGTH).div_ceil(2) as i32 + pager
    }

    /// Draws a page of the types.
    pub(super) fn draw(&self, scene: &mut Scene, mut area: Rect, page: usize) {
        let supply = self.plan.position().supply(self.plan.side()).unwrap_or_default();
        let (note, colour) =
            if self.is_open { (t!("shop-supply", supply = supply.0), TEXT) } else { (t!("shop-closed"), WARNING) };
        scene.text(area.cut_top(NOTE_HEIGHT), &note, Style::BODY.coloured(colour));
        let pages: Vec<_> = self.kinds.chunks(PAGE_LENGTH).collect();
        let page = page.min(pages.len() - 1);
        if pages.len() > 1 {
            let place = area.cut_bottom(PAGER_HEIGHT).centred(180, 44);
            scene.pager(place, page, pages.len(), |page| Action::new(Press::ShopPage(page)));
        }
        for pair in pages[page].chunks(2) {
            let mut row = area.cut_top(ROW_HEIGHT).inset(0, 2);
            let width = (row.w - 6) / 2;
            for kind in pair {
                self.draw_offer(scene, row.cut_left(width), *kind);
                row.cut_left(6);
            }
        }
    }

    fn draw_offer(&self, scene: &mut Scene, place: Rect, kind: UnitKind) {
        let rules = self.plan.position().rules();
        let cell = self.building.cell;
        let can_build = self.is_open && self.plan.check_build(cell, kind).is_ok();
        let figure = Figure::Unit(kind, self.plan.side());
        let name = help::name(rules, figure);
        let price = rules[kind].price.unwrap_or_default();
        let ground = match can_build {
            true if scene.is_hovered(place) => HOVER,
            true => RAISED,
            false => CARD,
        };
        scene.fill(place, ground, 6);
        let mut row = place.inset(3, 3);
        pieces::draw_type(scene, row.cut_left(row.h), rules, figure, Pose { faces_left: false, is_greyed: !can_build });
        let mut tag = row.cut_right(22);
        scene.sprite(tag.cut_top(tag.h / 2).centred(15, 15), Sprite::mark("supply"));
        let style = Style::STRONG.coloured(if can_build { GOLD } else { MUTED }).aligned(Align::Centre);
        scene.figure(tag, &price.to_string(), style);
        scene.label(row.inset(3, 0), &name, Style::BODY.coloured(if can_build { TEXT } else { MUTED }));
        let facts = cards::facts_of_type(&rules[kind]);
        scene.spot(place, &name, can_build.then(|| Action::new(Press::Build(cell, rules.code(kind)))));
        scene.describe_spot(format!("{}. {}", t!("shop-price", price = price.0), facts.join(". ")));
        scene.tip(place, || [name].into_iter().chain(facts).collect());
    }
}
