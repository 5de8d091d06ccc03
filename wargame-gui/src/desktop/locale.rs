//! The user's language, as the system's settings give it.

use wargame_client::Language;

/// The first of the user's languages that the client speaks.
pub(crate) fn language() -> Option<Language> {
    if cfg!(all(unix, not(target_os = "macos"))) {
        of_variables(|name| std::env::var(name).ok())
    } else {
        sys_locale::get_locales().find_map(|locale| Language::of_locale(&locale))
    }
}

/// As gettext has it. sys-locale would list `LANG` even where another variable overrides it.
fn of_variables(variable: impl Fn(&str) -> Option<String>) -> Option<Language> {
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(&variable).find(|value| !value.is_empty());
    let is_untranslated = locale.as_deref().is_some_and(|locale| ["C", "POSIX"].contains(&locale));
    let preferred = variable("LANGUAGE").filter(|_| !is_untranslated).unwrap_or_default();
    preferred.split(':').chain(locale.as_deref()).find_map(Language::of_locale)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_variable_that_is_in_force_decides() {
        for (variables, language) in [
            ("LANG=fr_FR.UTF-8", Some(Language::Fr)),
            ("LC_ALL= LANG=fr_FR", Some(Language::Fr)),
            ("LC_ALL=C LANG=fr_FR", None),
            ("LC_ALL=C LANGUAGE=fr", None),
            ("LC_MESSAGES=de_DE LANG=fr_FR", None),
            ("LANGUAGE=br:fr:en LANG=en_GB", Some(Language::Fr)),
        ] {
            let variable = |name: &str| variables.split(' ').find_map(|set| set.strip_prefix(name)?.strip_prefix('='));
            assert_eq!(of_variables(|name| variable(name).map(Into::into)), language, "{variables}");
        }
    }
}
