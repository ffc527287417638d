//! Editing the cases of a box that has several prices.

use std::io;

use super::boxes::choose_points_by_roll;
use crate::menus::screens::choose_term::TermChooser;
use crate::menus::screens::rule_editor::RuleEditor;
use crate::menus::widgets::heading::titled;
use crate::menus::widgets::menu::Menu;
use crate::rules::{BoxSpec, Case, Condition, Payout, TermLookup};
use crate::support::text::t;

/// Lets the player add, change and remove prices, until they are done. A box without cases has one
/// price, and a box that is left with one has no cases again.
pub fn edit(editor: &RuleEditor, spec: &mut BoxSpec) -> io::Result<()> {
    let look_up = |spec: &BoxSpec| {
        let mut rules = editor.spec.clone();
        rules.put_box(spec.clone());
        TermLookup::new(&rules, &editor.catalogue, editor.limits).texts(spec)
    };
    if spec.cases.is_empty() {
        spec.move_price_to_case();
    }
    loop {
        let texts = look_up(spec);
        let mut menu = Menu::new();
        menu.back(t!("menu-done"));
        for (index, case) in texts.cases.iter().enumerate() {
            menu.item(case.rule(), Some(index));
        }
        if spec.cases.len() < Case::MAX_COUNT {
            menu.item(t!("house-case-add"), None);
        }
        let heading = titled(texts.name()).with([t!("house-cases-text")]);
        let index = match menu.choose(&heading)? {
            None => break,
            Some(Some(index)) if wants_to_remove(spec, &texts.cases[index].rule())? => {
                spec.cases.remove(index);
                continue;
            }
            Some(Some(index)) => index,
            Some(None) if add_case(editor, spec)? => spec.cases.len() - 1,
            Some(None) => continue,
        };
        if let Some(texts) = look_up(spec).cases.get(index) {
            let (heading, pay) = (titled(texts.rule()), &mut spec.cases[index].pay);
            let points = choose_points_by_roll(&heading, texts.default_scoring(), &pay.points)?;
            pay.points = points.unwrap_or(pay.points.clone());
        }
    }
    spec.merge_single_case();
    Ok(())
}

fn wants_to_remove(spec: &BoxSpec, rule: &str) -> io::Result<bool> {
    let mut menu = Menu::new();
    menu.item(t!("column-points"), false);
    if spec.cases.len() > 1 {
        menu.item(t!("seating-remove"), true);
    }
    Ok(menu.choose_unless_single(&titled(rule))? == Some(true))
}

/// Asks for the condition of a new case. It returns false for Esc.
fn add_case(editor: &RuleEditor, spec: &mut BoxSpec) -> io::Result<bool> {
    let term = TermChooser::new(editor).choose(&titled(t!("house-case-condition")))?;
    let case = term.map(|term| Case {
        when: Condition::Term(term.into()).into(),
        pay: Payout::default(),
    });
    Ok(case.map(|case| spec.cases.push(case)).is_some())
}
