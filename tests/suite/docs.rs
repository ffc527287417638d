//! Tests that the manual is true: its commands run as written, its code is compiled, and its links
//! and its map of the modules are right.

use std::fs;
use std::path::{Path, PathBuf};

use noppa::support::files;
use noppa::support::settings::Settings;
use noppa_tests::{Sandbox, root};

use crate::support::read_all_text;

fn pages() -> Vec<PathBuf> {
    let docs = files::list(&root().join("docs"))
        .into_iter()
        .filter(|path| files::has_extension(path, "md"));
    docs.chain(["README.md", "plugins/README.md"].map(|page| root().join(page)))
        .collect()
}

/// The fenced blocks of a page that are marked with a language.
pub fn code_blocks(page: &PathBuf, language: &str) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap();
    text.split("```")
        .skip(1)
        .step_by(2)
        .filter_map(|block| block.strip_prefix(&format!("{language}\n")))
        .map(str::to_owned)
        .collect()
}

/// Whether a line of the manual is the printed line. In the manual, `…` stands for a part that
/// differs from run to run, such as a date.
#[cfg(unix)]
fn line_matches(shown: &str, printed: &str) -> bool {
    let Some((start, rest)) = shown.split_once('…') else {
        return shown.trim_end() == printed.trim_end();
    };
    printed.strip_prefix(start).is_some_and(|printed| {
        let mut ends = (0..=printed.len()).filter_map(|index| printed.get(index..));
        ends.any(|end| line_matches(rest, end))
    })
}

/// In a `console` block, a command follows `$`, its input follows `>`, and the other lines are its
/// whole output. The commands of one page share one home.
#[cfg(unix)]
#[test]
fn commands_in_the_manual_print_what_it_shows() {
    let mut commands = 0;
    for page in pages() {
        let sandbox = Sandbox::with_program("sh".into());
        let path = format!(
            "{}:{}",
            noppa_tests::program().parent().unwrap().display(),
            std::env::var("PATH").unwrap()
        );
        for example in format!("\n{}", code_blocks(&page, "console").concat())
            .split("\n$ ")
            .skip(1)
        {
            let (command, rest) = example.split_once('\n').unwrap_or((example, ""));
            let input: String = rest
                .lines()
                .filter_map(|line| Some(format!("{}\n", line.strip_prefix("> ")?)))
                .collect();
            let output = noppa_tests::RunOutput::from_command(
                sandbox
                    .command("-c")
                    .arg(command)
                    .env("PATH", &path)
                    .env("COLUMNS", "80"),
                input.as_bytes(),
            );
            let shown: Vec<&str> = rest
                .lines()
                .filter(|line| !line.starts_with("> "))
                .collect();
            let printed: Vec<&str> = output.ok().trim_end().lines().collect();
            let is_same = shown.len() == printed.len()
                && shown
                    .iter()
                    .zip(&printed)
                    .all(|(shown, printed)| line_matches(shown, printed));
            assert!(
                is_same,
                "{}: {command} printed:\n{}",
                page.display(),
                output.stdout
            );
            commands += 1;
        }
    }
    assert!(commands > 20);
}

#[test]
fn rust_in_the_manual_comes_from_plugins_that_the_tests_build() {
    let compiled = [
        "host/templates/lib.rs",
        "host/templates/family.rs",
        "tests/examples/all_different.rs",
        "tests/examples/nicknames.rs",
    ]
    .map(|file| fs::read_to_string(root().join(file)).unwrap());
    let shown: Vec<String> = pages()
        .iter()
        .flat_map(|page| code_blocks(page, "rust"))
        .collect();
    assert!(shown.len() >= 3);
    for block in shown {
        assert!(
            compiled.iter().any(|source| source.contains(&block)),
            "{block}"
        );
    }
}

#[test]
fn rule_files_in_the_manual_are_valid_and_its_settings_are_the_defaults() {
    let sandbox = Sandbox::default();
    for page in [
        "docs/rule-files.md",
        "docs/conditions.md",
        "docs/sharing.md",
    ] {
        let rule_files = code_blocks(&root().join(page), "toml");
        assert!(!rule_files.is_empty());
        for text in rule_files {
            sandbox.write("page.toml", text);
            let output = sandbox.run("rules page.toml");
            assert!(
                !output.ok().is_empty() && output.stderr.is_empty(),
                "{page}: {output:?}"
            );
        }
    }
    let shown = Settings::load(&sandbox.write(
        "config.toml",
        &code_blocks(&root().join("docs/settings.md"), "toml")[0],
    ))
    .unwrap();
    let default = Settings::default();
    assert_eq!(
        (shown.limits(), shown.budget(), shown.deadline()),
        (default.limits(), default.budget(), default.deadline())
    );
}

/// The anchors that a git host gives to the headings of a page.
fn anchors(page: &Path) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap();
    let headings = text.lines().filter(|line| line.starts_with('#'));
    let anchor = |heading: &str| {
        let mut words = heading.trim_start_matches('#').trim().to_lowercase();
        words.retain(|c| c.is_alphanumeric() || "-_ ".contains(c));
        words.replace(' ', "-")
    };
    headings.map(anchor).collect()
}

#[test]
fn links_in_the_manual_lead_to_files_and_headings_that_exist() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let links = text
            .split("](")
            .skip(1)
            .flat_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("https:")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = match file {
                "" => page.clone(),
                _ => page.with_file_name(file),
            };
            let is_found = target.exists()
                && (anchor.is_empty() || anchors(&target).iter().any(|other| other == anchor));
            assert!(is_found, "{}: {link}", page.display());
        }
    }
}

/// The first word of each path that begins with `crate::`, within braces too.
fn modules_used(code: &str) -> Vec<String> {
    let first_word = |text: &str| {
        text.trim_start()
            .chars()
            .take_while(|c| c.is_alphanumeric() || *c == '_')
            .collect()
    };
    let mut used = Vec::new();
    for path in code.split("crate::").skip(1) {
        used.push(first_word(path));
        let mut depth = 0;
        for (index, c) in path.char_indices().filter(|_| path.starts_with('{')) {
            depth += i32::from(c == '{') - i32::from(c == '}');
            match (depth, c) {
                (0, _) => break,
                (1, '{' | ',') => used.push(first_word(&path[index + 1..])),
                _ => {}
            }
        }
    }
    used
}

#[test]
fn a_host_module_uses_only_those_listed_above_it_in_the_architecture_page() {
    let page = fs::read_to_string(root().join("docs/architecture.md")).unwrap();
    let rows = page
        .lines()
        .filter_map(|line| line.strip_prefix("| `")?.split_once(" |"));
    let layers: Vec<Vec<&str>> = rows
        .map(|(names, _)| {
            names
                .split([',', ' ', '`'])
                .filter(|name| !name.is_empty())
                .collect()
        })
        .collect();
    for path in files::list(&root().join("host/src")) {
        let module = files::stem(&path);
        let code = read_all_text(&path);
        if ["lib", "main", "test_inputs"].contains(&module.as_str()) {
            continue;
        }
        let layer = layers
            .iter()
            .position(|layer| layer.contains(&module.as_str()))
            .expect(&module);
        for used in modules_used(&code).iter().filter(|&used| *used != module) {
            assert!(
                !layers[layer..].concat().contains(&used.as_str()),
                "{module} uses {used}"
            );
        }
        for (library, owner) in [
            ("abi_stable", "plugins"),
            ("dialoguer", "menus"),
            ("crossterm", "menus"),
        ] {
            assert_eq!(
                code.contains(&format!("{library}::")),
                module == owner,
                "{module} and {library}"
            );
        }
    }
}
