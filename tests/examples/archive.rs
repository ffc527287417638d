//! Packs a release: the game, its plugins beside it, the manual, and shell completions.
//! Run it as `cargo archive`.

use std::{
    env::consts::{ARCH, OS},
    error::Error,
    fs::File,
    path::Path,
};

use flate2::{Compression, write::GzEncoder};
use noppa_tests::{Sandbox, built, checkout_program, root};

fn main() -> Result<(), Box<dyn Error>> {
    let name = format!("noppa-{}-{OS}-{ARCH}", env!("CARGO_PKG_VERSION"));
    let path = built().with_file_name(format!("{name}.tar.gz"));
    let mut archive =
        tar::Builder::new(GzEncoder::new(File::create(&path)?, Compression::default()));
    archive.mode(tar::HeaderMode::Deterministic);
    let (top, sandbox) = (Path::new(&name), Sandbox::with_program(checkout_program()));
    let mut add = |file: &Path, folder: &str| {
        archive.append_path_with_name(
            file,
            top.join(folder).join(file.file_name().unwrap_or_default()),
        )
    };

    add(&sandbox.program, "")?;
    add(&root().join("README.md"), "")?;
    // The game knows which libraries belong to crates that still exist.
    for library in sandbox
        .run("plugin list --json")
        .json()
        .as_array()
        .into_iter()
        .flatten()
    {
        if library["status"] != "loaded" {
            return Err(format!("{} does not load: {}", library["file"], library["reason"]).into());
        }
        add(
            Path::new(library["file"].as_str().unwrap_or_default()),
            "plugins",
        )?;
    }
    let shells = [
        ("bash", "noppa.bash"),
        ("zsh", "_noppa"),
        ("fish", "noppa.fish"),
        ("powershell", "_noppa.ps1"),
        ("elvish", "noppa.elv"),
    ];
    for (shell, file) in shells {
        let script = sandbox
            .command(&format!("completions {shell}"))
            .output()?
            .stdout;
        add(&sandbox.write(file, script), "completions")?;
    }
    sandbox.run("man --out man").ok();
    archive.append_dir_all(top.join("man"), sandbox.path("man"))?;
    archive.append_dir_all(top.join("docs"), root().join("docs"))?;
    archive.into_inner()?.finish()?;
    println!("{}", path.display());
    Ok(())
}
