//! Scoring a game from the rules' definition alone, as a player with a pencil would.

use noppa_engine::{Action, Award, Column, GameState, Hand, Order, PastTurn, Points, RulesDraft};

/// One column of one player's card.
struct Pad<'a> {
    book: &'a RulesDraft,
    column: Column,
    /// Each mark's id and points.
    held: Vec<(&'a str, Points)>,
    joker_extras: Points,
}

pub fn assert_scored_by_the_book(game: &GameState) {
    let (rules, book) = (game.rules(), game.rules().definition());
    let only = Column {
        order: book.mechanisms.order,
        ..Column::new("")
    };
    let columns = Some(rules.columns().to_vec()).filter(|columns| !columns.is_empty());
    let columns = columns.unwrap_or(vec![only]);
    let actions = game
        .history()
        .split_inclusive(|action| matches!(action, Action::Mark(_)));
    let turns = Vec::from_iter(game.past_turns().into_iter().zip(actions));
    for seat in game.seats() {
        let pad = |column: &Column| Pad {
            book,
            column: column.clone(),
            held: Vec::new(),
            joker_extras: 0,
        };
        let (mut pads, mut saved) = (Vec::from_iter(columns.iter().map(pad)), 0);
        for &(turn, actions) in turns.iter().filter(|(turn, _)| turn.seat == seat) {
            let (own, announcement) = (&rules[turn.mark.id], Action::Announce(turn.mark.id));
            let pad = &mut pads[own.column()];
            pad.assert_in_order(turn, actions.contains(&announcement));
            assert!(actions.iter().all(|&action| action == announcement || !matches!(action, Action::Announce(_))));
            assert_eq!(
                turn.mark.points,
                pad.enter(&book.boxes[own.definition_index()].id, turn)
            );

            let of_last = book
                .mechanisms
                .last_turn_rolls
                .filter(|_| turn.round == rules.boxes().len());
            let allowed = of_last.unwrap_or(book.rolls) + saved;
            assert_eq!(game.rolls_allowed(turn), allowed);
            saved = (allowed - turn.roll) * u8::from(book.mechanisms.saved_rolls);
        }
        let card = game.card(seat);
        for (place, source) in Award::ALL.into_iter().enumerate() {
            assert_eq!(
                card.awarded(source),
                pads.iter().map(|pad| pad.awards()[place]).sum::<Points>()
            );
        }
        assert_eq!(card.total(), pads.iter().map(Pad::total).sum::<Points>());
    }
}

impl<'a> Pad<'a> {
    fn assert_in_order(&self, turn: PastTurn, is_announced: bool) {
        let rows: usize = self
            .book
            .boxes
            .iter()
            .map(|each| usize::from(each.copies))
            .sum();
        let row = turn.mark.id.index() % rows;
        assert!(!is_announced || self.column.order == Order::Announced);
        assert!(match self.column.order {
            Order::Free => true,
            Order::Fixed => row == self.held.len(),
            Order::Reverse => row == rows - 1 - self.held.len(),
            Order::Announced => is_announced || turn.roll == 1,
        });
    }

    fn sum(&self, id: &str) -> Points {
        self.held
            .iter()
            .filter(|held| held.0 == id)
            .map(|held| held.1)
            .sum()
    }

    fn is_open(&self, id: &str) -> bool {
        self.held.iter().all(|held| held.0 != id)
    }

    /// What the dice that suit a box best give in it, and the most that any give.
    fn gives(&self, id: &str, dice: Hand, roll: u8) -> (Points, Points) {
        let tables = &self
            .book
            .boxes
            .iter()
            .find(|each| each.id == id)
            .unwrap()
            .tables;
        let table = &tables[usize::from(roll).min(tables.len()) - 1];
        let parts = dice
            .keeps()
            .chain([dice])
            .filter(|part| part.len() == table.dice().count);
        let hits = parts
            .map(|part| table.get(part))
            .filter(|&points| points > 0);
        let is_low = self
            .book
            .mechanisms
            .difference
            .iter()
            .any(|difference| difference.low == id);
        (
            if is_low { hits.min() } else { hits.max() }.unwrap_or(0),
            table.max(),
        )
    }

    fn enter(&mut self, id: &'a str, turn: PastTurn) -> Points {
        let mechanisms = &self.book.mechanisms;
        let (mut points, most) = self.gives(id, turn.dice, turn.roll);
        let waits = mechanisms
            .after
            .iter()
            .any(|after| after.waiting == id && self.sum(&after.awaited) == 0);
        if waits || self.column.rolls.is_some_and(|most| turn.roll > most) {
            points = 0;
        }
        let meets = |other: &str| self.gives(other, turn.dice, 1).0 > 0;
        if let Some(joker) = &mechanisms.joker
            && !self.is_open(&joker.trigger)
            && meets(&joker.trigger)
        {
            let claims = Vec::from_iter(
                joker
                    .first
                    .iter()
                    .filter(|first| self.is_open(first) && meets(first)),
            );
            assert!(!joker.forced || claims.is_empty() || claims.iter().any(|claim| *claim == id));
            if joker.in_full.iter().any(|full| full == id) && (joker.forced || claims.is_empty()) {
                points = most;
            }
            self.joker_extras += joker.extra * Points::from(self.sum(&joker.trigger) > 0);
        }
        self.held.push((id, points));
        points
    }

    /// In the order of [`Award::ALL`].
    fn awards(&self) -> [Points; 3] {
        let mechanisms = &self.book.mechanisms;
        let bonuses = mechanisms.bonuses.iter().filter_map(|bonus| {
            let sum: Points = bonus.boxes.iter().map(|id| self.sum(id)).sum();
            let reached = bonus.tiers.iter().filter(|tier| tier.threshold <= sum);
            reached.map(|tier| tier.points).max()
        });
        // An open box holds 0, and so makes it nothing.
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
        let difference = self.book.mechanisms.difference.as_ref();
        let counts = |id: &str| {
            difference.is_none_or(|difference| id != difference.high && id != difference.low)
        };
        let own: Points = self
            .held
            .iter()
            .filter(|held| counts(held.0))
            .map(|held| held.1)
            .sum();
        (own + self.awards().iter().sum::<Points>()) * Points::from(self.column.times)
    }
}
