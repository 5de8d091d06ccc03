//! Turns the pictures of a scene into pixels, and keeps those for as long as they are likely to show again.

use std::collections::HashMap;
use std::rc::Rc;

use super::Theme;
use super::drawing::render_sprite;
use super::gallery::{self, Gallery};
use crate::ports::Ports;
use crate::ui::{Caches, Picture, Pixels, Rect, Shape, Source, Sprite, Surface};

/// Past this many drawings the cache starts again, so that zooming does not fill the memory.
const MAX_SPRITES: usize = 500;

/// The pixels of one picture at one size.
#[derive(Clone, Debug)]
pub struct Raster {
    /// No other pixels ever have this key, so a shell can keep its own copy of them under it.
    pub key: u64,
    /// The pixels, at the screen's own resolution.
    pub pixels: Rc<Pixels>,
}

/// A size in the screen's own pixels.
type Size = [u32; 2];

/// A painting that was in the last scene.
struct Painted {
    picture: Picture,
    size: Size,
    raster: Option<Raster>,
}

#[derive(Default)]
pub(crate) struct Rasters {
    /// The theme and the scale that all of the following were made with.
    theme: Rc<Theme>,
    scale: f32,
    sprites: HashMap<(Sprite, Size), Option<Raster>>,
    paintings: Vec<Painted>,
    caches: Caches,
    gallery: Gallery,
    last_key: u64,
}

impl Rasters {
    /// The pixels for each [`Shape::Raster`], in order. One that is empty or cannot be drawn has none.
    pub(crate) fn of(&mut self, shapes: &[Shape], theme: &Rc<Theme>, scale: f32, ports: &Ports) -> Vec<Option<Raster>> {
        if !Rc::ptr_eq(&self.theme, theme) || self.scale != scale {
            let gallery = std::mem::take(&mut self.gallery);
            *self = Rasters { theme: theme.clone(), scale, gallery, last_key: self.last_key, ..Rasters::default() };
        }
        if self.sprites.len() > MAX_SPRITES {
            self.sprites.clear();
        }
        let last_paintings = std::mem::take(&mut self.paintings);
        let mut rasters = Vec::new();
        for shape in shapes {
            if let Shape::Raster { rect, picture } = shape {
                rasters.push(self.rasterise(picture, *rect, &last_paintings, ports));
            }
        }
        rasters
    }

    fn rasterise(
        &mut self,
        picture: &Picture,
        rect: Rect,
        last_paintings: &[Painted],
        ports: &Ports,
    ) -> Option<Raster> {
        if rect.w < 1 || rect.h < 1 {
            return None;
        }
        let size = [rect.w, rect.h].map(|length| (length as f32 * self.scale).floor().max(1.0) as u32);
        let (painting, scale) = match &picture.0 {
            Source::Sprite(sprite) => return self.sprite(sprite, size, ports),
            Source::Painting(painting, zoom) => (painting, self.scale * zoom),
        };
        let known = last_paintings.iter().find(|painted| painted.size == size && painted.picture == *picture);
        let raster = match known {
            Some(painted) => painted.raster.clone(),
            None => {
                let [width, height] = size;
                let surface = Surface { width, height, scale, art: &*self.theme, caches: &mut self.caches };
                painting.paint(surface).map(|pixels| self.with_new_key(pixels))
            }
        };
        self.paintings.push(Painted { picture: picture.clone(), size, raster: raster.clone() });
        raster
    }

    fn sprite(&mut self, sprite: &Sprite, size: Size, ports: &Ports) -> Option<Raster> {
        let key = (sprite.clone(), size);
        if let Some(known) = self.sprites.get(&key) {
            return known.clone();
        }
        let pixels = match sprite.name.split_once('/') {
            Some((gallery::FOLDER, name)) => match self.theme.own_drawing(&sprite.name, sprite.is_greyed) {
                Some(own) => own.render_cropped(size[0], size[1]),
                None => gallery::render(self.gallery.sheet(ports)?, name, sprite.is_greyed, size),
            },
            _ => render_sprite(&*self.theme, sprite, size[0], size[1]),
        };
        let raster = pixels.map(|pixels| self.with_new_key(pixels));
        self.sprites.insert(key, raster.clone());
        raster
    }

    fn with_new_key(&mut self, pixels: Pixels) -> Raster {
        self.last_key += 1;
        Raster { key: self.last_key, pixels: Rc::new(pixels) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_lasts_until_the_size_the_scale_or_the_theme_changes() {
        let mut rasters = Rasters::default();
        let mut key = |side: i32, theme: &Rc<Theme>, scale: f32| {
            let picture = Picture(Source::Sprite(Sprite::mark("tick")));
            let shapes = [Shape::Unclip, Shape::Raster { rect: Rect { x: 0, y: 0, w: side, h: side }, picture }];
            let [Some(raster)] = &rasters.of(&shapes, theme, scale, &crate::ports::fakes::Fakes::default().ports())[..]
            else {
                panic!("there is one picture")
            };
            assert_eq!(raster.pixels.width as f32, side as f32 * scale);
            raster.key
        };
        let theme = Rc::default();
        let keys = [key(8, &theme, 1.0), key(9, &theme, 1.0), key(8, &theme, 1.0), key(8, &theme, 2.0)];
        assert_eq!(keys, [1, 2, 1, 3]);
        assert_eq!(key(8, &Rc::default(), 2.0), 4);
    }
}
