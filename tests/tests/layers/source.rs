//! Reads a tree of source, and finds the modules that a build without tests has.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use syn::punctuated::Punctuated;
use syn::{Attribute, Item, Meta, Token};
use wargame_tests::project_path;

/// The text of each Rust file, by its path from the tree's root.
pub(crate) type Tree = BTreeMap<String, String>;

/// One module, in a file of its own or inside another's.
pub(crate) struct Module {
    pub(crate) file: String,
    /// Its names from the crate's root, which itself has none.
    pub(crate) path: Vec<String>,
    /// All its items but those for tests and its own modules.
    pub(crate) items: Vec<Item>,
    /// The names of its own modules.
    pub(crate) children: Vec<String>,
}

/// Reads the Rust files under a folder of the project, but for those that a build has made.
pub(crate) fn read_tree(root: &str) -> Tree {
    let mut tree = Tree::new();
    read_folder(&project_path(root), "", &mut tree);
    assert!(!tree.is_empty(), "{root} has no Rust file");
    tree
}

fn read_folder(folder: &Path, prefix: &str, tree: &mut Tree) {
    for entry in fs::read_dir(folder).expect("the folder is there") {
        let path = entry.expect("the folder is read").path();
        let name = path.file_name().expect("an entry has a name").to_string_lossy();
        if name.starts_with('.') || name == "target" || name == "node_modules" {
            continue;
        }
        if path.is_dir() {
            read_folder(&path, &format!("{prefix}{name}/"), tree);
        } else if name.ends_with(".rs") {
            tree.insert(format!("{prefix}{name}"), fs::read_to_string(&path).expect("the file is text"));
        }
    }
}

/// Parses one file of a tree.
pub(crate) fn parse(name: &str, text: &str) -> syn::File {
    syn::parse_file(text).unwrap_or_else(|error| panic!("{name}:{}: {error}", error.span().start().line))
}

/// Follows the `mod` lines from the crate's root, so that a file that only tests have is never read.
pub(crate) fn modules(tree: &Tree) -> Vec<Module> {
    let mut modules = Vec::new();
    let root = if tree.contains_key("lib.rs") { "lib.rs" } else { "main.rs" };
    add_module(tree, root, Vec::new(), parse(root, &tree[root]).items, &mut modules);
    modules
}

fn add_module(tree: &Tree, file: &str, path: Vec<String>, items: Vec<Item>, modules: &mut Vec<Module>) {
    let mut module = Module { file: file.into(), path, items: Vec::new(), children: Vec::new() };
    for item in items {
        let Item::Mod(child) = item else {
            module.items.push(item);
            continue;
        };
        if is_for_tests(&child.attrs) {
            continue;
        }
        let is_elsewhere = child.attrs.iter().any(|attribute| attribute.path().is_ident("path"));
        assert!(!is_elsewhere, "{file}: `#[path]` hides which folder `{}` is in", child.ident);
        module.children.push(child.ident.to_string());
        let child_path = [module.path.clone(), vec![child.ident.to_string()]].concat();
        match child.content {
            Some((_, items)) => add_module(tree, file, child_path, items, modules),
            None => {
                let (name, text) = file_of(tree, &child_path);
                let parsed = parse(name, text);
                if !is_for_tests(&parsed.attrs) {
                    add_module(tree, name, child_path, parsed.items, modules);
                }
            }
        }
    }
    modules.push(module);
}

/// The name and the text of a module's file.
fn file_of<'a>(tree: &'a Tree, path: &[String]) -> (&'a String, &'a String) {
    let stem = path.join("/");
    let found = tree.get_key_value(&format!("{stem}.rs")).or_else(|| tree.get_key_value(&format!("{stem}/mod.rs")));
    found.unwrap_or_else(|| panic!("the module {stem} has no file"))
}

/// Whether these attributes keep an item out of every build but that of the tests.
pub(crate) fn is_for_tests(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| {
        let is_cfg = attribute.path().is_ident("cfg");
        attribute.path().is_ident("test") || (is_cfg && attribute.parse_args().is_ok_and(|cfg| needs_test(&cfg)))
    })
}

/// Whether a condition of `cfg` is `test`, or an `all` that has it.
fn needs_test(condition: &Meta) -> bool {
    match condition {
        Meta::List(list) if list.path.is_ident("all") => {
            let parts = list.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated);
            parts.is_ok_and(|parts| parts.iter().any(needs_test))
        }
        other => other.path().is_ident("test"),
    }
}
