//! Packs a release: the game, its plugins beside it, the manual, and shell completions.
//! Run it as `cargo archive`, or for Windows as `cargo archive x86_64-pc-windows-gnu`.

use std::env::consts::{ARCH, DLL_PREFIX, OS};
use std::error::Error;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::{env, io};

use flate2::Compression;
use flate2::write::GzEncoder;
use noppa::support::files;
use noppa_tests::{Sandbox, build_folder, build_for_target, checkout_program, root, run_checked};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Files, each with the folder of the archive that it goes into.
type Contents = Vec<(&'static str, PathBuf)>;

fn main() -> Result<()> {
    let target = env::args().nth(1);
    let (os, arch) = match target
        .as_deref()
        .map(|target| target.split_once("-pc-windows-"))
    {
        None => (OS, ARCH),
        Some(Some((arch, _))) => ("windows", arch),
        Some(None) => return Err("give no target, or one such as x86_64-pc-windows-gnu".into()),
    };
    let sandbox = Sandbox::with_program(checkout_program());
    let mut contents = binaries(&sandbox, target.as_deref())?;
    contents.extend(manuals(&sandbox));

    let top = format!("noppa-{}-{os}-{arch}", env!("CARGO_PKG_VERSION"));
    let named = contents.iter().map(|(folder, file)| {
        let name = file.file_name().unwrap_or_default().display();
        (format!("{top}/{folder}{name}"), &**file)
    });
    let extension = if os == "windows" { "zip" } else { "tar.gz" };
    let path = build_folder().with_file_name(format!("{top}.{extension}"));
    let pack = if os == "windows" { zip } else { tar };
    pack(named.collect(), File::create(&path)?)?;
    println!("{}", path.display());
    Ok(())
}

/// The game and its plugin libraries. The game is asked for the list, because `target/` may still
/// hold libraries of deleted crates.
fn binaries(sandbox: &Sandbox, windows_target: Option<&str>) -> Result<Contents> {
    let windows_build = windows_target.map(|target| build_for_target(Some(target)));
    let program = windows_build
        .as_ref()
        .map(|folder| folder.join("noppa.exe"));
    let mut contents = vec![("", program.unwrap_or_else(checkout_program))];
    let listed = sandbox.run("plugin list --json").json();
    for library in listed.as_array().into_iter().flatten() {
        let file = PathBuf::from(library["file"].as_str().unwrap_or_default());
        if library["status"] != "loaded" {
            return Err(format!("{} does not load: {}", file.display(), library["reason"]).into());
        }
        let dll = files::stem(&file).replacen(DLL_PREFIX, "", 1) + ".dll";
        match windows_build.as_ref().map(|folder| folder.join(dll)) {
            Some(dll) if !dll.exists() => {
                eprintln!("{} has no crate, so is left out", file.display())
            }
            dll => contents.push(("plugins/", dll.unwrap_or(file))),
        }
    }
    Ok(contents)
}

/// The README, the shell completions, the man pages and the manual.
fn manuals(sandbox: &Sandbox) -> Contents {
    let shells = [
        ("bash", "noppa.bash"),
        ("zsh", "_noppa"),
        ("fish", "noppa.fish"),
        ("powershell", "_noppa.ps1"),
        ("elvish", "noppa.elv"),
    ];
    let scripts = shells.map(|(shell, file)| {
        let script = run_checked(&mut sandbox.command(&format!("completions {shell}")));
        ("completions/", sandbox.write(file, script))
    });
    sandbox.run("man --out man").ok();
    let folders = [
        ("man/", sandbox.path("man")),
        ("docs/", root().join("docs")),
    ];
    let pages = folders.into_iter().flat_map(|(name, folder)| {
        files::list(&folder)
            .into_iter()
            .map(move |file| (name, file))
    });
    let readme = ("", root().join("README.md"));
    [readme].into_iter().chain(scripts).chain(pages).collect()
}

fn tar(contents: Vec<(String, &Path)>, to: File) -> Result<()> {
    let mut archive = tar::Builder::new(GzEncoder::new(to, Compression::default()));
    archive.mode(tar::HeaderMode::Deterministic);
    for (name, file) in contents {
        archive.append_path_with_name(file, name)?;
    }
    archive.into_inner()?.finish()?;
    Ok(())
}

fn zip(contents: Vec<(String, &Path)>, to: File) -> Result<()> {
    let mut archive = ZipWriter::new(to);
    for (name, file) in contents {
        archive.start_file(name, SimpleFileOptions::default())?;
        io::copy(&mut File::open(file)?, &mut archive)?;
    }
    archive.finish()?;
    Ok(())
}
