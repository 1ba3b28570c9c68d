//! Makes a variant of `Language` for each folder of `locales`, so that adding a language takes no code.

use std::{
    env,
    error::Error,
    fs,
    path::{Path, PathBuf},
};

/// These come first, because a variant's place is part of the released interface.
const FIRST: [&str; 2] = ["en", "zh-CN"];

fn sorted_entries(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// One line of the `languages!` macro, from a folder and its `language.ftl`.
fn declaration(folder: &Path) -> Result<String, Box<dyn Error>> {
    let (tag, facts) = (folder.file_name().unwrap_or_default(), fs::read_to_string(folder.join("language.ftl"))?);
    let fact = |key: &str| {
        facts.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(" = ")).ok_or(format!("no {key}"))
    };
    let (english, own, locales, fonts) =
        (fact("language-english-name")?, fact("language-name")?, fact("language-locales")?, fact("language-fonts")?);
    let files = sorted_entries(folder)?.into_iter().filter(|path| path.extension().is_some_and(|it| it == "ftl"));
    let (variant, files): (String, Vec<_>) = (english.split_whitespace().collect(), files.collect());
    Ok(format!("{variant}: {english:?}, {tag:?}, {own:?}, {locales:?}, {fonts:?}, {files:?};\n"))
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let mut folders = sorted_entries(&env::current_dir()?.join("locales"))?;
    folders.retain(|path| path.is_dir());
    folders.sort_by_key(|folder| FIRST.iter().position(|tag| folder.ends_with(tag)).unwrap_or(FIRST.len()));
    let declare = |folder: &PathBuf| declaration(folder).map_err(|error| format!("{}: {error}", folder.display()));
    let lines = folders.iter().map(declare).collect::<Result<String, _>>()?;
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("languages.rs"), format!("languages! {{\n{lines}}}\n"))?)
}
