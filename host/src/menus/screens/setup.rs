//! Setting up a game. Everything has a default, so the players change only what they want to.

use std::io;
use std::sync::Arc;

use noppa_solver::Level;

use super::rule_editor::{EditItem, RuleEditor};
use super::{choose_rules, coaching, paper_card, save_rules, seating, study};
use crate::app::App;
use crate::game::players::Player;
use crate::game::{Game, SeatOrder, TableOptions, players};
use crate::menus::widgets::heading::titled;
use crate::menus::widgets::list;
use crate::menus::widgets::menu::Menu;
use crate::rules::{BoxSpec, DEFAULT_RULES, RuleFile, Rulebook, rule_file_with_key, warnings};
use crate::storage::LastSetup;
use crate::support::text::t;
use crate::support::{report, text};

/// The default rules for someone who comes to keep score or to try the computer.
const FAMILIAR_RULES: &str = "yatzy";

/// The kind of game that was chosen in the main menu.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GameKind {
    AsLastTime,
    AgainstComputer,
    RealDice,
    /// A finished card from paper, which is a game with real dice and a day of its own.
    PaperCard,
}

#[derive(Clone, Copy, PartialEq)]
enum MenuItem {
    Start,
    Rules,
    Players,
    RealDice,
    Coach,
    Edit(EditItem),
    Study,
    Save,
}

struct Setup {
    is_paper_card: bool,
    editor: RuleEditor,
    players: Vec<Player>,
    real_dice: bool,
    options: TableOptions,
}

/// Returns the game that the players set up, or `None` if they go back.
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
    if is_first && !setup.ask_first_questions(app)? {
        return Ok(None);
    }
    let limits = app.limits();
    let mut selected = MenuItem::Start;
    let mut remembered = setup.to_remember();
    loop {
        let resolved = setup.editor.spec.resolve(&catalogue, limits);
        // Every change is stored at once, so that it is not lost however the program ends.
        if resolved.is_ok() && remembered != setup.to_remember() {
            remembered = setup.to_remember();
            remembered.save(&app.home);
        }
        let errors = match &resolved {
            Ok(rulebook) => warnings::impossible_boxes(&setup.editor.spec, rulebook),
            Err(errors) => errors.clone(),
        };
        let title = if setup.is_paper_card {
            t!("paper-title")
        } else {
            t!("setup-title")
        };
        let heading = titled(title).with(errors.iter().map(|error| format!("! {}", error.value)));
        let menu = setup.menu(app);
        let Some(item) = menu.choose_from(&heading, &mut Some(selected))? else {
            // Rules that cannot be played are not remembered.
            if remembered == setup.to_remember()
                || list::confirm(t!("setup-not-playable"), t!("setup-forget"))?
            {
                return Ok(None);
            }
            continue;
        };
        selected = item;
        match (item, resolved) {
            (MenuItem::Start, Ok(rulebook)) => {
                if let Some(game) = setup.begin(app, Arc::new(rulebook))? {
                    return Ok(Some(game));
                }
            }
            (MenuItem::Study, Ok(rulebook)) => study::run(app, &rulebook)?,
            (MenuItem::Save, Ok(_)) => {
                save_rules::run(app, &mut setup.editor, &titled(t!("keep-title")))?
            }
            (MenuItem::Start | MenuItem::Study | MenuItem::Save, Err(_)) => {
                report::warn(t!("setup-mend-first"))
            }
            (MenuItem::Edit(item), _) => {
                if let Some(news) = setup.editor.edit(item, &app.home)? {
                    let heading = titled(t!("keep-title")).with([news]);
                    save_rules::run(app, &mut setup.editor, &heading)?;
                    selected = MenuItem::Start;
                }
            }
            (MenuItem::Rules, _) => {
                let file = choose_rules::run(app, t!("setup-rules"), &mut setup.editor.key)?;
                setup.follow_file(app);
                if let Some(editor) = file.and_then(|file| setup.editor.for_file(file)) {
                    setup.change_rules(app, editor)?;
                }
            }
            (MenuItem::Players, _) => seating::run(app, &mut setup.players, &mut setup.options)?,
            (MenuItem::Coach, _) => coaching::run(app)?,
            (MenuItem::RealDice, _) => {
                setup.real_dice = !setup.real_dice;
                // People who play with real dice already sit in their order.
                if setup.real_dice {
                    setup.options.order = SeatOrder::Listed;
                }
            }
        }
    }
}

fn not_saved(boxes: &[BoxSpec]) -> String {
    let names = boxes.iter().map(BoxSpec::given_name);
    t!("setup-not-saved", boxes = text::list(names))
}

impl Setup {
    /// Starts from the last set-up, as far as it can still be played, and adapts it to `kind`.
    fn recall(app: &App, last: Option<LastSetup>, kind: GameKind) -> Option<Self> {
        let catalogue = app.catalogue();
        let named = |name: &str| rule_file_with_key(&app.home, name);
        let changed = last.as_ref().and_then(|last| {
            let text = last.changed_rules.as_ref()?;
            Some(RuleFile::from_text(&last.rules, text))
        });
        let playable = |file: &RuleFile| file.resolve(&catalogue, app.limits()).is_ok();
        let changed = changed.filter(playable);
        let is_changed = changed.is_some();
        let unchanged = || {
            last.as_ref()
                .and_then(|last| named(&last.rules))
                .or_else(|| named(FAMILIAR_RULES).filter(|_| kind != GameKind::AsLastTime))
                .filter(playable)
                .or_else(|| named(DEFAULT_RULES))
        };
        let mut editor = RuleEditor::new(changed.or_else(unchanged)?, &catalogue, app.limits())?;
        editor.changed = is_changed;

        let first = Player::unnamed(&[]);
        let unnamed = vec![first.clone(), Player::unnamed(std::slice::from_ref(&first))];
        let (mut players, real_dice, mut options) = match last {
            Some(last) => (last.players, last.real_dice, last.customs),
            None => (unnamed, false, TableOptions::default()),
        };
        let is_paper_card = kind == GameKind::PaperCard;
        let is_score_pad = kind == GameKind::RealDice || is_paper_card;
        if is_score_pad {
            options.order = SeatOrder::Listed;
            players.retain(|player| player.computer.is_none());
        }
        if kind == GameKind::AgainstComputer
            && players.iter().all(|player| player.computer.is_none())
        {
            players = vec![players.swap_remove(0), Player::computer(Level::Medium)];
        }
        if kind != GameKind::AsLastTime && players.iter().all(|player| player.computer.is_some()) {
            players.insert(0, first);
        }
        players.truncate(app.limits().players.into());
        players::name_computers(&mut players);
        let real_dice = is_score_pad || (kind == GameKind::AsLastTime && real_dice);
        Some(Self {
            is_paper_card,
            editor,
            players,
            real_dice,
            options,
        })
    }

    /// Asks a newcomer for the game and the names, and remembers them. It returns false if the
    /// player goes back.
    fn ask_first_questions(&mut self, app: &App) -> io::Result<bool> {
        loop {
            let chosen = choose_rules::run(app, t!("setup-which-game"), &mut self.editor.key)?;
            let Some(editor) = chosen.and_then(|file| self.editor.for_file(file)) else {
                return Ok(false);
            };
            self.editor = editor;
            if seating::ask_first_names(&mut self.players)? {
                self.to_remember().save(&app.home);
                return Ok(true);
            }
        }
    }

    /// Catches up with the rule set's file, which the user may have just edited, renamed or
    /// deleted. Changes that were made in the set-up are kept.
    fn follow_file(&mut self, app: &App) {
        let file = self.editor.file(&app.home);
        if self.editor.changed {
            if let Some(spec) = file.and_then(|file| file.spec) {
                self.editor.spec.name = spec.name;
            }
            return;
        }
        let file = file.or_else(|| rule_file_with_key(&app.home, DEFAULT_RULES));
        if let Some(editor) = file.and_then(|file| self.editor.for_file(file)) {
            self.editor = editor;
        }
    }

    /// Switches to other rules. It asks first if changes to the current ones would be lost, and
    /// offers to bring invented boxes along.
    fn change_rules(&mut self, app: &App, mut editor: RuleEditor) -> io::Result<()> {
        let unsaved = self.editor.unsaved_boxes(&app.home);
        if unsaved.is_empty() && self.editor.changed {
            let name = self.editor.spec.name.get();
            let question = t!("setup-changes-not-saved", name);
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

    fn menu(&self, app: &App) -> Menu<MenuItem> {
        let spec = &self.editor.spec;
        let name = if self.editor.changed {
            t!("setup-changed", name = spec.name.get())
        } else {
            spec.name.get().to_owned()
        };
        let mut players = text::list(self.players.iter().map(seating::describe));
        if self.options.order == SeatOrder::Lot && self.players.len() > 1 {
            players = t!("setup-by-lot", players);
        }
        let thrower = if self.real_dice {
            t!("setup-thrower-players")
        } else {
            t!("setup-thrower-program")
        };
        let mut menu = Menu::new();
        let start = if self.is_paper_card {
            t!("paper-start")
        } else {
            t!("setup-start")
        };
        menu.item(start, MenuItem::Start);
        menu.item(t!("setup-rules"), MenuItem::Rules).value(name);
        menu.item(t!("setup-players"), MenuItem::Players)
            .value(players);
        if !self.is_paper_card {
            menu.item(t!("setup-thrower"), MenuItem::RealDice)
                .value(thrower);
            menu.item(t!("setup-coach"), MenuItem::Coach)
                .value(coaching::summary(&app.settings));
        }
        self.editor.add_items(&mut menu, &app.home, MenuItem::Edit);
        menu.item(t!("setup-study"), MenuItem::Study);
        menu.item(t!("setup-save"), MenuItem::Save);
        menu
    }

    fn to_remember(&self) -> LastSetup {
        let editor = &self.editor;
        LastSetup {
            rules: editor.key.clone(),
            changed_rules: editor.changed.then(|| editor.spec.to_toml()),
            players: self.players.clone(),
            real_dice: self.real_dice,
            customs: self.options,
        }
    }

    /// Returns `None` if the players go back from the day of a paper card.
    fn begin(&self, app: &App, rulebook: Arc<Rulebook>) -> io::Result<Option<Game>> {
        self.to_remember().save(&app.home);
        let players = self.players.clone();
        let game = Game::new(rulebook, players, None, self.real_dice, self.options);
        if self.is_paper_card {
            paper_card::ask_day(game)
        } else {
            Ok(Some(game))
        }
    }
}
