//! Finds statements that pack several effects into one: assignments to a tuple, and `for_each` in place of a loop.
//!
//! It reads tokens, so that it sees inside macros too.

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};

use crate::source::Tree;

/// A line for each such statement in a tree, its tests included.
pub(crate) fn violations(tree: &Tree) -> Vec<String> {
    let mut violations = Vec::new();
    for (file, text) in tree {
        let tokens = text.parse().unwrap_or_else(|error| panic!("{file}: {error}"));
        search(file, tokens, &mut violations);
    }
    violations
}

fn search(file: &str, tokens: TokenStream, violations: &mut Vec<String>) {
    let tokens: Vec<_> = tokens.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let before = tokens[..index].last();
        let line = token.span().start().line;
        if is_for_each(token) && before.is_some_and(|before| is_mark(before, ".:")) {
            violations.push(format!("{file}:{line}: write `for` or `if let` in place of `{token}`"));
        }
        if starts_statement(before) && is_list(token) && tokens.get(index + 1).is_some_and(is_assignment) {
            violations.push(format!("{file}:{line}: write one assignment a statement"));
        }
        if let TokenTree::Group(group) = token {
            search(file, group.stream(), violations);
        }
    }
}

fn is_for_each(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Ident(name) if name == "for_each" || name == "try_for_each")
}

fn is_mark(token: &TokenTree, marks: &str) -> bool {
    matches!(token, TokenTree::Punct(mark) if marks.contains(mark.as_char()))
}

/// Whether a statement, the body of a closure or that of a match arm may start after this.
fn starts_statement(before: Option<&TokenTree>) -> bool {
    match before {
        None => true,
        Some(TokenTree::Group(group)) => group.delimiter() == Delimiter::Brace,
        Some(token) => is_mark(token, ";|>"),
    }
}

/// Whether it is a tuple or an array of several parts.
fn is_list(token: &TokenTree) -> bool {
    let TokenTree::Group(group) = token else { return false };
    group.delimiter() != Delimiter::Brace && group.stream().into_iter().any(|part| is_mark(&part, ","))
}

/// Whether it is `=`, and not the start of `==` or `=>`.
fn is_assignment(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Punct(mark) if mark.as_char() == '=' && mark.spacing() == Spacing::Alone)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn count(code: &str) -> usize {
        violations(&Tree::from([("file.rs".into(), code.into())])).len()
    }

    #[test]
    fn packed_statements_are_caught() {
        for code in [
            "fn f() { (a, b) = (1, 2); }",
            "fn f() { g(); (self.a, *b) = Default::default(); }",
            "fn f() { if x {} [a, b] = pair; }",
            "fn f() { match x { _ => (a, b) = (b, a) } }",
            "fn f() { g(|| (a, b) = (1, 2)); }",
            "fn f() { list.iter().for_each(print); }",
            "fn f() { assert!(list.try_for_each(print).is_ok()); }",
        ] {
            assert_eq!(count(code), 1, "{code}");
        }
    }

    #[test]
    fn bindings_comparisons_and_words_are_not() {
        for code in [
            "fn f() { let (a, b) = pair(); (a, b) == (1, 2) }",
            "fn f() { match x { (a, b) => {} [c, d] => {} } }",
            "fn f() { select! { () = stop => {} } grid[(1, 2)] = 3; }",
            "fn f() { g(\"(a, b) = (1, 2); list.for_each(print)\"); }",
        ] {
            assert_eq!(count(code), 0, "{code}");
        }
    }
}
