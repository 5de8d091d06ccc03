//! The client's page, with what chat programs show of a link to it.

use hyper::header::{self, HeaderValue};
use hyper::{Request, Response};
use quick_xml::escape::escape;
use wargame_common::protocol::Listing;

use super::routes::Answer;
use super::{Visit, caller, files};

/// What the page has in place of its `base`, its title and its preview.
const HEAD_MARK: &str = "<title>Wargame</title>";
const PRODUCT: &str = "Wargame";
/// The page of a daemon that was built without the client.
const WITHOUT_CLIENT: &str = include_str!("without_client.html");

/// What a link to the page is about.
pub(super) enum Subject<'a> {
    Start,
    /// With its id.
    Table(&'a str),
    Replay,
    /// A member or a tournament.
    Club,
    /// A card game's guided first age, or a puzzle.
    Lesson,
}

impl Subject<'_> {
    /// The way from such a link back to the daemon's root, whatever prefix a proxy has put before that.
    fn root(&self) -> &'static str {
        match self {
            Subject::Start => "./",
            Subject::Table(_) | Subject::Club | Subject::Lesson => "../",
            Subject::Replay => "../../",
        }
    }
}

pub(super) fn answer(request: &Request<()>, subject: &Subject<'_>, visit: &Visit<'_>) -> Answer {
    let page = match &visit.shared.options.web.client {
        Some(client) => {
            let page = if files::accepts(request, "br") { client.page.clone() } else { client.page_without_brotli() };
            page.replacen(HEAD_MARK, &head(request, subject, client.preview(), visit), 1)
        }
        None => WITHOUT_CLIENT.into(),
    };
    let mut answer = Response::new(page.into());
    for (name, value) in [
        (header::CONTENT_TYPE, "text/html; charset=utf-8"),
        (header::CACHE_CONTROL, "no-cache"),
        (header::VARY, "accept-encoding"),
    ] {
        answer.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    answer
}

fn head(request: &Request<()>, subject: &Subject<'_>, picture: Option<&str>, visit: &Visit<'_>) -> String {
    let preview = match subject {
        Subject::Table(_) if !visit.shared.options.admits_guests() => None,
        Subject::Table(id) => visit.shared.lobby().listing(id).filter(|table| !table.terms.private).map(title_of),
        Subject::Start | Subject::Replay | Subject::Club | Subject::Lesson => {
            let club_name = visit.shared.options.club.as_ref().map(|club| club.name.clone());
            Some(club_name.filter(|name| !name.is_empty()).unwrap_or(PRODUCT.into()))
        }
    };
    let title = preview.as_deref().unwrap_or(PRODUCT);
    let mut head = format!(r#"<base href="{}"><title>{}</title>"#, subject.root(), escape(title));
    if preview.is_some() {
        let mut properties = vec![("og:title", title.to_owned()), ("og:type", "website".into())];
        let site =
            visit.shared.options.web.public_url.clone().or_else(|| caller::reached_url(request, visit.is_secure));
        properties.extend(site.zip(picture).map(|(site, picture)| ("og:image", format!("{site}files/{picture}"))));
        for (property, content) in properties {
            head += &format!(r#"<meta property="{property}" content="{}">"#, escape(&content));
        }
    }
    head
}

/// What is played and by whom. It has only names, since the reader's language is not known.
fn title_of(table: &Listing) -> String {
    let players: Vec<_> = table.seats.iter().flatten().filter_map(|chair| chair.name.as_deref()).collect();
    let parts = [table.title.as_str(), &players.join(", "), PRODUCT];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}
