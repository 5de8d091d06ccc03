//! The window's text, in the player's language.
//!
//! The language belongs to the thread, so that any code can word a message with `t!`. The client runs on one thread,
//! and this is all that it keeps outside its `Context`.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

use i18n_embed::LanguageLoader;
use i18n_embed::fluent::{FluentLanguageLoader, fluent_language_loader};
use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;
use wargame_common::fault::{Fault, Problem};
use wargame_common::game::Level;
use wargame_common::protocol::Terms;
use wargame_common::wargame::{Name, Refusal};

pub(crate) use self::files::{ThemeTexts, vet};
#[cfg(test)]
pub(crate) use self::files::{built_in, messages};

/// The message with this id. The id and the arguments are checked when the program is compiled.
macro_rules! t {
    ($($message:tt)*) => { i18n_embed_fl::fl!($crate::words::loader(), $($message)*) };
}

mod files;

thread_local! {
    static SPEECH: RefCell<Speech> = RefCell::new(Speech::load(Language::En, &ThemeTexts::new()));
}

/// The messages in use, with what they were loaded from.
struct Speech {
    language: Language,
    theme: ThemeTexts,
    loader: Rc<FluentLanguageLoader>,
}

/// A language that the client speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::EnumIter)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    /// English.
    En,
    /// French.
    Fr,
}

impl Language {
    /// Every language.
    pub fn all() -> impl ExactSizeIterator<Item = Language> {
        Language::iter()
    }

    /// The language of a locale such as `fr-CA`, if the client speaks it.
    pub fn of_locale(locale: &str) -> Option<Language> {
        Language::iter().find(|language| locale.starts_with(language.code()))
    }

    /// Its two letters.
    pub fn code(self) -> &'static str {
        match self {
            Language::En => "en",
            Language::Fr => "fr",
        }
    }

    pub(crate) fn current() -> Language {
        SPEECH.with_borrow(|speech| speech.language)
    }

    /// Its name for itself.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Language::En => "English",
            Language::Fr => "Français",
        }
    }
}

impl Speech {
    fn load(language: Language, theme: &ThemeTexts) -> Speech {
        let id = language.code().parse().expect("the code is a language");
        let loader = fluent_language_loader!();
        loader.load_languages(&files::Files(theme), &[id]).expect("the translations are compiled in");
        loader.set_use_isolating(false);
        Speech { language, theme: theme.clone(), loader: Rc::new(loader) }
    }
}

/// Speaks this language from now on, with a theme's words where it has any.
pub(crate) fn choose(language: Language, theme: &ThemeTexts) {
    let is_loaded = SPEECH.with_borrow(|speech| speech.language == language && speech.theme == *theme);
    if !is_loaded {
        SPEECH.set(Speech::load(language, theme));
    }
}

/// The messages of the chosen language. It is for `t!`.
pub(crate) fn loader() -> Rc<FluentLanguageLoader> {
    SPEECH.with_borrow(|speech| speech.loader.clone())
}

/// A message whose id is made while the program runs, if there is one.
pub(crate) fn by_id(id: &str) -> Option<String> {
    let loader = loader();
    loader.has(id).then(|| loader.get(id))
}

/// Text that is worded each time it is shown, so that it follows a change of language.
#[derive(Clone)]
pub(crate) struct Phrase(Rc<dyn Fn() -> String>);

impl Phrase {
    pub(crate) fn new(words: impl Fn() -> String + 'static) -> Phrase {
        Phrase(Rc::new(words))
    }

    /// Text that is the same in every language, such as a file's name.
    pub(crate) fn verbatim(text: String) -> Phrase {
        Phrase::new(move || text.clone())
    }

    pub(crate) fn say(&self) -> String {
        self.0()
    }
}

/// A ruleset's name for something, with a capital.
pub(crate) fn named(name: &Name) -> String {
    capitalised(if Language::current() == Language::Fr { &name.fr } else { &name.en })
}

/// The name of a type of unit or building: the theme's, or else the ruleset's.
pub(crate) fn piece(code: &str, name: &Name) -> String {
    themed(&format!("piece-{code}"), name)
}

/// The same for a terrain.
pub(crate) fn terrain(code: &str, name: &Name) -> String {
    themed(&format!("terrain-{code}"), name)
}

fn themed(id: &str, name: &Name) -> String {
    by_id(&id.to_lowercase()).map_or_else(|| named(name), |text| capitalised(&text))
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Words a code from the daemon. One that a newer daemon added keeps the daemon's English.
pub(crate) fn refusal(code: &str, english: &str) -> String {
    by_id(&format!("refused-{code}")).unwrap_or_else(|| capitalised(english))
}

/// A length of time in its largest whole unit.
pub(crate) fn duration(seconds: u32) -> String {
    match [86_400, 3600, 60].into_iter().find(|unit| seconds.is_multiple_of(*unit)) {
        Some(86_400) if seconds > 86_400 => t!("days", count = (seconds / 86_400)),
        Some(86_400 | 3600) => format!("{}\u{a0}h", seconds / 3600),
        Some(_) => format!("{}\u{a0}min", seconds / 60),
        None => format!("{seconds}\u{a0}s"),
    }
}

/// What is left on a clock.
pub(crate) fn countdown(left: Duration) -> String {
    match left.as_millis().div_ceil(1000) as u64 {
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!("{} h {:02}", seconds / 3600, seconds / 60 % 60),
    }
}

pub(crate) fn level(level: Level) -> String {
    t!("level", level = level.to_string())
}

/// What is unusual in a table's terms.
pub(crate) fn terms(terms: &Terms) -> Vec<String> {
    let clock = terms.clock.map(|seconds| t!("terms-clock", time = duration(seconds)));
    [clock, terms.private.then(|| t!("terms-private")), (!terms.spies).then(|| t!("terms-no-spies"))]
        .into_iter()
        .flatten()
        .collect()
}

pub(crate) fn fault(Fault { place, problem }: &Fault) -> String {
    let mut problem = problem.clone();
    let cause = if Language::current() == Language::En {
        problem.to_string()
    } else {
        if let Problem::IllegalOrder { refusal: cause, .. } = &mut problem
            && let Some(known) = Refusal::iter().find(|known| known.to_string() == *cause)
        {
            *cause = refusal(known.into(), cause);
        }
        let json = serde_json::to_value(&problem).and_then(serde_json::from_value::<HashMap<String, String>>);
        let mut gaps = json.unwrap_or_default();
        loader().get_args(&format!("problem-{}", gaps.remove("code").unwrap_or_default()), gaps)
    };
    match *place {
        Some(place) => t!("fault-at", line = place.line, column = place.column, cause = cause),
        None => capitalised(&cause),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use strum::VariantNames;
    use wargame_common::protocol::Rejection;

    use super::*;

    #[test]
    fn both_languages_say_everything() {
        let arguments =
            |language| built_in(language).into_iter().map(|(id, it)| (id, it.arguments)).collect::<BTreeMap<_, _>>();
        let [english, mut french] = [Language::En, Language::Fr].map(arguments);
        choose(Language::Fr, &ThemeTexts::new());
        for code in Problem::VARIANTS {
            assert!(french.remove(format!("problem-{code}").as_str()).is_some(), "{code}");
        }
        assert_eq!(english, french);
        let wonders = wargame_common::wonders::Refusal::iter().map(<&str>::from);
        for code in Refusal::iter().map(<&str>::from).chain(wonders).chain(Rejection::iter().map(<&str>::from)) {
            assert!(english.contains_key(format!("refused-{code}").as_str()), "{code}");
        }
        let problem = Problem::IllegalOrder { found: "1 attack 2".into(), refusal: Refusal::OutOfRange.to_string() };
        assert!(fault(&Fault { place: None, problem }).ends_with("La cible est hors de portée."));
    }
}
