//! A theme: pictures, sounds and words that replace the built-in ones. A file that is broken is named, and left out.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use rust_embed::RustEmbed;
use strum::IntoEnumIterator;
use wargame_common::file;

use super::drawing::greyed;
use super::{Drawing, Sound, sounds};
use crate::ui::Artwork;
use crate::words::{self, ThemeTexts};

/// The theme that replaces nothing.
pub(crate) const CLASSIC: &str = "classic";

#[derive(RustEmbed)]
#[folder = "../art"]
struct BuiltIn;

/// The folders in which a theme may have files: those of the built-in art, of the cards' pictures and of sounds.
pub(super) fn folders() -> BTreeSet<String> {
    let folders = BuiltIn::iter().filter_map(|path| Some(path.split_once('/')?.0.to_owned()));
    folders.chain([super::gallery::FOLDER.into(), sounds::FOLDER.into()]).collect()
}

/// The built-in name that this one is most likely a slip for, unless it is one of them or is like none.
///
/// A name that is like none may be that of a type in some other ruleset.
pub(super) fn meant<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let own_part = name.rsplit('/').next().unwrap_or(name).split('.').next().unwrap_or(name);
    let slips = 1..=own_part.len().div_ceil(4).min(2);
    let (distance, nearest) = known.map(|known| (strsim::osa_distance(name, &known.to_lowercase()), known)).min()?;
    (own_part.len() > 3 && slips.contains(&distance) && !own_part.contains('-')).then_some(nearest)
}

/// One file of a theme, before it is checked.
pub(super) struct ThemeFile {
    /// From the theme's folder.
    pub(super) path: String,
    /// Its content, or why that cannot be read.
    pub(super) bytes: Result<Vec<u8>, String>,
}

#[derive(Default)]
pub(crate) struct Theme {
    pub(crate) name: String,
    /// By their paths in lower case.
    files: BTreeMap<String, Vec<u8>>,
}

impl Theme {
    /// The theme that has those of the files that can be used, and a line for each fault in them.
    pub(super) fn of_files(name: String, files: Vec<ThemeFile>) -> (Theme, Vec<String>) {
        let mut theme = Theme { name, files: BTreeMap::new() };
        let mut faults = Vec::new();
        let built_in: Vec<_> = BuiltIn::iter().chain(Sound::iter().map(|sound| sound.path().into())).collect();
        for ThemeFile { path, bytes } in files {
            let mut blame = |cause: String| faults.push(format!("{path}: {cause}"));
            if let Some(nearest) = meant(&path.to_lowercase(), built_in.iter().map(|path| &**path)) {
                blame(t!("theme-unused", nearest = nearest));
            }
            match bytes.and_then(|bytes| vet(&path.to_lowercase(), bytes, &mut blame)) {
                Ok(Some(bytes)) => {
                    theme.files.insert(path.to_lowercase(), bytes);
                }
                Ok(None) => {}
                Err(cause) => blame(cause),
            }
        }
        faults.sort();
        if theme.files.is_empty() && faults.is_empty() && theme.name != CLASSIC {
            faults.push(t!("theme-empty"));
        }
        (theme, faults)
    }

    /// The words that it replaces.
    pub(crate) fn texts(&self) -> ThemeTexts {
        let texts = self.files.iter().filter(|(path, _)| path.ends_with(".ftl"));
        texts.map(|(path, bytes)| (path.clone(), String::from_utf8_lossy(bytes).into_owned())).collect()
    }

    /// Its own drawing of this name, if it has one.
    pub(super) fn own_drawing(&self, name: &str, is_greyed: bool) -> Option<Drawing> {
        let svg = String::from_utf8_lossy(self.own(&format!("{name}.svg"))?);
        Drawing::read(&if is_greyed { greyed(&svg) } else { svg.into() }).ok()
    }

    pub(super) fn own(&self, path: &str) -> Option<&[u8]> {
        self.files.get(path).map(Vec::as_slice)
    }
}

/// The theme's own pictures go before the built-in ones.
impl Artwork for Theme {
    fn file(&self, path: &str) -> Option<Cow<'_, [u8]>> {
        self.own(path).map(Cow::Borrowed).or_else(|| Some(BuiltIn::get(path)?.data))
    }

    fn variants(&self, folder: &str, name: &str) -> Vec<String> {
        let stem = |path: &str| {
            let stem = path.rsplit_once('.')?.0;
            let base_name = stem.strip_prefix(folder)?.strip_prefix('/')?.split('-').next()?;
            base_name.eq_ignore_ascii_case(name).then(|| stem.to_owned())
        };
        let mut stems: Vec<_> = self.files.keys().filter_map(|path| stem(path)).collect();
        if stems.is_empty() {
            stems.extend(BuiltIn::iter().filter_map(|path| stem(&path)));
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
        (Some(sounds::FOLDER), Some("wav")) => sounds::read_wav(&bytes).map(|_| Some(bytes)),
        (Some(sounds::FOLDER), Some(kind @ ("mp3" | "ogg" | "flac" | "m4a"))) => Err(t!("theme-not-wav", cause = kind)),
        (Some("tiles"), Some("png")) => {
            image::load_from_memory(&bytes).map(|_| Some(bytes)).map_err(|error| error.to_string())
        }
        (Some(_), Some("svg")) => {
            let text = text()?;
            match Drawing::read(&text) {
                Ok(_) => Ok(Some(text.into())),
                Err(cause) => Err(format!("{} ({cause})", t!("theme-not-svg"))),
            }
        }
        (Some(_), Some("png" | "jpg" | "jpeg" | "gif")) => Err(t!("theme-not-svg")),
        _ => Ok(None),
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use wargame_common::wargame::v2::Rules;
    use wargame_common::wonders::Catalog;

    use super::*;
    use crate::art::themes;
    use crate::ports::fakes::Fakes;
    use crate::words::Language;

    /// The path of each built-in type's picture, with the id of its name.
    fn types() -> Vec<(String, String)> {
        [Rules::classic(), Rules::great_war()].iter().flat_map(|rules| types_of(rules)).collect()
    }

    fn types_of(rules: &Rules) -> Vec<(String, String)> {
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
            assert!(BuiltIn::get(&path).is_some(), "{path}");
        }
    }

    #[test]
    fn every_built_in_drawing_can_be_read_and_shows_something() {
        for path in BuiltIn::iter().filter(|path| path.ends_with(".svg")) {
            let drawing = Drawing::read(&String::from_utf8_lossy(&BuiltIn::get(&path).unwrap().data));
            let pixels = drawing.unwrap_or_else(|error| panic!("{path}: {error}")).render(24, 24, false).unwrap();
            assert!(pixels.bytes.chunks(4).any(|pixel| pixel[3] > 0), "{path}");
        }
    }

    #[test]
    fn the_pie_fight_has_its_own_picture_and_name_for_everything_and_no_word_of_war() {
        let (theme, faults) = themes::load(&Fakes::default().ports(), Path::new("custard-pies")).unwrap();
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
            let is_of_a_file = |id: &str| id.starts_with("problem-") || id.starts_with("cause-");
            for (id, message) in words::built_in(language).into_iter().filter(|(id, _)| !is_of_a_file(id)) {
                let text = format!(" {}", own.get(&id).unwrap_or(&message).words.to_lowercase());
                assert!(!roots.iter().any(|root| text.contains(root)), "{id} = {text}");
            }
        }
    }

    #[test]
    fn a_themes_own_picture_of_a_card_can_be_greyed() {
        let red = br##"<svg xmlns="http://www.w3.org/2000/svg"><rect width="48" height="48" fill="#ff0000"/></svg>"##;
        let mut theme = Theme::default();
        theme.files.insert("cards/altar.svg".into(), red.into());
        let green_of =
            |is_greyed| theme.own_drawing("cards/altar", is_greyed).unwrap().render(1, 1, false).unwrap().bytes[1];
        assert_eq!(green_of(false), 0);
        assert!(green_of(true) > 40);
    }

    #[test]
    fn the_frozen_sample_replaces_only_what_it_has() {
        #[derive(RustEmbed)]
        #[folder = "../../saves/formats/theme-1"]
        struct Sample;

        let fakes = Fakes::default();
        for path in Sample::iter() {
            fakes.storage.put(format!("/sample/{path}"), Sample::get(&path).unwrap().data);
        }
        let (theme, faults) = themes::load(&fakes.ports(), Path::new("/sample")).unwrap();
        assert_eq!((faults.len(), theme.files.len()), (0, 3));
        assert_eq!((theme.variants("tiles", "f"), theme.variants("tiles", "m").len()), (vec!["tiles/f".into()], 2));
        assert_ne!(theme.file("units/truck.svg"), Theme::default().file("units/truck.svg"));
        assert_eq!(theme.file("units/heavy.svg"), Theme::default().file("units/heavy.svg"));
    }

    #[test]
    fn a_misspelt_file_or_folder_is_named_with_the_nearest_match() {
        let fakes = Fakes::default();
        for path in ["units/infantery.svg", "units/zeppelin.svg", "units/truck.svg", "tiles/P-9.svg", "unit/heavy.svg"]
        {
            fakes.storage.put(format!("/typed/{path}"), "<svg viewBox='0 0 4 4'/>");
        }
        let (_, faults) = themes::load(&fakes.ports(), Path::new("/typed")).unwrap();
        let [folder, file] = &faults[..] else { panic!("{faults:?}") };
        assert!(folder.starts_with("unit: ") && folder.contains("“units”"), "{folder}");
        assert!(file.starts_with("units/infantery.svg: ") && file.contains("units/infantry.svg"), "{file}");
    }

    #[test]
    fn two_types_without_a_drawing_look_different() {
        let [one, other] = ["units/zeppelin", "units/sapper"].map(|name| {
            crate::art::drawing::render_sprite(&Theme::default(), &crate::ui::Sprite::new(name.to_owned()), 24, 24)
                .unwrap()
                .bytes
        });
        assert_ne!(one, other);
    }

    #[test]
    fn each_broken_part_is_named_and_left_out() {
        let fakes = Fakes::default();
        let words = "ok = Fine\nturn = { $trun }\nno-such = x\nbroken {\nquit = { ok }\n";
        for (path, text) in
            [("tiles/M.png", "no picture"), ("units/heavy.svg", "<svg><pa"), ("en.ftl", words), ("notes.txt", "")]
        {
            fakes.storage.put(format!("/broken/{path}"), text);
        }
        let (theme, faults) = themes::load(&fakes.ports(), Path::new("/broken")).unwrap();
        let blamed: Vec<_> = faults.iter().map(|fault| fault.split_once(':').unwrap().0).collect();
        assert_eq!(blamed, ["en.ftl", "en.ftl", "en.ftl", "en.ftl", "tiles/M.png", "units/heavy.svg"], "{faults:?}");
        assert_eq!((theme.files.len(), theme.own("en.ftl")), (1, Some(&b"ok = Fine\n"[..])));
    }
}
