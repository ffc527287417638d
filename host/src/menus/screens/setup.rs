//! Setting up a game. Everything is chosen already, so the players change only what they
//! want to.

use std::{io, sync::Arc};

use noppa_engine::{DiceSet, SIDES};
use noppa_solver::Level;

use super::{coaching, house_rules, invent, rule_editor::RuleEditor, save_rules, seating, study};
use crate::{
    app::App,
    game::{Game, SeatOrder, TableOptions, players, players::Player},
    menus::widgets::{heading::titled, list, list::aligned},
    output::view,
    rules::{
        BoxSpec, DEFAULT_RULES, RuleFile, Rulebook, all_rule_files, replacement_notes,
        rule_file_with_key, warnings,
    },
    storage::LastSetup,
    support::{
        report, text,
        text::{Localized, t},
    },
};

/// What those who come to keep score, or to try the computer, most likely know.
const FAMILIAR_RULES: &str = "yatzy";

/// The kind of game that the main menu was asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GameKind {
    AsLastTime,
    AgainstComputer,
    RealDice,
}

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Start,
    Rules,
    Players,
    Dice,
    Rolls,
    Combinations,
    RealDice,
    Coach,
    Invent,
    HouseRules,
    Study,
    Save,
}

struct Setup {
    editor: RuleEditor,
    players: Vec<Player>,
    real_dice: bool,
    customs: TableOptions,
}

/// The game that the players agree on, or `None` if they go back.
pub fn run(app: &mut App, kind: GameKind) -> io::Result<Option<Game>> {
    let catalogue = app.catalogue();
    if catalogue.is_empty() {
        report::warn(app.no_plugins_message());
    }
    let last = LastSetup::load(&app.home);
    let is_first = last.is_none() && !catalogue.is_empty();
    let Some(mut setup) = Setup::recall(app, last, kind) else {
        return Ok(None);
    };
    if is_first {
        let chosen = choose_rules(app, t!("setup-which-game"), &setup.editor.key)?;
        let Some(editor) = chosen.and_then(RuleEditor::of) else {
            return Ok(None);
        };
        setup.editor = editor;
    }
    let limits = app.limits();
    let (mut step, mut remembered) = (Step::Start, setup.to_remember());
    loop {
        let resolved = setup.editor.spec.resolve(&catalogue, limits);
        // Every change is stored at once, so no way of leaving loses it.
        if resolved.is_ok() && remembered != setup.to_remember() {
            remembered = setup.to_remember();
            remembered.save(&app.home);
        }
        let faults = match &resolved {
            Ok(rulebook) => warnings::impossible_boxes(&setup.editor.spec, rulebook),
            Err(faults) => faults.clone(),
        };
        let heading =
            titled(t!("setup-title")).with(faults.iter().map(|fault| format!("! {}", fault.value)));
        let boxes = setup.editor.spec.card(&catalogue, limits).len();
        let Some(chosen) = list::choose(&heading, &setup.items(app, boxes), Some(&step))? else {
            // Rules that cannot be played are not remembered.
            if remembered == setup.to_remember()
                || list::confirm(t!("setup-not-playable"), t!("setup-forget"))?
            {
                return Ok(None);
            }
            continue;
        };
        step = chosen;
        match (step, resolved) {
            (Step::Start, Ok(rulebook)) => return Ok(Some(setup.begin(app, Arc::new(rulebook)))),
            (Step::Study, Ok(rulebook)) => study::run(app, &rulebook)?,
            (Step::Save, Ok(_)) => {
                save_rules::keep(app, &mut setup.editor, &titled(t!("keep-title")))?
            }
            (Step::Invent, Ok(_)) => {
                if let Some(name) = invent::run(&mut setup.editor, &catalogue, limits)? {
                    let heading =
                        titled(t!("invent-title")).with([t!("invent-added", name = name)]);
                    save_rules::keep(app, &mut setup.editor, &heading)?;
                    step = Step::Start;
                }
            }
            (Step::Start | Step::Study | Step::Save | Step::Invent, Err(_)) => {
                report::warn(t!("setup-mend-first"))
            }
            (Step::Rules, _) => {
                if let Some(editor) = choose_rules(app, t!("setup-rules"), &setup.editor.key)?
                    .and_then(RuleEditor::of)
                {
                    setup.change_rules(app, editor)?;
                }
            }
            (Step::Players, _) => seating::run(app, &mut setup.players, &mut setup.customs)?,
            (Step::Coach, _) => coaching::choose_coaching(app)?,
            (Step::Dice, _) => setup.editor.choose_dice(&catalogue, limits)?,
            (Step::Rolls, _) => setup.editor.choose_rolls(limits)?,
            (Step::Combinations, _) => setup.editor.choose_boxes(&catalogue, limits)?,
            (Step::RealDice, _) => {
                setup.real_dice = !setup.real_dice;
                // Around real dice, people are in their seats already.
                if setup.real_dice {
                    setup.customs.order = SeatOrder::Listed;
                }
            }
            (Step::HouseRules, _) => house_rules::run(&mut setup.editor, &catalogue, limits)?,
        }
    }
}

fn not_saved(boxes: &[BoxSpec]) -> String {
    let names = boxes
        .iter()
        .map(|spec| spec.name.as_ref().map_or(&*spec.id.value, Localized::get));
    t!("setup-not-saved", boxes = text::list(names))
}

/// One of the rule sets that can be played, or a new one from a file. Choosing another
/// shows why it cannot.
pub fn choose_rules(app: &App, title: String, present: &str) -> io::Result<Option<RuleFile>> {
    let (files, catalogue) = (all_rule_files(&app.home), app.catalogue());
    let resolved: Vec<_> = files
        .iter()
        .map(|file| file.resolve(&catalogue, app.limits()))
        .collect();
    let row = |(index, file): (usize, &RuleFile)| {
        let label = if files[..index]
            .iter()
            .any(|earlier| earlier.name() == file.name())
        {
            format!("{} ({})", file.name(), file.key)
        } else {
            file.name().to_owned()
        };
        (label, view::rules::summary(file, &resolved[index]), index)
    };
    let add = (t!("add-item"), String::new(), files.len());
    let items = aligned(files.iter().enumerate().map(row).chain([add]).collect());
    let mut default = files.iter().position(|file| file.key == present);
    let heading = titled(title).with(replacement_notes(&files));
    while let Some(index) = list::choose(&heading, &items, default.as_ref())? {
        match resolved.get(index) {
            Some(Ok(_)) => return Ok(Some(files[index].clone())),
            Some(Err(faults)) => report::warn(files[index].describe(faults)),
            None => {
                if let Some(added) = save_rules::take_in(app)? {
                    return Ok(Some(added));
                }
            }
        }
        default = Some(index);
    }
    Ok(None)
}

impl Setup {
    /// The last set-up, as far as it can still be played, and changed for the occasion.
    fn recall(app: &App, last: Option<LastSetup>, kind: GameKind) -> Option<Self> {
        let catalogue = app.catalogue();
        let named = |name: &str| rule_file_with_key(&app.home, name);
        let changed = last.as_ref().and_then(|last| {
            Some(RuleFile::from_text(
                &last.rules,
                last.changed_rules.as_ref()?,
            ))
        });
        let playable = |file: &RuleFile| file.resolve(&catalogue, app.limits()).is_ok();
        let changed = changed
            .filter(playable)
            .and_then(RuleEditor::of)
            .map(|mut editor| {
                editor.changed = true;
                editor
            });
        let unchanged = || {
            last.as_ref()
                .and_then(|last| named(&last.rules))
                .or_else(|| named(FAMILIAR_RULES).filter(|_| kind != GameKind::AsLastTime))
                .filter(playable)
                .or_else(|| named(DEFAULT_RULES))
        };
        let editor = changed.or_else(|| RuleEditor::of(unchanged()?))?;

        let first = Player::unnamed(&[]);
        let strangers = vec![first.clone(), Player::unnamed(std::slice::from_ref(&first))];
        let (mut players, real_dice, mut customs) = last
            .map_or((strangers, false, TableOptions::default()), |last| {
                (last.players, last.real_dice, last.customs)
            });
        if kind == GameKind::RealDice {
            customs.order = SeatOrder::Listed;
        }
        if kind == GameKind::AgainstComputer
            && players.iter().all(|player| player.computer.is_none())
        {
            players = vec![players.swap_remove(0), Player::computer(Level::Medium)];
        }
        if kind == GameKind::RealDice {
            players.retain(|player| player.computer.is_none());
        }
        if kind != GameKind::AsLastTime && players.iter().all(|player| player.computer.is_some()) {
            players.insert(0, first);
        }
        players.truncate(app.limits().players.into());
        players::name_computers(&mut players);
        let real_dice = kind == GameKind::RealDice || (kind == GameKind::AsLastTime && real_dice);
        Some(Self {
            editor,
            players,
            real_dice,
            customs,
        })
    }

    /// Takes other rules. It asks first if changes to the present ones would be lost, and offers
    /// to bring invented boxes along.
    fn change_rules(&mut self, app: &App, mut editor: RuleEditor) -> io::Result<()> {
        let unsaved = self.editor.unsaved_boxes(&app.home);
        if unsaved.is_empty() && self.editor.changed {
            let question = t!(
                "setup-changes-not-saved",
                name = self.editor.spec.name.get()
            );
            if !list::confirm(question, t!("setup-forget"))? {
                return Ok(());
            }
        }
        if !unsaved.is_empty() {
            let heading = titled(editor.spec.name.get()).with([not_saved(&unsaved)]);
            let answers = [
                (t!("setup-bring-boxes"), true),
                (t!("setup-leave-boxes"), false),
            ];
            match list::choose(&heading, &answers, None)? {
                Some(true) => {
                    editor.change(|spec| unsaved.into_iter().for_each(|own| spec.put_box(own)))
                }
                Some(false) => {}
                None => return Ok(()),
            }
        }
        self.editor = editor;
        Ok(())
    }

    fn items(&self, app: &App, boxes: usize) -> Vec<(String, Step)> {
        let spec = &self.editor.spec;
        let name = if self.editor.changed {
            t!("setup-changed", name = spec.name.get())
        } else {
            spec.name.get().to_owned()
        };
        aligned(vec![
            (t!("setup-start"), String::new(), Step::Start),
            (t!("setup-rules"), name, Step::Rules),
            (
                t!("setup-players"),
                match (
                    self.customs.order,
                    text::list(self.players.iter().map(|player| &player.name)),
                ) {
                    (SeatOrder::Lot, names) if self.players.len() > 1 => {
                        t!("setup-by-lot", players = names)
                    }
                    (_, names) => names,
                },
                Step::Players,
            ),
            (
                t!("setup-dice"),
                match spec.dice_set(app.limits()) {
                    DiceSet {
                        count,
                        sides: SIDES,
                    } => count.to_string(),
                    DiceSet { count, sides } => {
                        t!("rules-shape-sides", shape = count, sides = sides)
                    }
                },
                Step::Dice,
            ),
            (
                t!("setup-rolls"),
                spec.rolls(app.limits()).to_string(),
                Step::Rolls,
            ),
            (
                t!("setup-combinations"),
                boxes.to_string(),
                Step::Combinations,
            ),
            (
                t!("setup-thrower"),
                if self.real_dice {
                    t!("setup-thrower-players")
                } else {
                    t!("setup-thrower-program")
                },
                Step::RealDice,
            ),
            (
                t!("setup-coach"),
                coaching::coaching_name(&app.settings),
                Step::Coach,
            ),
            (t!("setup-invent"), String::new(), Step::Invent),
            (t!("setup-house-rules"), String::new(), Step::HouseRules),
            (t!("setup-study"), String::new(), Step::Study),
            (t!("setup-save"), String::new(), Step::Save),
        ])
    }

    fn to_remember(&self) -> LastSetup {
        let editor = &self.editor;
        LastSetup {
            rules: editor.key.clone(),
            changed_rules: editor.changed.then(|| editor.spec.to_toml()),
            players: self.players.clone(),
            real_dice: self.real_dice,
            customs: self.customs,
        }
    }

    fn begin(self, app: &App, rulebook: Arc<Rulebook>) -> Game {
        self.to_remember().save(&app.home);
        Game::new(rulebook, self.players, None, self.real_dice, self.customs)
    }
}
