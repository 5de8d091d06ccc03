//! Finds every path by which a module names another of its crate: in `use` trees, inline, and inside macros.

use proc_macro2::{Ident, TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Expr, ImplItem, Item, UseTree};

use crate::source::{Module, is_for_tests};

/// One mention of a path.
pub(crate) struct Import {
    pub(crate) line: usize,
    /// The path from the crate's root. A glob ends in `*`.
    pub(crate) target: Vec<String>,
}

/// The paths into its own crate that a module has outside its tests.
pub(crate) fn imports(module: &Module) -> Vec<Import> {
    let mut finder = Finder { module, found: Vec::new() };
    for item in &module.items {
        finder.visit_item(item);
    }
    finder.found
}

struct Finder<'a> {
    module: &'a Module,
    found: Vec<Import>,
}

impl Finder<'_> {
    /// Notes a path as it is written, unless it leads to another crate or to something local.
    fn note(&mut self, written: &[Ident], is_glob: bool) {
        let Some(first) = written.first() else { return };
        let is_child = self.module.children.iter().any(|child| first == child);
        if !is_child && first != "crate" && first != "super" && first != "self" {
            return;
        }
        let mut target = self.module.path.clone();
        for name in written {
            if name == "crate" {
                target.clear();
            } else if name == "super" {
                target.pop();
            } else if name != "self" {
                target.push(name.to_string());
            }
        }
        if is_glob {
            target.push("*".into());
        }
        self.found.push(Import { line: first.span().start().line, target });
    }

    fn note_use_tree(&mut self, prefix: &[Ident], tree: &UseTree) {
        let with = |name: &Ident| [prefix, std::slice::from_ref(name)].concat();
        match tree {
            UseTree::Path(path) => self.note_use_tree(&with(&path.ident), &path.tree),
            UseTree::Name(name) => self.note(&with(&name.ident), false),
            UseTree::Rename(rename) => self.note(&with(&rename.ident), false),
            UseTree::Glob(_) => self.note(prefix, true),
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.note_use_tree(prefix, tree);
                }
            }
        }
    }

    /// The body of a macro need not parse, so there a path is any run of names with `::` between them.
    fn note_tokens(&mut self, prefix: &[Ident], tokens: TokenStream) {
        let mut path = prefix.to_vec();
        let mut colons = if prefix.is_empty() { 0 } else { 2 };
        for token in tokens {
            match token {
                TokenTree::Punct(mark) if mark.as_char() == ':' => colons += 1,
                TokenTree::Ident(name) if colons == 2 => {
                    path.push(name);
                    colons = 0;
                }
                // The braces of a `use` tree.
                TokenTree::Group(group) if colons == 2 => {
                    self.note_tokens(&std::mem::take(&mut path), group.stream());
                    colons = 0;
                }
                other => {
                    self.note_run(&std::mem::take(&mut path), prefix);
                    colons = 0;
                    match other {
                        TokenTree::Ident(name) => path = [prefix, &[name]].concat(),
                        TokenTree::Group(group) => self.note_tokens(&[], group.stream()),
                        TokenTree::Punct(_) | TokenTree::Literal(_) => {}
                    }
                }
            }
        }
        self.note_run(&path, prefix);
    }

    /// A single name is a variable or a keyword, and no path.
    fn note_run(&mut self, path: &[Ident], prefix: &[Ident]) {
        if path.len() > prefix.len().max(1) {
            self.note(path, false);
        }
    }
}

impl Visit<'_> for Finder<'_> {
    fn visit_item(&mut self, item: &Item) {
        if !is_for_tests(attributes_of(item)) {
            visit::visit_item(self, item);
        }
    }

    fn visit_impl_item(&mut self, item: &ImplItem) {
        if !matches!(item, ImplItem::Fn(function) if is_for_tests(&function.attrs)) {
            visit::visit_impl_item(self, item);
        }
    }

    /// A line of a list of games may be for tests alone.
    fn visit_expr(&mut self, expression: &Expr) {
        let attributes = match expression {
            Expr::Call(call) => &call.attrs[..],
            Expr::MethodCall(call) => &call.attrs,
            Expr::Reference(reference) => &reference.attrs,
            _ => &[],
        };
        if !is_for_tests(attributes) {
            visit::visit_expr(self, expression);
        }
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.note_use_tree(&[], &item.tree);
    }

    /// `pub(crate)` has a path, and imports nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        let names: Vec<_> = path.segments.iter().map(|segment| segment.ident.clone()).collect();
        if path.leading_colon.is_none() {
            self.note_run(&names, &[]);
        }
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.note_tokens(&[], call.tokens.clone());
    }
}

fn attributes_of(item: &Item) -> &[Attribute] {
    match item {
        Item::Const(item) => &item.attrs,
        Item::Enum(item) => &item.attrs,
        Item::Fn(item) => &item.attrs,
        Item::Impl(item) => &item.attrs,
        Item::Macro(item) => &item.attrs,
        Item::Mod(item) => &item.attrs,
        Item::Static(item) => &item.attrs,
        Item::Struct(item) => &item.attrs,
        Item::Trait(item) => &item.attrs,
        Item::Type(item) => &item.attrs,
        Item::Use(item) => &item.attrs,
        _ => &[],
    }
}
