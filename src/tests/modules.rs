//! The structure of the window's own code.

use std::collections::{BTreeMap, BTreeSet};

use super::*;

fn source_of(path: &Path) -> String {
    match path.is_dir() {
        true => fs::read_dir(path).unwrap().map(|entry| source_of(&entry.unwrap().path())).collect(),
        false => fs::read_to_string(path).unwrap(),
    }
}

/// The first segment of each path that follows `crate::`, in a group of imports too.
fn imports(source: &str) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for path in source.split("crate::").skip(1) {
        let (mut depth, mut heads) = (0, String::new());
        for character in path.chars() {
            depth += i32::from(character == '{') - i32::from(character == '}');
            heads.extend((depth <= 1).then_some(character));
            if depth == 0 && !(character.is_alphanumeric() || character == '_') {
                break;
            }
        }
        let head = |item: &str| {
            item.trim_start_matches(['{', ' ', '\n'])
                .split(|next: char| !next.is_alphanumeric() && next != '_')
                .next()
                .map(String::from)
        };
        found.extend(heads.split(',').filter_map(head));
    }
    found
}

/// Removes the modules that import nothing that is left, until only those in a cycle or above one remain.
fn tangled(mut modules: BTreeMap<String, BTreeSet<String>>) -> Vec<String> {
    while let Some(leaf) =
        modules.iter().find(|(name, used)| used.iter().all(|other| other == *name || !modules.contains_key(other)))
    {
        modules.remove(&leaf.0.clone());
    }
    modules.into_keys().collect()
}

#[test]
fn no_modules_import_each_other_in_a_cycle() {
    let paths =
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).unwrap().map(|entry| entry.unwrap().path());
    let mut modules: BTreeMap<String, _> =
        paths.map(|path| (path.file_stem().unwrap().to_str().unwrap().into(), imports(&source_of(&path)))).collect();
    assert_eq!(tangled(modules.clone()), [""; 0]);
    // The check finds a cycle when there is one.
    modules.get_mut("storage").unwrap().extend(imports("use crate::{pacing::{Pacing, Waker}, session::Session};"));
    assert!(tangled(modules).contains(&"session".into()));
}
