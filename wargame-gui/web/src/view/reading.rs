//! What a screen reader gets of a scene: its sentences to browse, and its news as it comes.

use wargame_client::Scene;
use web_sys::HtmlElement;

use crate::dom::{self, Outcome};

/// How many announcements stay in the page.
const KEPT_ANNOUNCEMENTS: u32 = 30;

pub(super) struct Reading {
    texts: HtmlElement,
    log: HtmlElement,
    /// Those of the last scene.
    shown: Vec<String>,
    announced: Vec<String>,
}

fn add_paragraph(parent: &HtmlElement, text: &str) -> Outcome {
    let paragraph: HtmlElement = dom::create("p")?;
    paragraph.set_text_content(Some(text));
    parent.append_with_node_1(&paragraph)
}

impl Reading {
    pub(super) fn of_page() -> Outcome<Reading> {
        let log = dom::element("announcements")?;
        Ok(Reading { texts: dom::element("texts")?, log, shown: Vec::new(), announced: Vec::new() })
    }

    pub(super) fn show(&mut self, scene: &Scene) -> Outcome {
        self.show_texts(&scene.texts)?;
        let mut announcements = scene.announcements.clone();
        if let Some((_, tip)) = scene.tip.as_ref().filter(|_| scene.focus.is_some()) {
            announcements.push(tip.join(" "));
        }
        for news in announcements.iter().filter(|text| !self.announced.contains(text)) {
            add_paragraph(&self.log, news)?;
        }
        while let Some(oldest) = self.log.first_element_child()
            && self.log.child_element_count() > KEPT_ANNOUNCEMENTS
        {
            oldest.remove();
        }
        self.announced = announcements;
        Ok(())
    }

    /// Only what has changed is written, so that a clock does not lose the reader's place.
    fn show_texts(&mut self, texts: &[String]) -> Outcome {
        if self.shown == texts {
            return Ok(());
        }
        let mut next = self.texts.first_element_child();
        for (rank, text) in texts.iter().enumerate() {
            let Some(paragraph) = next.take() else {
                add_paragraph(&self.texts, text)?;
                continue;
            };
            if self.shown.get(rank) != Some(text) {
                paragraph.set_text_content(Some(text));
            }
            next = paragraph.next_element_sibling();
        }
        while let Some(spare) = next {
            next = spare.next_element_sibling();
            spare.remove();
        }
        self.shown = texts.to_vec();
        Ok(())
    }
}
