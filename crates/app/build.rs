//! Joins the Fluent files of each language into one text, without the comments.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    println!("cargo::rerun-if-changed=../../locales");
    for language in ["cs", "en"] {
        let messages = join(&Path::new("../../locales").join(language))?;
        fs::write(out.join(format!("{language}.ftl")), messages)?;
    }
    Ok(())
}

fn join(folder: &Path) -> io::Result<String> {
    let mut files = fs::read_dir(folder)?
        .map(|entry| Ok(entry?.path()))
        .collect::<io::Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "ftl"));
    files.sort();

    let mut joined = String::new();
    for file in files {
        for line in fs::read_to_string(file)?.lines() {
            if !line.is_empty() && !line.starts_with('#') {
                joined.push_str(line);
                joined.push('\n');
            }
        }
    }
    Ok(joined)
}
