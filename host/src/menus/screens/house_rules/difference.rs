//! Editing the rule that scores the difference between a high box and a low box.

use noppa_engine::Difference;

use super::questions::BoxPicker;
use crate::menus::widgets::heading::titled;
use crate::menus::widgets::question::AskError;
use crate::rules::{Id, mechanisms};
use crate::support::text::t;

pub fn summary(picker: &BoxPicker, difference: Option<&Difference<Id>>) -> String {
    match difference {
        Some(difference) => mechanisms::difference::formula(difference, |id| picker.name(Some(id))),
        None => t!("house-none"),
    }
}

pub fn edit(picker: &BoxPicker, difference: &mut Option<Difference<Id>>) -> Result<(), AskError> {
    let mut boxes = match difference.clone() {
        Some(Difference { high, low, times }) => [Some(high), Some(low), times],
        None => Default::default(),
    };
    let questions = [
        t!("house-difference-high"),
        t!("house-difference-low"),
        t!("house-difference-times"),
    ];
    for (chosen, question) in boxes.iter_mut().zip(questions) {
        let heading = titled(t!("card-difference")).with([question]);
        *chosen = picker.choose_one(&heading, t!("house-no-box"), chosen.as_ref())?;
        if chosen.is_none() {
            break;
        }
    }
    let [high, low, times] = boxes;
    *difference = high
        .zip(low)
        .map(|(high, low)| Difference { high, low, times });
    Ok(())
}
