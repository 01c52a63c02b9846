//! Which way imports run: between modules, and between files.

use std::collections::{BTreeMap, BTreeSet};

use regex::Regex;

use crate::project::{captures, files};

/// Lowest first, as docs/architecture.md lists them.
const LAYERS: &str = "text json clock web language document calendar chat a2a magisterium config \
    settings store metrics health compute standing context outbox accounts queue daily bot \
    platform service cli";

/// A module's path below the crate, such as `["queue", "plan"]`.
type Path = Vec<String>;

/// The product's code in each module, without comments and tests.
fn modules() -> BTreeMap<Path, String> {
    let comment = Regex::new(r"(?m)^\s*//.*$").unwrap();
    let tests = Regex::new(r"(?s)\n#\[(cfg\(test\)\]\nmod \w+ \{|test\]).*").unwrap();
    let mut modules = BTreeMap::new();
    for (file, text) in files("src") {
        let Some(name) = file.to_str().unwrap().strip_suffix(".rs") else { continue };
        let path: Path =
            name.split('/').skip(1).filter(|part| *part != "mod").map(String::from).collect();
        let not_product = ["main", "lib", "stored_formats", "tests", "testing", "samples"];
        if !path.iter().any(|part| not_product.contains(&part.as_str())) {
            modules.insert(path, tests.replace(&comment.replace_all(&text, ""), "").into_owned());
        }
    }
    modules
}

/// Every path in a tree such as `a::{b, c::{d}}`.
fn expand(tree: &str) -> Vec<String> {
    let Some(close) = tree.find('}') else {
        return vec![tree.split(" as ").next().unwrap().replace([' ', '\n'], "")];
    };
    let open = tree[..close].rfind('{').unwrap();
    let items = tree[open + 1..close].split(',').filter(|item| !item.trim().is_empty());
    let start = tree[..open].rfind(['{', ',']).map_or(0, |at| at + 1);
    let flat: Vec<_> = items.map(|item| format!("{}{}", &tree[start..open], item.trim())).collect();
    match start {
        0 => flat.iter().flat_map(|path| expand(path)).collect(),
        _ => expand(&format!("{}{}{}", &tree[..start], flat.join(","), &tree[close + 1..])),
    }
}

fn absolute(from: &Path, written: &str) -> Path {
    let mut path = from.clone();
    for part in written.split("::") {
        match part {
            "crate" => path.clear(),
            "super" => drop(path.pop()),
            "self" => {}
            name => path.push(name.into()),
        }
    }
    path
}

/// The file that defines an item, through any `pub use`.
fn defining_file(modules: &BTreeMap<Path, String>, item: &Path) -> Option<Path> {
    let length = (1..=item.len()).rfind(|length| modules.contains_key(&item[..*length]))?;
    let file = item[..length].to_vec();
    let exports = captures(r"(?m)^pub(?:\(\w+\))? use ([^;]+);", &modules[&file]);
    let mut exported =
        exports.iter().flat_map(|tree| expand(tree)).map(|path| absolute(&file, &path));
    match exported.find(|path| item.get(length).is_some() && path.last() == item.get(length)) {
        Some(source) if source != *item => defining_file(modules, &source),
        _ => Some(file),
    }
}

/// For each file, the files whose items it names. A re-export names nothing.
fn imports() -> BTreeMap<Path, BTreeSet<Path>> {
    let modules = modules();
    let exports = Regex::new(r"(?m)^pub(?:\(\w+\))? use [^;]+;").unwrap();
    let imported = |(file, text): (&Path, &String)| {
        let text = exports.replace_all(text, "");
        let trees = captures(r"\buse ((?:crate|super|self)::[^;]+);", &text);
        let inline = captures(r"[^\w:$]((?:crate|super)(?:::\w+)+)[^\w:]", &text);
        let paths = trees.iter().flat_map(|tree| expand(tree)).chain(inline);
        let found = paths.filter_map(|path| defining_file(&modules, &absolute(file, &path)));
        (file.clone(), found.filter(|other| other != file).collect())
    };
    modules.iter().map(imported).collect()
}

#[test]
fn modules_import_only_those_below_them() {
    let rank = |path: &Path| LAYERS.split_whitespace().position(|layer| layer == path[0]).unwrap();
    for (file, used) in imports() {
        for other in used {
            assert!(rank(&other) <= rank(&file), "{file:?} imports {other:?}");
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut left = imports();
    assert!(left.values().map(BTreeSet::len).sum::<usize>() > 500, "the imports were not read");
    // A file that imports none of the rest, or that none of them imports, is in no circle.
    loop {
        let before = left.clone();
        left.retain(|file, used| {
            used.iter().any(|other| before.contains_key(other))
                && before.values().any(|others| others.contains(file))
        });
        if left.len() == before.len() {
            break;
        }
    }
    let describe = |(file, used): (&Path, &BTreeSet<Path>)| {
        let used = used.iter().filter(|other| left.contains_key(*other));
        let names: Vec<_> = used.map(|other| other.join("/")).collect();
        format!("{} imports {}\n", file.join("/"), names.join(", "))
    };
    assert!(left.is_empty(), "{}", left.iter().map(describe).collect::<String>());
}
