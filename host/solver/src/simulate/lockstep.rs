//! Plays many games side by side, one round at a time.
//!
//! Working out a turn costs far more than playing it. A player who plays for points by an exact
//! solution looks only at the state of their own card. So before each round the cards are sorted by
//! their state, and all the cards in one state share one turn. The dice and the moves are the same as
//! if each game were played by itself.

use std::ops::Range;

use noppa_engine::{
    Action, PackedHand, Points, Progress, Rolls, Rules, Seat, SeededThrower, Thrower,
};

use super::{
    Simulation, SimulationStats,
    game::Deal,
    shared_turn::{SharedTurn, Step},
    stats::tiers_reached,
    throws::{Cup, throw_all},
};
use crate::{Cancelled, Control, Oracle, Solution};

/// The most cards that are played side by side. More would share more turns, but take more memory.
const MAX_SHEETS: usize = 1 << 20;

/// A thread takes this many cards at a time.
const SHEETS_PER_TASK: usize = 4096;

/// One player's card in one game.
#[derive(Clone, Copy)]
struct Sheet {
    /// The index of the card's state in the solution.
    state: usize,
    /// The seed of the game's dice.
    seed: u64,
    /// The game's number among those that are played side by side.
    game: u32,
    total: Points,
    /// A card that is in this state.
    card: CardIndex,
    seat: u8,
    player: u8,
    has_bonus: bool,
}

/// The cards that each task has reached in a round. Sheets that take the same way share one.
type Cards = Vec<Vec<Progress>>;

/// A place in [`Cards`]. It is small, because sheets are moved when they are sorted.
#[derive(Clone, Copy, Default)]
struct CardIndex {
    task: u16,
    index: u16,
}

const _: () = assert!(SHEETS_PER_TASK < 1 << 16 && MAX_SHEETS / SHEETS_PER_TASK < 1 << 16);

/// A sheet whose turn is under way.
#[derive(Clone, Copy)]
struct Playing {
    cup: Cup,
    rolls: Rolls,
    /// The sheet's index among those that share the turn.
    sheet: u16,
}

impl AsMut<Cup> for Playing {
    fn as_mut(&mut self) -> &mut Cup {
        &mut self.cup
    }
}

/// What one thread works with during a round.
struct Worker<'a> {
    first_game: u64,
    round: usize,
    turn: SharedTurn<'a>,
    playing: Vec<Playing>,
    all_stats: Vec<SimulationStats>,
}

pub(super) struct Lockstep<'a, Watch> {
    simulation: Simulation<'a>,
    oracle: &'a Oracle,
    solution: &'a Solution,
    rules: &'a Rules,
    watch: Watch,
}

impl<'a, Watch: Fn(u64, Seat, Action) + Sync> Lockstep<'a, Watch> {
    /// Returns `None` unless every player plays for points by an exact solution.
    pub fn new(simulation: Simulation<'a>, watch: Watch) -> Option<Self> {
        let has_rival = simulation.players.len() > 1;
        let players = simulation.players.iter();
        let oracles = players.map(|player| player.oracle_if_for_points(has_rival));
        let solved =
            oracles.map(|oracle| Some((oracle?, oracle?.solved(oracle?.rules().start())?)));
        let (oracle, solution) = solved.collect::<Option<Vec<_>>>()?[0];
        Some(Self {
            simulation,
            oracle,
            solution,
            rules: oracle.rules(),
            watch,
        })
    }

    pub fn play(&self, games: u64, all_stats: &mut [SimulationStats]) -> Result<(), Cancelled> {
        // At worst each sheet has a card of its own in two rounds, in a list that is half empty.
        let sheet_bytes = size_of::<Sheet>() + 4 * size_of::<Progress>();
        let affordable = self.oracle.spare.memory as usize / sheet_bytes;
        let at_once = affordable.clamp(SHEETS_PER_TASK, MAX_SHEETS) / self.simulation.players.len();
        for first in (0..games).step_by(at_once) {
            let mut sheets = self.deal(first..games.min(first + at_once as u64), all_stats)?;
            let mut cards = vec![vec![self.rules.start()]];
            for round in 0..self.rules.boxes().len() {
                cards = self.play_round(first, round, &mut sheets, &cards, all_stats)?;
            }
            self.record_totals(&mut sheets, all_stats);
        }
        Ok(())
    }

    /// Makes the empty sheets of these games. A game that a roll may win early is played by itself
    /// instead, so every sheet is sure to be filled.
    fn deal(
        &self,
        games: Range<u64>,
        all_stats: &mut [SimulationStats],
    ) -> Result<Vec<Sheet>, Cancelled> {
        let simulation = self.simulation;
        let has_bonus = tiers_reached(self.rules, self.rules.start()) > 0;
        let tasks = games.clone().step_by(SHEETS_PER_TASK);
        let blank = || (Vec::new(), simulation.blank_stats());
        let parts = (simulation.control).run_tasks(tasks, blank, |(sheets, stats), first| {
            for index in first..games.end.min(first + SHEETS_PER_TASK as u64) {
                let deal = Deal::new(simulation.players.len(), simulation.seed, index);
                if self.may_end_early(deal.seed) {
                    simulation.play_one(index, stats)?;
                    continue;
                }
                sheets.extend((0..).zip(deal.order).map(|(seat, player)| Sheet {
                    state: 0,
                    seed: deal.seed,
                    game: (index - games.start) as u32,
                    total: 0,
                    card: CardIndex::default(),
                    seat,
                    player: player as u8,
                    has_bonus,
                }));
            }
            Ok(())
        })?;
        let mut all_sheets = Vec::new();
        for (sheets, stats) in parts {
            all_sheets.extend(sheets);
            SimulationStats::merge_all(all_stats, stats);
        }
        Ok(all_sheets)
    }

    /// Whether some throw of all the dice would win the game at once. Such a throw depends only on
    /// the seed, the turn and the roll.
    fn may_end_early(&self, seed: u64) -> bool {
        let seats = self.simulation.players.len();
        if seats == 1 || self.oracle.payouts.winning_rolls.is_empty() {
            return false;
        }
        let rules = self.rules;
        let rolls = if rules.serves() {
            rules.definition().longest_turn()
        } else {
            1
        };
        let wins = |turn: usize, roll| {
            let dice = self
                .full_cup(seed, turn)
                .throw_alone(roll, rules.dice_set().sides);
            rules.wins_at_once(dice.hand())
        };
        (0..seats * rules.boxes().len()).any(|turn| (0..rolls).any(|roll| wins(turn, roll)))
    }

    /// A cup that has all the dice to throw.
    fn full_cup(&self, seed: u64, turn: usize) -> Cup {
        Cup {
            seed,
            turn: turn as u32,
            dice: PackedHand::default(),
            to_throw: self.rules.dice(),
        }
    }

    /// Plays one turn on every sheet, and returns the cards that they then have.
    fn play_round(
        &self,
        first_game: u64,
        round: usize,
        sheets: &mut [Sheet],
        cards: &Cards,
        all_stats: &mut [SimulationStats],
    ) -> Result<Cards, Cancelled> {
        let control = self.simulation.control;
        sort_by_state(sheets, control)?;
        let mut next_cards = vec![Vec::new(); sheets.len().div_ceil(SHEETS_PER_TASK)];
        let tasks = sheets.chunks_mut(SHEETS_PER_TASK).zip(&mut next_cards);
        let new_worker = || Worker {
            first_game,
            round,
            turn: SharedTurn::new(self.oracle, self.solution),
            playing: Vec::new(),
            all_stats: self.simulation.blank_stats(),
        };
        let workers = control.run_tasks(tasks.zip(0..=u16::MAX), new_worker, |worker, task| {
            let ((sheets, reached), task) = task;
            for alike in sheets.chunk_by_mut(|a, b| a.state == b.state) {
                control.check()?;
                let card = cards[usize::from(alike[0].card.task)][usize::from(alike[0].card.index)];
                let first_ending = CardIndex {
                    task,
                    index: reached.len() as u16,
                };
                self.play_turn(alike, card, first_ending, worker);
                reached.extend(worker.turn.endings.iter().map(|ending| ending.card));
            }
            control.advance(sheets.len() as u64);
            Ok(())
        })?;
        for worker in workers {
            SimulationStats::merge_all(all_stats, worker.all_stats);
        }
        Ok(next_cards)
    }

    /// Plays a turn on sheets that are all in the state of `card`, one roll at a time. The cards of
    /// the turn's endings will be in [`Cards`] from `first_ending` on.
    fn play_turn(
        &self,
        sheets: &mut [Sheet],
        card: Progress,
        first_ending: CardIndex,
        worker: &mut Worker,
    ) {
        let Worker { turn, playing, .. } = worker;
        let rolls = turn.begin(card);
        let first_turn = worker.round * self.simulation.players.len();
        playing.extend(sheets.iter().zip(0..).map(|(own, sheet)| Playing {
            cup: self.full_cup(own.seed, first_turn + usize::from(own.seat)),
            rolls,
            sheet,
        }));
        let (vectors, sides) = (self.simulation.control.vectors, self.rules.dice_set().sides);
        while let Some(first) = playing.first() {
            let earlier_throws = first.rolls.made - 1;
            throw_all(vectors, playing, earlier_throws, sides);
            turn.begin_roll();
            playing.retain_mut(|own| {
                let sheet = &mut sheets[usize::from(own.sheet)];
                let (game, seat) = (u64::from(sheet.game), Seat(sheet.seat.into()));
                let watch = |action| (self.watch)(worker.first_game + game, seat, action);
                watch(Action::Throw(own.cup.dice.hand()));
                match turn.step(own.cup.dice, own.rolls) {
                    Step::Throw { kept, count, rolls } => {
                        if let (None, Some(id)) = (own.rolls.announced, rolls.announced) {
                            watch(Action::Announce(id));
                        }
                        watch(Action::Keep(kept.hand()));
                        (own.cup.dice, own.cup.to_throw, own.rolls) = (kept, count, rolls);
                        true
                    }
                    Step::Mark(index) => {
                        let ending = &turn.endings[index as usize];
                        watch(Action::Mark(ending.mark.id));
                        sheet.state = ending.state;
                        sheet.card = first_ending;
                        sheet.card.index += index as u16;
                        sheet.total += ending.mark.gain();
                        sheet.has_bonus |= ending.reaches_tier;
                        let stats = &mut worker.all_stats[usize::from(sheet.player)];
                        stats.record_mark(self.rules, ending.mark);
                        false
                    }
                }
            });
        }
    }

    fn record_totals(&self, sheets: &mut [Sheet], all_stats: &mut [SimulationStats]) {
        let seats = self.simulation.players.len();
        if seats > 1 {
            sheets.sort_unstable_by_key(|sheet| (sheet.game, sheet.seat));
        }
        for game in sheets.chunks(seats) {
            let winner = (seats > 1).then(|| winner(game));
            for sheet in game {
                let stats = &mut all_stats[usize::from(sheet.player)];
                stats.record_game(winner == Some(Seat(sheet.seat.into())));
                stats.record_total(sheet.total, sheet.has_bonus);
            }
        }
    }
}

/// The seat with the highest total among the sheets of one game. A tie is settled by lot.
fn winner(game: &[Sheet]) -> Seat {
    let best = game.iter().map(|sheet| sheet.total).max();
    let leaders = game.iter().filter(|sheet| Some(sheet.total) == best);
    match &leaders
        .map(|sheet| Seat(sheet.seat.into()))
        .collect::<Vec<_>>()[..]
    {
        &[only] => only,
        tied => SeededThrower::new(game[0].seed).lot(tied),
    }
}

/// Splits the sheets into a part for each thread, with the lower states in the earlier parts, and
/// then lets each thread sort its part.
fn sort_by_state(sheets: &mut [Sheet], control: &Control) -> Result<(), Cancelled> {
    let mut parts = vec![sheets];
    while parts.len() < control.threads().get() && parts[0].len() > SHEETS_PER_TASK {
        let halves = parts.into_iter().flat_map(|part| {
            let middle = part.len() / 2;
            part.select_nth_unstable_by_key(middle, |sheet| sheet.state);
            <[_; 2]>::from(part.split_at_mut(middle))
        });
        parts = halves.collect();
    }
    let sort = |(): &mut (), part: &mut [Sheet]| {
        part.sort_unstable_by_key(|sheet| sheet.state);
        Ok(())
    };
    control.run_tasks(parts.into_iter(), || (), sort).map(drop)
}
