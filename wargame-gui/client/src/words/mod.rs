//! The window's text, in the player's language.
//!
//! The language belongs to the thread, so that any code can word a message with `t!`. The client runs on one thread,
//! and this is all that it keeps outside its `Context`.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::time::{Duration, UNIX_EPOCH};

use i18n_embed::LanguageLoader;
use i18n_embed::fluent::{FluentLanguageLoader, fluent_language_loader};
use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;
use wargame_common::cause::{self, Coded};
use wargame_common::club::Time;
use wargame_common::fault::{Fault, Problem};
use wargame_common::game::Level;
use wargame_common::protocol::{Shortage, Terms};
use wargame_common::wargame::v2::{Name, Refusal};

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

/// A map's name, which is translated if it is that of a shipped map.
pub(crate) fn map_name(name: &str) -> String {
    by_id(&format!("map-named-{}", name.replace(' ', "-"))).unwrap_or_else(|| name.into())
}

/// A sentence about the shipped map of this name.
pub(crate) fn about_map(name: &str) -> Option<String> {
    by_id(&format!("map-about-{}", name.replace(' ', "-")))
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

/// Says which budget of the player's address has run out, and when to try again.
pub(crate) fn shortage(shortage: &Shortage) -> String {
    t!("over-budget", budget = shortage.budget.as_str(), time = wait_in_ms(shortage.retry_after_ms))
}

/// Like [`wait`], from milliseconds.
pub(crate) fn wait_in_ms(milliseconds: u64) -> String {
    wait(u32::try_from(milliseconds.div_ceil(1000)).unwrap_or(u32::MAX))
}

/// A time to wait, rounded up to a unit that suits it.
pub(crate) fn wait(seconds: u32) -> String {
    const DAY: u32 = 86_400;
    let seconds = seconds.clamp(1, u32::MAX - DAY);
    let unit = [DAY, 3600, 60].into_iter().find(|unit| seconds > unit * 3 / 2).unwrap_or(1);
    duration(seconds.next_multiple_of(unit))
}

/// A length of time in its largest whole unit.
pub(crate) fn duration(seconds: u32) -> String {
    match [86_400, 3600, 60].into_iter().find(|unit| seconds.is_multiple_of(*unit)) {
        Some(86_400) if seconds > 86_400 => t!("days", count = (seconds / 86_400)),
        Some(86_400 | 3600) => format!("{}\u{a0}h", seconds / 3600),
        Some(_) if seconds > 2 * 3600 => format!("{}\u{a0}h\u{a0}{:02}", seconds / 3600, seconds / 60 % 60),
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
    let occasion = match terms {
        Terms { tournament: Some(_), .. } => Some(t!("terms-tournament")),
        Terms { opponent: Some(_), .. } => Some(t!("terms-challenge")),
        _ => terms.private.then(|| t!("terms-private")),
    };
    let rated = terms.rated.then(|| t!("terms-rated"));
    [clock, rated, occasion, (!terms.spies).then(|| t!("terms-no-spies"))].into_iter().flatten().collect()
}

/// A name, marked as a guest's unless it is a member's.
pub(crate) fn marked_name(name: &str, is_member: bool) -> String {
    match name {
        "" if is_member => t!("former-member"),
        "" => t!("lobby-guest"),
        _ if is_member => name.into(),
        _ => t!("guest", name = name),
    }
}

/// The day of a time, in UTC, as `2026-01-31`.
pub(crate) fn date(time: Time) -> String {
    const END_OF_9999: Time = 253_402_300_799;
    let moment = UNIX_EPOCH + Duration::from_secs(time.clamp(0, END_OF_9999) as u64);
    humantime::format_rfc3339_seconds(moment).to_string().chars().take_while(|letter| *letter != 'T').collect()
}

fn joined(items: impl Iterator<Item = String>, last_pair: fn(String, String) -> String) -> String {
    let mut items: Vec<_> = items.collect();
    match items.pop() {
        Some(last) if !items.is_empty() => last_pair(items.join(", "), last),
        last => last.unwrap_or_default(),
    }
}

/// A list that ends in "and".
pub(crate) fn all(items: impl Iterator<Item = String>) -> String {
    joined(items, |first, last| t!("list-and", first = first, last = last))
}

/// A list that ends in "or".
pub(crate) fn either(items: impl Iterator<Item = String>) -> String {
    joined(items, |first, last| t!("list-or", first = first, last = last))
}

/// Short facts on one line. Empty ones are left out.
pub(crate) fn facts(facts: impl IntoIterator<Item = String>) -> String {
    facts.into_iter().filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join("  ·  ")
}

/// Words a cause that the readers of files give in English, unless it is not one that they are known to give.
fn translated_cause(english: &str) -> Option<String> {
    let Coded { code, gaps, .. } = Coded::read(english)?;
    let mut arguments = HashMap::new();
    for (name, text) in gaps {
        let words = match name {
            cause::INNER => translated_cause(text)?,
            // A list in the TOML reader's words.
            "known" => text.trim_start_matches("one of ").replace(" or ", ", "),
            _ => text.to_owned(),
        };
        arguments.insert(name, words);
    }
    Some(loader().get_args(&format!("cause-{code}"), arguments))
}

/// Words a problem in any language but English, which is its own.
fn translated_problem(problem: &Problem) -> String {
    let json = serde_json::to_value(problem).and_then(serde_json::from_value::<HashMap<String, String>>);
    let mut gaps = json.unwrap_or_default();
    let mut id = format!("problem-{}", gaps.remove("code").unwrap_or_default());
    match problem {
        Problem::IllegalOrder { refusal: english, .. } => {
            if let Some(known) = Refusal::iter().find(|known| known.to_string() == *english) {
                gaps.insert("refusal".into(), refusal(known.into(), english));
            }
        }
        Problem::Ruleset { cause }
        | Problem::DamagedSave { cause }
        | Problem::DamagedDuel { cause }
        | Problem::DamagedReplay { cause } => {
            gaps.insert("cause".into(), translated_cause(cause).or_else(|| by_id("cause-syntax")).unwrap_or_default());
        }
        Problem::Headquarters { found, .. } if found == "0" => id += "-none",
        _ => {}
    }
    loader().get_args(&id, gaps)
}

pub(crate) fn fault(Fault { place, problem }: &Fault) -> String {
    let cause = if Language::current() == Language::En { problem.to_string() } else { translated_problem(problem) };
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
        for (code, template) in cause::TEMPLATES {
            let arguments = french.remove(format!("cause-{code}").as_str()).unwrap_or_else(|| panic!("{code}"));
            assert!(arguments.iter().all(|name| template.contains(&format!("{{{name}}}"))), "{code}");
        }
        for id in ["cause-syntax", "problem-headquarters-none"] {
            assert!(french.remove(id).is_some(), "{id}");
        }
        assert_eq!(english, french);
        let wonders = wargame_common::wonders::Refusal::iter().map(<&str>::from);
        let duel = wargame_common::duel::Refusal::iter().map(<&str>::from);
        for code in
            Refusal::iter().map(<&str>::from).chain(wonders).chain(duel).chain(Rejection::iter().map(<&str>::from))
        {
            assert!(english.contains_key(format!("refused-{code}").as_str()), "{code}");
        }
        let problem = Problem::IllegalOrder { found: "1 attack 2".into(), refusal: Refusal::OutOfRange.to_string() };
        assert!(fault(&Fault { place: None, problem }).ends_with("La cible est hors de portée."));
    }

    fn in_french(faults: wargame_common::fault::Faults) -> String {
        choose(Language::Fr, &ThemeTexts::new());
        faults.listed().iter().map(fault).collect::<String>().replace(['\u{a0}', '\u{202f}'], " ")
    }

    #[test]
    fn a_fault_in_a_ruleset_or_a_card_file_is_all_in_french() {
        use wargame_common::wargame::v2::Rules;
        use wargame_common::wonders::Catalog;

        let rules = include_str!("../../../../etc/rules/classic.toml");
        for (good, bad, words) in [
            ("damage = \"", "damage = \"1 - 99 * ", "donne -"),
            ("damage = \"", "damage = \"oops + ", "dans la formule « damage » : nom « oops » inconnu"),
            ("cost = ", "cots = ", "clé « cots » inconnue : on attend `code`, `name`, `cost`"),
            ("cost = ", "cost = -", "on attend un entier de 1 à 999"),
            ("cost = ", "cost\u{a0}= ", "caractère invisible, U+00A0"),
            ("cost = ", "cost = = ", "la syntaxe est incorrecte"),
        ] {
            let text =
                in_french(Rules::read(&rules.replacen(&format!("\n{good}"), &format!("\n{bad}"), 1)).unwrap_err());
            assert!(text.contains(words), "{text}");
        }
        let cards = include_str!("../../../../etc/wonders/first-edition.toml");
        let text =
            in_french(Catalog::read(&cards.replacen("\nfree_with = [", "\nfree_with = [\"X\", ", 1)).unwrap_err());
        assert!(text.contains("« free_with » contient « X »"), "{text}");
    }

    #[test]
    fn the_cause_of_a_damaged_replay_is_in_french() {
        let replay = include_str!("../../../../saves/formats/replay-1.replay");
        let damaged = replay.replacen("\"1 move 19 1\"", "\"1 move 0 0\"", 1);
        let text = in_french(wargame_common::wargame::v2::Replay::read(&damaged).unwrap_err());
        assert!(text.contains("au tour ") && text.ends_with("est contraire aux règles"), "{text}");
    }

    #[test]
    fn in_french_zero_is_singular_and_is_not_one() {
        use wargame_common::wargame::v2::{Rules, Save};

        let text = in_french(Save::read("P elite1, P elite2, P hq2", &Rules::classic()).unwrap_err());
        assert!(text.contains("a 0 quartier général"), "{text}");
        assert_eq!(t!("replay-summary", count = 0), "0 tour à revoir");
        let french = include_str!("../../../i18n/fr/window.ftl");
        for line in french.lines().filter(|line| line.trim_start().starts_with("[one]")) {
            let spells_one = line.split_whitespace().any(|word| word == "1");
            assert!(!spells_one, "`one` is for 0 too: {line}");
        }
    }
}
