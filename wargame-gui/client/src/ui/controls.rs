//! A scene's buttons and fields as a list, for a shell that makes a real element of each.

use super::{Field, Rect, Scene, Spot};

/// A button or a field.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "each variant says what its fields are")]
pub enum Control {
    /// The [`Spot`] of the rank `spot`, with what that says of itself.
    Button { spot: usize, rect: Rect, label: String, description: String, is_enabled: bool, is_on: Option<bool> },
    /// A `field` with its `text`. It `is_covered` while it is scrolled under the buttons at the foot of a page.
    Field { field: Field, rect: Rect, label: String, text: String, text_size: i32, is_covered: bool },
}

impl Control {
    /// Where it is.
    pub fn rect(&self) -> Rect {
        let (Control::Button { rect, .. } | Control::Field { rect, .. }) = self;
        *rect
    }
}

impl Scene {
    /// Those that are in reach, in reading order. The buttons at the foot of a page come last, however it is scrolled.
    pub fn controls(&self) -> Vec<Control> {
        let first_of_foot = self.foot.unwrap_or(self.spots.len());
        let (body, foot) = self.spots.split_at(first_of_foot);
        let is_in_reach = |control: &Control| {
            let centre = control.rect().centre();
            let is_on_top = |spot: usize| body[spot + 1..].iter().all(|later| !later.rect.contains(centre));
            self.panel.is_none_or(|panel| panel.contains(centre))
                && !matches!(control, Control::Button { spot, .. } if !is_on_top(*spot))
        };
        let fields = self.fields.iter().map(|(field, rect, text)| Control::Field {
            field: *field,
            rect: *rect,
            label: field.label(),
            text: text.clone(),
            text_size: self.field_text_size,
            is_covered: foot.first().is_some_and(|foot| rect.bottom() > foot.rect.y),
        });
        let mut controls: Vec<_> = buttons(body, 0).chain(fields).filter(is_in_reach).collect();
        controls.sort_by_key(|control| (control.rect().centre().y as i32, control.rect().x));
        controls.extend(buttons(foot, first_of_foot));
        controls
    }

    /// Whether a finger that moves is the app's to follow, and not the platform's to scroll or zoom with.
    pub fn takes_drags(&self) -> bool {
        self.board.is_some() || self.spots.iter().any(|spot| spot.slide.is_some())
    }
}

fn buttons(spots: &[Spot], first_rank: usize) -> impl Iterator<Item = Control> {
    (first_rank..).zip(spots).filter(|(_, spot)| spot.is_button()).map(|(rank, spot)| Control::Button {
        spot: rank,
        rect: spot.rect,
        label: spot.label.clone(),
        description: spot.description.clone(),
        is_enabled: spot.is_enabled(),
        is_on: spot.is_on,
    })
}
