//! Pictures in a scene. A scene says only which picture goes where; its pixels are made once its size is known.

use std::any::{Any, TypeId};
use std::borrow::Cow;
use std::collections::HashMap;
use std::fmt::Debug;
use std::rc::Rc;

use serde_json::{Value, json};

use super::Rect;
use super::palette::Livery;

/// Rows of pixels, from the top left.
#[derive(Debug)]
pub struct Pixels {
    /// How many there are in a row.
    pub width: u32,
    /// How many rows there are.
    pub height: u32,
    /// Whether each has a fourth byte, its opacity. The other three are not multiplied by it.
    pub has_alpha: bool,
    /// The red, green and blue of each.
    pub bytes: Vec<u8>,
}

impl Pixels {
    /// The bytes with an opacity for each pixel.
    pub fn with_alpha(&self) -> Cow<'_, [u8]> {
        if self.has_alpha {
            return Cow::Borrowed(&self.bytes);
        }
        let mut bytes = vec![u8::MAX; self.bytes.len() / 3 * 4];
        for (opaque, plain) in bytes.as_chunks_mut::<4>().0.iter_mut().zip(self.bytes.as_chunks::<3>().0) {
            *opaque = [plain[0], plain[1], plain[2], u8::MAX];
        }
        Cow::Owned(bytes)
    }
}

/// A vector drawing from the theme.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Sprite {
    /// Its path, without the extension.
    pub(crate) name: String,
    pub(crate) livery: Livery,
    pub(crate) is_mirrored: bool,
    pub(crate) is_greyed: bool,
    /// Whether it must meet its neighbours without a seam, at any zoom.
    pub(crate) is_tile: bool,
}

impl Sprite {
    /// A drawing that belongs to nobody.
    pub(crate) fn new(name: String) -> Sprite {
        Sprite::in_livery(name, Livery::GREY)
    }

    /// A drawing in its owner's colours.
    pub(crate) fn in_livery(name: String, livery: Livery) -> Sprite {
        Sprite { name, livery, is_mirrored: false, is_greyed: false, is_tile: false }
    }

    /// One of the signs that any screen may use.
    pub(crate) fn mark(name: &str) -> Sprite {
        Sprite::new(format!("marks/{name}"))
    }
}

/// The files that a [`Painting`] is made from.
pub(crate) trait Artwork {
    /// The file at this path.
    fn file(&self, path: &str) -> Option<Cow<'_, [u8]>>;

    /// The paths of a picture's variants, without their extensions. `f`, `f-2` and so on are variants of `f`.
    fn variants(&self, folder: &str, name: &str) -> Vec<String>;
}

/// What paintings keep from one frame to the next, one value of each type. It is emptied when the theme changes.
#[derive(Default)]
pub(crate) struct Caches(HashMap<TypeId, Box<dyn Any>>);

impl Caches {
    pub(crate) fn get<T: Any + Default>(&mut self) -> &mut T {
        let cache = self.0.entry(TypeId::of::<T>()).or_insert_with(|| Box::new(T::default()));
        cache.downcast_mut().expect("each value is filed under its own type")
    }
}

/// What a [`Painting`] is to fill, and what it has to work with.
pub(crate) struct Surface<'a> {
    /// In the screen's own pixels.
    pub(crate) width: u32,
    pub(crate) height: u32,
    /// The screen's pixels for each of the painting's own units.
    pub(crate) scale: f32,
    pub(crate) art: &'a dyn Artwork,
    pub(crate) caches: &'a mut Caches,
}

/// A picture that a game works out for itself, such as the ground of a board.
pub(crate) trait Painting: Any + Debug {
    fn paint(&self, surface: Surface<'_>) -> Option<Pixels>;

    /// Whether `other` is a painting that gives the same pixels, so that they need not be made again.
    fn looks_like(&self, other: &dyn Any) -> bool;

    /// See [`Picture::describe`].
    fn describe(&self, _place: Rect, _zoom: f32) -> Option<Value> {
        None
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Source {
    Sprite(Sprite),
    /// With the window's units for each of its own.
    Painting(Rc<dyn Painting>, f32),
}

/// Says which pixels a [`Shape::Raster`](super::Shape::Raster) has.
#[derive(Clone, Debug)]
pub struct Picture(pub(crate) Source);

impl Picture {
    /// What a test that cannot see the pixels should know of it, when it covers `place`.
    pub fn describe(&self, place: Rect) -> Option<Value> {
        match &self.0 {
            Source::Sprite(sprite) => Some(json!({ "sprite": sprite.name, "greyed": sprite.is_greyed, "rect": place })),
            Source::Painting(painting, zoom) => painting.describe(place, *zoom),
        }
    }
}

impl PartialEq for Picture {
    fn eq(&self, other: &Picture) -> bool {
        match (&self.0, &other.0) {
            (Source::Sprite(own), Source::Sprite(other)) => own == other,
            (Source::Painting(own, own_zoom), Source::Painting(other, zoom)) => {
                own_zoom == zoom && own.looks_like(&**other)
            }
            _ => false,
        }
    }
}
