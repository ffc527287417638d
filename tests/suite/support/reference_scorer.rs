//! A second, simple scorer to check the engine against. It works from the definition of the rules
//! alone, as a player with a pencil would.

use noppa_engine::{
    Action, Award, Bonus, BoxDraft, Column, Counts, GameState, Hand, Order, PastTurn, Points,
    RulesDraft, Total,
};

/// One column of one player's card.
struct ColumnSheet<'a> {
    definition: &'a RulesDraft,
    column: Column,
    /// The id and the points of each box that has been marked.
    marks: Vec<(&'a str, Points)>,
    joker_extras: Points,
}

/// Replays a game, and asserts that the engine agrees on every mark, roll limit, award and total.
pub fn assert_matches_reference_scorer(state: &GameState) {
    let rules = state.rules();
    let definition = rules.definition();
    let mut columns = rules.columns().to_vec();
    if columns.is_empty() {
        columns.push(Column {
            order: definition.mechanisms.order.clone(),
            ..Column::new("")
        });
    }
    let actions = state
        .history()
        .split_inclusive(|action| matches!(action, Action::Mark(_)));
    let turns: Vec<_> = state.past_turns().into_iter().zip(actions).collect();
    for seat in state.seats() {
        let new_sheet = |column: &Column| ColumnSheet {
            definition,
            column: column.clone(),
            marks: Vec::new(),
            joker_extras: 0,
        };
        let mut sheets: Vec<_> = columns.iter().map(new_sheet).collect();
        let mut saved_rolls = 0;
        for &(turn, actions) in turns.iter().filter(|(turn, _)| turn.seat == seat) {
            let score_box = &rules[turn.mark.id];
            let announcement = Action::Announce(turn.mark.id);
            let sheet = &mut sheets[score_box.column()];
            let id = &definition.boxes[score_box.definition_index()].id;
            let roll = counted_roll(definition, turn, actions);
            sheet.assert_in_order(id, roll == 1, actions.contains(&announcement));
            assert!(actions.iter().all(|&action| action == announcement || !matches!(action, Action::Announce(_))));
            assert_eq!(turn.mark.points, sheet.mark(id, turn.dice, roll));

            let last_turn_rolls = definition
                .mechanisms
                .last_turn_rolls
                .filter(|_| turn.round == rules.boxes().len());
            let allowed = last_turn_rolls.unwrap_or(definition.rolls) + saved_rolls;
            assert_eq!(state.rolls_allowed(turn), allowed);
            saved_rolls =
                (allowed - turn.roll.number) * u8::from(definition.mechanisms.saved_rolls);
        }
        let card = state.card(seat);
        for (index, award) in Award::ALL.into_iter().enumerate() {
            assert_eq!(
                card.awarded(award),
                sheets
                    .iter()
                    .map(|sheet| sheet.awards()[index])
                    .sum::<Points>()
            );
        }
        assert_eq!(
            card.total(),
            sheets.iter().map(ColumnSheet::total).sum::<Points>()
        );
    }
}

/// The roll that a turn's dice count as.
fn counted_roll(definition: &RulesDraft, turn: PastTurn, actions: &[Action]) -> u8 {
    let is_all_dice = match actions {
        [.., Action::LaterThrow(_, roll), _] => roll.is_served,
        [.., Action::Keep(kept), Action::Throw(_), _] => kept.is_empty(),
        _ => false,
    };
    if definition.mechanisms.served && is_all_dice {
        1
    } else {
        turn.roll.number
    }
}

impl<'a> ColumnSheet<'a> {
    fn draft(&self, id: &str) -> &'a BoxDraft {
        let mut boxes = self.definition.boxes.iter();
        boxes.find(|each| each.id == id).unwrap()
    }

    fn open_copies(&self, id: &str) -> usize {
        let filled = self.marks.iter().filter(|(marked, _)| *marked == id);
        usize::from(self.draft(id).copies) - filled.count()
    }

    fn assert_in_order(&self, id: &str, is_first_roll: bool, is_announced: bool) {
        let first = &self.definition.mechanisms.fill_first;
        let is_first_due = first.iter().any(|id| self.open_copies(id) > 0);
        let is_due = |id: &&String| self.open_copies(id) > 0 && first.contains(id) == is_first_due;
        let mut due = self
            .definition
            .boxes
            .iter()
            .map(|each| &each.id)
            .filter(is_due);
        assert!(due.clone().any(|other| other == id));
        assert!(!is_announced || self.column.order == Order::Announced);
        assert!(match &self.column.order {
            Order::Free => true,
            Order::Fixed => due.next().unwrap() == id,
            Order::Reverse => due.next_back().unwrap() == id,
            Order::Announced => is_announced || is_first_roll,
            Order::Lists(lists) => {
                let mut own = lists
                    .iter()
                    .filter(|list| list.iter().any(|each| each == id));
                own.all(|list| list.iter().find(is_due).unwrap() == id)
            }
        });
    }

    /// How many copies of a box gave more than 0 before their `minus`.
    fn hits(&self, id: &str) -> Points {
        let is_hit = |&&(marked, points): &&(&str, Points)| {
            marked == id && points + self.draft(id).minus > 0
        };
        self.marks.iter().filter(is_hit).count() as Points
    }

    fn sum(&self, id: &str) -> Points {
        self.marks
            .iter()
            .filter(|(marked, _)| *marked == id)
            .map(|(_, points)| points)
            .sum()
    }

    fn is_open(&self, id: &str) -> bool {
        self.marks.iter().all(|(marked, _)| *marked != id)
    }

    /// The points that the most suitable of these dice give in a box, and the most points that any
    /// dice give there.
    fn points_and_max(&self, id: &str, dice: Hand, roll: u8) -> (Points, Points) {
        let tables = &self.draft(id).tables;
        let table = &tables[usize::from(roll).min(tables.len()) - 1];
        let parts = dice
            .keeps()
            .chain([dice])
            .filter(|part| part.len() == table.dice().count);
        let hits = parts
            .map(|part| table.get(part))
            .filter(|&points| points > 0);
        let is_low = self
            .definition
            .mechanisms
            .difference
            .iter()
            .any(|difference| difference.low == id);
        (
            if is_low { hits.min() } else { hits.max() }.unwrap_or(0),
            table.max(),
        )
    }

    /// Marks a turn in a box, and returns the points that the box gets.
    fn mark(&mut self, id: &'a str, dice: Hand, roll: u8) -> Points {
        let mechanisms = &self.definition.mechanisms;
        let (mut points, max_points) = self.points_and_max(id, dice, roll);
        let waits = mechanisms
            .after
            .iter()
            .any(|after| after.waiting == id && self.hits(&after.awaited) == 0);
        if waits || self.column.rolls.is_some_and(|max_rolls| roll > max_rolls) {
            points = 0;
        }
        let meets = |other: &str| self.points_and_max(other, dice, 1).0 > 0;
        if let Some(joker) = &mechanisms.joker
            && !self.is_open(&joker.trigger)
            && (joker.when_struck || self.hits(&joker.trigger) > 0)
            && meets(&joker.trigger)
        {
            let claims: Vec<_> = joker
                .first
                .iter()
                .filter(|first| self.is_open(first) && meets(first))
                .collect();
            assert!(!joker.forced || claims.is_empty() || claims.iter().any(|claim| *claim == id));
            if joker.in_full.iter().any(|full| full == id) && (joker.forced || claims.is_empty()) {
                points = max_points;
            }
            self.joker_extras += joker.extra * Points::from(self.sum(&joker.trigger) > 0);
        }
        points -= self.draft(id).minus;
        self.marks.push((id, points));
        points
    }

    fn paid_by(&self, bonus: &Bonus) -> Points {
        let open = |id: &String| self.open_copies(id) as Points;
        let sure_of = |id: &String| match bonus.counts {
            Counts::Points => self.sum(id) - open(id) * self.draft(id).minus,
            Counts::Boxes => self.hits(id),
        };
        let sum: Points = bonus.boxes.iter().map(sure_of).sum();
        let reached = bonus.tiers.iter().filter(|tier| tier.threshold <= sum);
        let reached = reached.map(|tier| tier.points).max();
        if bonus.boxes.iter().all(|id| open(id) == 0) {
            reached.unwrap_or(bonus.below)
        } else if bonus.boxes.iter().all(|id| self.is_open(id)) {
            0
        } else {
            reached.unwrap_or(0).max(0)
        }
    }

    /// The points of each kind of award, in the order of [`Award::ALL`].
    fn awards(&self) -> [Points; 3] {
        let mechanisms = &self.definition.mechanisms;
        let bonuses = mechanisms.bonuses.iter().map(|bonus| self.paid_by(bonus));
        // An open box counts as 0, so the difference pays nothing until all its boxes are marked.
        let paying = mechanisms
            .difference
            .iter()
            .filter(|difference| self.sum(&difference.low) > 0);
        let difference = paying.map(|difference| {
            let times = difference.times.as_ref().map_or(1, |id| self.sum(id));
            (self.sum(&difference.high) - self.sum(&difference.low)).max(0) * times
        });
        [bonuses.sum(), self.joker_extras, difference.sum()]
    }

    fn total(&self) -> Points {
        let difference = self.definition.mechanisms.difference.as_ref();
        let counts = |id: &str| {
            self.definition.mechanisms.total == Total::All
                && difference.is_none_or(|difference| id != difference.high && id != difference.low)
        };
        let box_points: Points = self
            .marks
            .iter()
            .filter(|(id, _)| counts(id))
            .map(|(_, points)| points)
            .sum();
        (box_points + self.awards().iter().sum::<Points>()) * Points::from(self.column.times)
    }
}
