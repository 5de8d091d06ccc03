//! Wargame's client in a browser: a shell around `wargame-client`, in WebAssembly.
//!
//! Each module imports only those above it:
//!
//! | Module | Holds |
//! |---|---|
//! | `dom` | The page's own elements, and its errors |
//! | `browser` | The client's ports, as a browser has them |
//! | `view` | What keeps the page in step with a scene |
//! | `shell` | The loop, and the events that feed it |

mod browser;
mod dom;
mod shell;
mod view;

use wargame_client::{App, Language, Launch, Startup};

use self::browser::{Files, Root};
use self::dom::Outcome;

fn main() {
    std::panic::set_hook(Box::new(|panic| dom::fail(&panic.to_string().into())));
    if let Err(error) = start() {
        dom::fail(&error);
    }
}

fn start() -> Outcome {
    let root = Root::of_page()?;
    let files = Files::open(&root);
    let locales = dom::window().navigator().languages();
    let startup = Startup {
        locale_language: locales.iter().find_map(|locale| Language::of_locale(&locale.as_string()?)),
        is_handheld: dom::is_handheld(),
        ..Startup::default()
    };
    let mut app = App::new(browser::ports(&root, &files, shell::wake)?, startup).map_err(|error| error.to_string())?;
    if files.lacks_storage_anew() {
        app.report_lack_of_storage();
    }
    app.launch(Launch::At(root.location()?)).map_err(|error| error.to_string())?;
    shell::run(app, root, files)
}
