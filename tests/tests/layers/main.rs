//! Reads the source, and holds it to the rules that no compiler checks: imports point one way, and statements are
//! plain.

mod imports;
mod rules;
mod source;

use self::rules::Layers;

/// Each tree of source, with its top-level modules from the lowest up. A module imports only those before it.
const TREES: &[Layers] = &[Layers {
    root: "wargamed/src",
    order: &[
        "base",
        "wire",
        "store",
        "contract",
        "table",
        "games",
        "lobby",
        "runtime",
        "connection",
        "service",
        "tools",
        "cli",
    ],
}];

#[test]
fn imports_point_one_way() {
    for layers in TREES {
        let modules = source::modules(&source::read_tree(layers.root));
        let violations = layers.violations(&modules);
        assert!(violations.is_empty(), "in {}:\n{}", layers.root, violations.join("\n"));
    }
}
