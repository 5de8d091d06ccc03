//! Text in a scene: measured, cut, wrapped, and on a phone never small.

use super::{Rect, Scene, Shape, Style};

/// The least size of text on a phone.
const LEAST_COMPACT_SIZE: i32 = 14;
const LEAST_SQUEEZED_SIZE: i32 = 10;
/// What is added to a text's size for each line of a label.
const LABEL_LEADING: i32 = 3;

impl Scene {
    /// The style in which a text is really drawn.
    fn legible(&self, style: Style) -> Style {
        if self.is_compact { style.sized(style.size.max(LEAST_COMPACT_SIZE)) } else { style }
    }

    pub(crate) fn width(&self, text: &str, style: Style) -> i32 {
        (self.measure)(text, self.legible(style))
    }

    pub(crate) fn line_height(&self, style: Style) -> i32 {
        self.legible(style).line_height()
    }

    /// One line, cut with an ellipsis if it is too long.
    pub(crate) fn text(&mut self, rect: Rect, text: &str, style: Style) {
        self.texts.push(text.into());
        self.line(rect, text, style);
    }

    /// One line, made smaller before it is cut.
    pub(crate) fn squeezed_text(&mut self, rect: Rect, text: &str, style: Style) {
        let fits = |size: &i32| self.width(text, style.sized(*size)) <= rect.w;
        let size = (LEAST_SQUEEZED_SIZE..=style.size).rfind(fits).unwrap_or(style.size);
        self.text(rect, text, style.sized(size));
    }

    /// One line of what a screen reader is told in some other way.
    pub(crate) fn line(&mut self, rect: Rect, text: &str, style: Style) {
        let mut text = text.replace(char::is_control, " ");
        if self.width(&text, style) > rect.w {
            self.clipped.push(text.clone());
            text = format!("{}…", self.fitting(&text, rect.w - self.width("…", style), style));
        }
        self.shapes.push(Shape::Text { rect, text, style: self.legible(style) });
    }

    /// A number that is part of a picture, and so has that picture's scale.
    pub(crate) fn figure(&mut self, rect: Rect, text: &str, style: Style) {
        self.shapes.push(Shape::Text { rect, text: text.into(), style });
    }

    pub(crate) fn figure_width(&self, text: &str, style: Style) -> i32 {
        (self.measure)(text, style)
    }

    /// What a control says, on two close lines if one will not do and there is room.
    pub(crate) fn label(&mut self, rect: Rect, text: &str, style: Style) {
        let leading = self.legible(style).size + LABEL_LEADING;
        match &self.wrap(text, rect.w, style)[..] {
            [first, second] if rect.h >= 2 * leading && text.contains(&format!("{first} ")) => {
                let mut lines = rect.centred(rect.w, 2 * leading);
                self.line(lines.cut_top(leading), first, style);
                self.line(lines, second, style);
            }
            _ => self.line(rect, text, style),
        }
    }

    /// The longest start of the text that fits, and at least its first letter.
    fn fitting<'a>(&self, text: &'a str, width: i32, style: Style) -> &'a str {
        let ends: Vec<_> = text.char_indices().map(|(at, letter)| at + letter.len_utf8()).collect();
        let count = ends.partition_point(|end| self.width(&text[..*end], style) <= width);
        ends.get(count.saturating_sub(1)).map_or("", |end| &text[..*end])
    }

    /// Breaks text into lines, between words where it can.
    pub(crate) fn wrap(&self, text: &str, width: i32, style: Style) -> Vec<String> {
        let mut lines = Vec::new();
        let mut rest = text;
        while self.width(rest, style) > width && !rest.is_empty() {
            let fitting = self.fitting(rest, width, style);
            let is_whole = rest[fitting.len()..].starts_with(' ');
            let end = fitting.rfind(' ').filter(|at| *at > 0 && !is_whole).unwrap_or(fitting.len());
            lines.push(rest[..end].to_owned());
            rest = rest[end..].trim_start_matches(' ');
        }
        lines.push(rest.to_owned());
        lines
    }

    /// How tall a paragraph is at this width.
    pub(crate) fn paragraph_height(&self, text: &str, width: i32, style: Style) -> i32 {
        self.wrap(text, width, style).len() as i32 * self.line_height(style)
    }

    /// Wrapped text, which takes its lines off the top of `area` for as long as they fit.
    pub(crate) fn paragraph(&mut self, area: &mut Rect, text: &str, style: Style) {
        self.texts.push(text.into());
        let height = self.line_height(style);
        for line in self.wrap(text, area.w, style) {
            if area.h >= height {
                self.line(area.cut_top(height), &line, style);
            } else if !line.is_empty() {
                self.clipped.push(line);
            }
        }
    }

    /// A paragraph that stands at the foot of `area`, in this height. On a phone it comes first, and is as tall as it is.
    pub(crate) fn footnote(&mut self, area: &mut Rect, height: i32, text: &str, style: Style) {
        if self.is_compact {
            self.paragraph(area, text, style);
            area.cut_top(8);
        } else {
            self.paragraph(&mut area.cut_bottom(height), text, style);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_wraps_between_words_and_never_inside_a_letter() {
        let mut scene = Scene::new(Rect::default(), None, |text, _| text.chars().count() as i32);
        assert_eq!(scene.wrap("un été chaud ééééééééé", 6, Style::BODY), ["un été", "chaud", "éééééé", "ééé"]);
        assert_eq!(scene.wrap("ab", -5, Style::BODY), ["a", "b", ""]);
        scene.text(Rect { w: 4, ..Rect::default() }, "@é\néé", Style::BODY);
        assert!(matches!(&scene.shapes[0], Shape::Text { text, .. } if text == "@é …"));
    }
}
