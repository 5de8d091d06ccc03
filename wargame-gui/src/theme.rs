//! Themes: folders whose pictures and words replace the built-in ones. A file that is broken is named, and left out.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use rust_embed::RustEmbed;
use wargame_common::file::{self, MAX_FILE_BYTES, data_dir};

use crate::words::{self, Language};

/// The theme that replaces nothing.
pub(crate) const CLASSIC: &str = "classic";
const FOLDERS: [&str; 6] = ["tiles", "units", "buildings", "marks", "boards", "wonders"];

#[derive(RustEmbed)]
#[folder = "art"]
struct Art;

#[derive(RustEmbed)]
#[folder = "themes"]
struct Shipped;

/// A theme's files, by their paths in lower case.
#[derive(Default)]
pub(crate) struct Theme {
    pub(crate) name: String,
    files: BTreeMap<String, Vec<u8>>,
}

thread_local! {
    static CURRENT: RefCell<Rc<Theme>> = RefCell::default();
}

pub(crate) fn current() -> Rc<Theme> {
    CURRENT.with_borrow(Rc::clone)
}

/// The classic theme, the shipped ones and the user's, each by its name and its folder if it has one.
fn all() -> BTreeMap<String, Option<PathBuf>> {
    let shipped = Shipped::iter().filter_map(|path| Some((path.split_once('/')?.0.to_owned(), None)));
    let listed = data_dir().and_then(|folder| fs::read_dir(folder.join("themes")).ok()).into_iter().flatten().flatten();
    let own = listed.map(|entry| entry.path()).chain(data_dir().map(|folder| folder.join("theme")));
    let own =
        own.filter(|path| path.is_dir()).filter_map(|path| Some((path.file_name()?.to_str()?.into(), Some(path))));
    shipped.chain(own).chain([(CLASSIC.into(), None)]).collect()
}

pub(crate) fn names() -> Vec<String> {
    all().into_keys().collect()
}

/// The theme of a user who has chosen none: the data folder's `theme`, if there is one.
pub(crate) fn usual() -> &'static str {
    if all().contains_key("theme") { "theme" } else { CLASSIC }
}

/// Switches to the theme in this folder or of this name, if there is one. Gives a line for each fault in it.
pub(crate) fn choose(name_or_folder: &Path) -> Option<Vec<String>> {
    let (theme, faults) = Theme::load(name_or_folder)?;
    CURRENT.set(theme.into());
    words::choose(Language::current());
    Some(faults)
}

fn read_folder(folder: &Path) -> Vec<(String, Result<Vec<u8>, String>)> {
    let mut files = Vec::new();
    for part in FOLDERS.into_iter().chain([""]) {
        for path in fs::read_dir(folder.join(part)).into_iter().flatten().flatten().map(|entry| entry.path()) {
            let name = Path::new(part).join(path.file_name().unwrap_or_default()).to_string_lossy().replace('\\', "/");
            let bytes = match fs::metadata(&path) {
                Ok(facts) if !facts.is_file() || name.rsplit('/').next().is_some_and(|it| it.starts_with('.')) => {
                    continue;
                }
                Ok(facts) if facts.len() > MAX_FILE_BYTES => Err(t!("theme-too-large")),
                _ => fs::read(&path).map_err(|error| error.to_string()),
            };
            files.push((name, bytes));
        }
    }
    files
}

impl Theme {
    fn load(name_or_folder: &Path) -> Option<(Theme, Vec<String>)> {
        let name = name_or_folder.to_string_lossy().into_owned();
        let files = match all().remove(&name) {
            _ if name_or_folder.is_dir() && name != CLASSIC => read_folder(name_or_folder),
            Some(Some(folder)) => read_folder(&folder),
            Some(None) => {
                let own = |path: Cow<'_, str>| {
                    Some((path.strip_prefix(&format!("{name}/"))?.into(), Ok(Shipped::get(&path)?.data.into())))
                };
                Shipped::iter().filter_map(own).collect()
            }
            None => return None,
        };
        let (mut theme, mut faults) = (Theme { name, files: BTreeMap::new() }, Vec::new());
        for (path, bytes) in files {
            let mut blame = |cause: String| faults.push(format!("{path}: {cause}"));
            match bytes.and_then(|bytes| vet(&path.to_lowercase(), bytes, &mut blame)) {
                Ok(bytes) => theme.files.extend(bytes.map(|bytes| (path.to_lowercase(), bytes))),
                Err(cause) => blame(cause),
            }
        }
        faults.sort();
        faults
            .extend((theme.files.is_empty() && faults.is_empty() && theme.name != CLASSIC).then(|| t!("theme-empty")));
        Some((theme, faults))
    }

    /// The theme's own file at this path, or else the built-in one.
    pub(crate) fn file(&self, path: &str) -> Option<Cow<'_, [u8]>> {
        self.own(path).map(Cow::Borrowed).or_else(|| Some(Art::get(path)?.data))
    }

    pub(crate) fn own(&self, path: &str) -> Option<&[u8]> {
        self.files.get(path).map(Vec::as_slice)
    }

    /// The paths of a terrain's tiles, without their extensions. `f`, `f-2` and so on are variants of one terrain.
    pub(crate) fn tiles(&self, code: &str) -> Vec<String> {
        let stem = |path: &str| {
            let stem = path.rsplit_once('.')?.0;
            stem.strip_prefix("tiles/")?.split('-').next()?.eq_ignore_ascii_case(code).then(|| stem.to_owned())
        };
        let mut stems: Vec<_> = self.files.keys().filter_map(|path| stem(path)).collect();
        if stems.is_empty() {
            stems.extend(Art::iter().filter_map(|path| stem(&path)));
        }
        stems.sort();
        stems.dedup();
        stems
    }
}

/// What is kept of a file, unless it is of no concern to a theme. `blame` is told of the messages that are left out.
fn vet(path: &str, bytes: Vec<u8>, blame: &mut impl FnMut(String)) -> Result<Option<Vec<u8>>, String> {
    let text = || file::decode(&bytes).map_err(|faults| faults.listed().iter().map(words::fault).collect::<String>());
    match (path.split_once('/').map(|(folder, _)| folder), path.rsplit('.').next()) {
        (None, _) if matches!(path, "en.ftl" | "fr.ftl") => Ok(Some(words::vet(&text()?, blame).into())),
        (Some("tiles"), Some("png")) => {
            image::load_from_memory(&bytes).map(|_| Some(bytes)).map_err(|error| error.to_string())
        }
        (Some(_), Some("svg")) => {
            let text = text()?;
            crate::shell::is_drawing(&text).then(|| Some(text.into())).ok_or_else(|| t!("theme-not-svg"))
        }
        (Some(_), Some("png" | "jpg" | "jpeg" | "gif")) => Err(t!("theme-not-svg")),
        _ => Ok(None),
    }
}

#[cfg(test)]
mod tests {
    use wargame_common::wargame::Rules;
    use wargame_common::wonders::Catalog;

    use super::*;

    /// The path of each classic type's picture, with the id of its name.
    fn types() -> Vec<(String, String)> {
        let rules = Rules::classic();
        let piece = |folder, code: &String| (format!("{folder}/{code}.svg"), format!("piece-{code}"));
        let terrain = |code: &String| (format!("tiles/{code}.svg"), format!("terrain-{}", code.to_lowercase()));
        let units = rules.units().map(|(_, unit)| piece("units", &unit.code));
        let buildings = rules.buildings().map(|(_, building)| piece("buildings", &building.code));
        units.chain(buildings).chain(rules.terrains().map(|(_, kind)| terrain(&kind.code))).collect()
    }

    #[test]
    fn the_classic_theme_has_a_picture_for_everything() {
        let catalog = Catalog::first_edition();
        let boards = catalog.boards().map(|(_, board)| format!("boards/{}.svg", board.name.en.to_lowercase()));
        let tiles = Rules::classic().terrains().map(|(_, kind)| format!("tiles/{}.png", kind.code)).collect::<Vec<_>>();
        for path in types().into_iter().map(|(path, _)| path).chain(boards).chain(tiles) {
            assert!(Art::get(&path).is_some(), "{path}");
        }
    }

    #[test]
    fn the_pie_fight_has_its_own_picture_and_name_for_everything_and_no_word_of_war() {
        let (theme, faults) = Theme::load(Path::new("custard-pies")).unwrap();
        assert_eq!(faults, [""; 0]);
        let texts = ["en.ftl", "fr.ftl"].map(|path| String::from_utf8_lossy(theme.own(path).unwrap()));
        let [english, french] = [&texts[0], &texts[1]].map(|text| words::messages(text));
        assert!(english.keys().eq(french.keys()));
        for (path, name) in types() {
            assert!(theme.own(&path.to_lowercase()).is_some() && english.contains_key(&name), "{path}");
        }
        assert!(["marks/shot.svg", "marks/blast.svg"].iter().all(|path| theme.own(path).is_some()));
        let warlike = [
            (
                Language::En,
                &english,
                &["attack", "enem", "destroy", "headquarters", "truck", "hospital", "repair", "wound"][..],
            ),
            (
                Language::Fr,
                &french,
                &["attaqu", "ennemi", "détrui", "quartier", "camion", "hôpital", " répar", "bless"],
            ),
        ];
        for (language, own, roots) in warlike {
            for (id, message) in words::built_in(language).into_iter().filter(|(id, _)| !id.starts_with("problem-")) {
                let text = format!(" {}", own.get(&id).unwrap_or(&message).words.to_lowercase());
                assert!(!roots.iter().any(|root| text.contains(root)), "{id} = {text}");
            }
        }
    }

    #[test]
    fn the_frozen_sample_replaces_only_what_it_has() {
        let (theme, faults) =
            Theme::load(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../saves/formats/theme-1")).unwrap();
        assert_eq!((faults.len(), theme.files.len()), (0, 3));
        assert_eq!((theme.tiles("f"), theme.tiles("m").len()), (vec!["tiles/f".into()], 2));
        assert_ne!(theme.file("units/truck.svg"), Theme::default().file("units/truck.svg"));
        assert_eq!(theme.file("units/heavy.svg"), Theme::default().file("units/heavy.svg"));
    }

    #[test]
    fn each_broken_part_is_named_and_left_out() {
        let folder = tempfile::tempdir().unwrap();
        let words = "ok = Fine\nturn = { $trun }\nno-such = x\nbroken {\nquit = { ok }\n";
        for (path, text) in
            [("tiles/M.png", "no picture"), ("units/heavy.svg", "<svg><pa"), ("en.ftl", words), ("notes.txt", "")]
        {
            fs::create_dir_all(folder.path().join(path).parent().unwrap()).unwrap();
            fs::write(folder.path().join(path), text).unwrap();
        }
        let (theme, faults) = Theme::load(folder.path()).unwrap();
        let blamed: Vec<_> = faults.iter().map(|fault| fault.split_once(':').unwrap().0).collect();
        assert_eq!(blamed, ["en.ftl", "en.ftl", "en.ftl", "en.ftl", "tiles/M.png", "units/heavy.svg"], "{faults:?}");
        assert_eq!((theme.files.len(), theme.own("en.ftl")), (1, Some(&b"ok = Fine\n"[..])));
    }
}
