//! Choosing how to be coached: the aim, the tutor, and the chances at the table.

use std::{collections::BTreeSet, io};

use noppa_solver::Objective;

use crate::{
    app::App,
    menus::widgets::{heading::titled, list, list::aligned},
    support::{
        settings::{Change, NumberSetting, Settings},
        text,
        text::t,
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Tutor,
    Aim,
    Chances,
    Done,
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

/// The coaching in a few words.
pub fn coaching_name(settings: &Settings) -> String {
    let tutor = settings.tutor().map(|_| t!("coach-with-tutor"));
    let chances = settings.show_chances.then(|| t!("coach-with-chances"));
    text::list(
        [aim_name(settings.aim)]
            .into_iter()
            .chain(tutor)
            .chain(chances),
    )
}

pub fn choose_coaching(app: &mut App) -> io::Result<()> {
    let mut topic = Topic::Tutor;
    loop {
        let Settings {
            aim, show_chances, ..
        } = app.settings;
        let tutor = app.settings.get(NumberSetting::TUTOR);
        let shown = if show_chances {
            t!("chances-shown")
        } else {
            t!("chances-hidden")
        };
        let rows = vec![
            (t!("setup-tutor"), tutor_name(aim, tutor), Topic::Tutor),
            (t!("setting-aim"), aim_name(aim), Topic::Aim),
            (t!("setting-chances"), shown, Topic::Chances),
            (t!("menu-done"), String::new(), Topic::Done),
        ];
        let heading = titled(t!("setup-coach")).with([t!("coach-text")]);
        topic = list::choose(&heading, &aligned(rows), Some(&topic))?.unwrap_or(Topic::Done);
        let change = match (topic, aim) {
            (Topic::Done, _) => return Ok(()),
            (Topic::Aim, Objective::Points) => Some(Change::Aim(Objective::Chance)),
            (Topic::Aim, Objective::Chance) => Some(Change::Aim(Objective::Points)),
            (Topic::Chances, _) => Some(Change::ShowChances(!show_chances)),
            (Topic::Tutor, _) => {
                let losses = BTreeSet::from([0, 1, 3, 10, tutor]).into_iter();
                let items = Vec::from_iter(losses.map(|loss| (tutor_name(aim, loss), loss)));
                let heading = titled(t!("setup-tutor")).with([t!("tutor-text")]);
                let chosen = list::choose(&heading, &items, Some(&tutor))?;
                chosen
                    .filter(|&loss| loss != tutor)
                    .map(|loss| Change::Number(NumberSetting::TUTOR, loss))
            }
        };
        change
            .into_iter()
            .for_each(|change| app.change_setting(change));
    }
}
