//! Which module may import which.
//!
//! 1. Every top-level module has a place in the order, and imports only those before it.
//! 2. Only `lib.rs` uses what `lib.rs` defines or re-exports, since that would hide where an item is from.
//! 3. A module of `games` is one game. It imports neither another game nor the list in `games/mod.rs`.
//! 4. Only that list, and `lib.rs` for the public API, import from a game.

use crate::imports::{Import, imports};
use crate::source::Module;

/// The top-level module whose own modules are the games.
const GAMES: &str = "games";

/// The layers of one crate.
pub(crate) struct Layers {
    /// The folder of its `lib.rs`, from the top of the project.
    pub(crate) root: &'static str,
    /// Its top-level modules, from the lowest up.
    pub(crate) order: &'static [&'static str],
}

impl Layers {
    /// A line for each break of a rule.
    pub(crate) fn violations(&self, modules: &[Module]) -> Vec<String> {
        let layers = children_of(modules, &[]);
        let games = children_of(modules, &[GAMES]);
        let mut violations = Vec::new();
        for layer in layers.iter().filter(|layer| self.rank(layer).is_none()) {
            violations.push(format!("lib.rs: `{layer}` has no place in the order"));
        }
        for layer in self.order.iter().filter(|layer| !layers.iter().any(|known| known == *layer)) {
            violations.push(format!("lib.rs: `{layer}` is in the order, and is no module"));
        }
        for module in modules.iter().filter(|module| !module.path.is_empty()) {
            for Import { line, target } in imports(module) {
                if let Some(fault) = self.fault(&module.path, &target, games) {
                    violations.push(format!("{}:{line}: `crate::{}` {fault}", module.file, target.join("::")));
                }
            }
        }
        violations
    }

    fn rank(&self, layer: &str) -> Option<usize> {
        self.order.iter().position(|known| *known == layer)
    }

    /// What is wrong if the module at `from` imports `target`.
    fn fault(&self, from: &[String], target: &[String], games: &[String]) -> Option<&'static str> {
        let Some(target_rank) = target.first().and_then(|layer| self.rank(layer)) else {
            return Some("is not named by its layer");
        };
        if target_rank > self.rank(&from[0])? {
            return Some("is in a later layer");
        }
        let game_of = |path: &[String]| match path {
            [layer, game, ..] if layer == GAMES && games.contains(game) => Some(game.clone()),
            _ => None,
        };
        match (game_of(from), game_of(target)) {
            (Some(own), Some(other)) if own != other => Some("is another game's"),
            (Some(_), None) if target[0] == GAMES => Some("is of the list, which imports this game"),
            (None, Some(_)) if from != [GAMES] => Some("is one game's, and only the list may name that"),
            _ => None,
        }
    }
}

fn children_of<'a>(modules: &'a [Module], path: &[&str]) -> &'a [String] {
    modules.iter().find(|module| module.path == path).map_or(&[], |module| &module.children)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::{Tree, modules};

    const LAYERS: Layers = Layers { root: "", order: &["low", "games", "high"] };
    const CLEAN: [(&str, &str); 7] = [
        ("lib.rs", "mod games; mod high; mod low; pub use high::Thing; pub use games::chess::Api;"),
        ("low.rs", "pub(crate) struct Base;"),
        ("games/mod.rs", "pub mod chess; mod go; fn each() { chess::new(); self::go::new(); }"),
        ("games/chess/mod.rs", "mod bot; use crate::low::Base; use self::bot::think;"),
        ("games/chess/bot.rs", "use super::Board;"),
        ("games/go.rs", "use super::super::low;"),
        ("high.rs", "use crate::{games::each, low::Base};"),
    ];

    /// The violations of a clean tree, once this code is added to one of its files.
    fn violations_with(file: &str, code: &str) -> Vec<String> {
        let mut tree: Tree = CLEAN.iter().map(|(name, text)| ((*name).into(), (*text).into())).collect();
        *tree.get_mut(file).unwrap() += &format!("\n{code}");
        LAYERS.violations(&modules(&tree))
    }

    #[track_caller]
    fn assert_caught(file: &str, code: &str, fault: &str) {
        let violations = violations_with(file, code);
        assert!(matches!(&violations[..], [one] if one.contains(fault)), "{code}: {violations:?}");
    }

    #[test]
    fn an_upward_import_is_caught_however_it_is_written() {
        for code in [
            "use crate::high::Thing;",
            "use crate::{low::Base, high::{Thing as Other}};",
            "use super::high::Thing;",
            "fn f() -> Vec<crate::high::Thing> { Vec::new() }",
            "fn f() { use crate::high::Thing; }",
            "impl crate::high::Thing for Base {}",
            "fn f() { println!(\"{}\", [crate::high::Thing]); }",
            "macro_rules! m { () => { $crate::high::Thing } }",
            "m! { use crate::{low::Base, high::Thing}; }",
            "mod inner { use super::super::high::Thing; }",
            "#[cfg(not(test))] use crate::high::Thing;",
            "#[cfg(any(test, unix))] use crate::high::Thing;",
        ] {
            assert_caught("low.rs", code, "low.rs:2: `crate::high::Thing` is in a later layer");
        }
    }

    #[test]
    fn the_root_is_no_way_round() {
        for code in ["use crate::Thing;", "use super::*;", "use crate as root;", "fn f() { m!(crate::Thing) }"] {
            assert_caught("low.rs", code, "is not named by its layer");
        }
    }

    #[test]
    fn a_game_is_known_only_to_the_list() {
        assert_caught("games/go.rs", "use super::chess::Board;", "is another game's");
        assert_caught("games/chess/bot.rs", "fn f() { crate::games::go::new() }", "is another game's");
        assert_caught("games/go.rs", "use super::each;", "is of the list");
        assert_caught("high.rs", "use crate::games::chess::Board;", "only the list may name that");
    }

    #[test]
    fn every_top_level_module_needs_a_place() {
        assert_caught("lib.rs", "mod stray {}", "`stray` has no place in the order");
    }

    #[test]
    fn tests_may_import_anything() {
        for code in [
            "#[cfg(test)] use crate::high::Thing;",
            "#[cfg(all(unix, test))] mod tests;",
            "#[cfg(test)] mod tests { use crate::high::Thing; }",
            "#[test] fn f() { crate::high::Thing; }",
            "impl Base { #[cfg(test)] fn f() { crate::high::Thing; } }",
        ] {
            assert_eq!(violations_with("low.rs", code), [""; 0], "{code}");
        }
    }
}
