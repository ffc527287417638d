//! The coaching menu: the aim, the tutor, and whether winning chances are shown.

use std::collections::BTreeSet;
use std::io;

use noppa_solver::Objective;

use crate::app::App;
use crate::menus::widgets::heading::titled;
use crate::menus::widgets::list;
use crate::menus::widgets::menu::Menu;
use crate::support::settings::{Change, NumberSetting, Settings};
use crate::support::text::{self, t};

#[derive(Clone, Copy, PartialEq)]
enum MenuItem {
    Tutor,
    Aim,
    Chances,
}

fn aim_name(aim: Objective) -> String {
    match aim {
        Objective::Points => t!("aim-points"),
        Objective::Chance => t!("aim-win"),
    }
}

fn tutor_name(aim: Objective, loss: u32) -> String {
    match (loss, aim) {
        (0, _) => t!("tutor-off"),
        (_, Objective::Points) => t!("tutor-on", points = loss),
        (_, Objective::Chance) => t!("tutor-on-chance", percent = loss),
    }
}

/// The coaching settings in a few words.
pub fn summary(settings: &Settings) -> String {
    let mut parts = vec![aim_name(settings.aim)];
    parts.extend(settings.tutor().map(|_| t!("coach-with-tutor")));
    parts.extend(settings.show_chances.then(|| t!("coach-with-chances")));
    text::list(parts)
}

pub fn run(app: &mut App) -> io::Result<()> {
    let mut selected = None;
    loop {
        let aim = app.settings.aim;
        let show_chances = app.settings.show_chances;
        let tutor = app.settings.get(NumberSetting::TUTOR);
        let shown = if show_chances {
            t!("chances-shown")
        } else {
            t!("chances-hidden")
        };
        let mut menu = Menu::new();
        menu.item(t!("setup-tutor"), MenuItem::Tutor)
            .value(tutor_name(aim, tutor));
        menu.item(t!("setting-aim"), MenuItem::Aim)
            .value(aim_name(aim));
        menu.item(t!("setting-chances"), MenuItem::Chances)
            .value(shown);
        menu.back(t!("menu-done"));
        let heading = titled(t!("setup-coach")).with([t!("coach-text")]);
        match menu.choose_from(&heading, &mut selected)? {
            None => return Ok(()),
            Some(MenuItem::Aim) => app.change_setting(Change::Aim(match aim {
                Objective::Points => Objective::Chance,
                Objective::Chance => Objective::Points,
            })),
            Some(MenuItem::Chances) => app.change_setting(Change::ShowChances(!show_chances)),
            Some(MenuItem::Tutor) => {
                let losses = BTreeSet::from([0, 1, 3, 10, tutor]).into_iter();
                let items: Vec<_> = losses.map(|loss| (tutor_name(aim, loss), loss)).collect();
                let heading = titled(t!("setup-tutor")).with([t!("tutor-text")]);
                let chosen = list::choose(&heading, &items, Some(&tutor))?;
                if let Some(loss) = chosen.filter(|&loss| loss != tutor) {
                    app.change_setting(Change::Number(NumberSetting::TUTOR, loss));
                }
            }
        }
    }
}
