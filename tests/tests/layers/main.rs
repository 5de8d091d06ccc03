//! Reads the source, and holds it to the rules that no compiler checks: imports point one way, and statements are
//! plain.

mod imports;
mod rules;
mod source;
mod statements;

use self::rules::Layers;

/// Each tree of source, with its top-level modules from the lowest up. A module imports only those before it.
const TREES: &[Layers] = &[
    Layers {
        root: "wargamed/src",
        order: &[
            "base",
            "budget",
            "club",
            "wire",
            "store",
            "contract",
            "table",
            "games",
            "lobby",
            "runtime",
            "clubhouse",
            "post",
            "web",
            "connection",
            "service",
            "tools",
            "cli",
        ],
    },
    Layers {
        root: "wargame-gui/client/src",
        order: &["ports", "words", "ui", "art", "link", "kit", "games", "screens", "app"],
    },
    Layers { root: "wargame-gui/web/src", order: &["dom", "browser", "view", "shell"] },
];

#[test]
fn imports_point_one_way() {
    for layers in TREES {
        let modules = source::modules(&source::read_tree(layers.root));
        let violations = layers.violations(&modules);
        assert!(violations.is_empty(), "in {}:\n{}", layers.root, violations.join("\n"));
    }
}

#[test]
fn no_statement_assigns_to_a_tuple_or_calls_for_each() {
    let violations = statements::violations(&source::read_tree("."));
    assert!(violations.is_empty(), "{}", violations.join("\n"));
}
