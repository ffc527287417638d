//! Makes sense of a child's output.

use std::{
    io::{BufRead, BufReader, Read},
    sync::mpsc::SyncSender,
};

use super::{
    Check, Combination, Defect, Failure, MAX_TEXT_LENGTH, Tabulated, Term,
    error::Question,
    protocol::{Frame, MAX_LINE_BYTES, Request},
    tabulated,
};
use crate::support::text::Localized;

/// A plugin may print this much; more is a flood.
const MAX_NOISE_BYTES: usize = 32 << 20;

/// How much of the end of a plugin's output is kept for its author.
const KEPT_NOISE_BYTES: usize = 8 << 10;

pub enum Message {
    Frame(Frame),
    Noise(Vec<u8>),
}

pub fn read_output(output: impl Read, sender: &SyncSender<Message>) {
    let mut output = BufReader::new(output);
    loop {
        let mut line = Vec::new();
        let message = match output
            .by_ref()
            .take(MAX_LINE_BYTES)
            .read_until(b'\n', &mut line)
        {
            Ok(0) | Err(_) => return,
            Ok(_) if line == b"\n" => continue,
            Ok(_) => Frame::decode(&line).map_or(Message::Noise(line), Message::Frame),
        };
        if sender.send(message).is_err() {
            return;
        }
    }
}

/// What a child has said so far.
#[derive(Default)]
pub struct Heard {
    pub tabulated: Tabulated,
    /// The members that were asked for, in order, or the reasons why there are none.
    pub members: Vec<Result<Combination, Localized>>,
    /// The frames that matter, as they were sent. It begins with a line break.
    pub transcript: Vec<u8>,
    request: Request,
    stage: Check,
    pub started: bool,
    pub opened: bool,
    pub done: bool,
    last_question: Option<Question>,
    pub noise: Vec<u8>,
    pub noise_bytes: usize,
}

impl Heard {
    pub fn of(request: Request) -> Self {
        Self {
            request,
            ..Self::default()
        }
    }

    /// Hears an earlier child's transcript, if it is whole and sound.
    pub fn replay(mut self, transcript: &[u8]) -> Option<Self> {
        let lines = transcript.split(|&byte| byte == b'\n');
        for frame in lines.filter_map(Frame::decode) {
            self.heed(Message::Frame(frame)).ok()?;
        }
        self.done.then_some(self)
    }

    pub fn take_in(&mut self, message: Message) -> Result<(), Defect> {
        match &message {
            Message::Frame(Frame::Asking(_) | Frame::Checking(_)) | Message::Noise(_) => {}
            Message::Frame(frame) => self.transcript.extend(frame.encode()),
        }
        self.heed(message)
    }

    fn heed(&mut self, message: Message) -> Result<(), Defect> {
        match message {
            Message::Frame(Frame::Started) => self.started = true,
            Message::Frame(Frame::Opened(version)) => {
                self.opened = true;
                self.tabulated.api_version = crate::support::text::excerpt(&version);
            }
            Message::Frame(Frame::Asking(question)) => self.last_question = Some(question),
            Message::Frame(Frame::Checking(check)) => self.stage = check,
            Message::Frame(Frame::Combination(answers)) => {
                self.tabulated.add(answers, self.request.sides)?
            }
            Message::Frame(Frame::Family(title, example)) => {
                self.tabulated
                    .add_family(title, example, self.request.sides)?
            }
            Message::Frame(Frame::Member(answers)) => {
                if answers.term != *self.awaited_member()? {
                    return Err(Defect::Garbled);
                }
                self.members
                    .push(Ok(Combination::checked(answers, self.request.sides)?));
            }
            Message::Frame(Frame::Declined(reason)) => {
                tabulated::check_text(self.awaited_member()?, &reason, MAX_TEXT_LENGTH)?;
                self.members.push(Err(reason));
            }
            Message::Frame(Frame::Failed(defect)) => return Err(defect),
            Message::Frame(Frame::Done) => self.done = true,
            Message::Noise(line) => {
                self.noise_bytes += line.len();
                self.noise.extend(line);
                if self.noise.len() > 2 * KEPT_NOISE_BYTES {
                    self.noise.drain(..self.noise.len() - KEPT_NOISE_BYTES);
                }
                if self.noise_bytes > MAX_NOISE_BYTES {
                    return Err(Defect::Flood);
                }
            }
        }
        Ok(())
    }

    fn awaited_member(&self) -> Result<&Term, Defect> {
        self.request
            .members
            .get(self.members.len())
            .ok_or(Defect::Garbled)
    }

    pub fn failure(&mut self, defect: Defect) -> Failure {
        let stopped_at = self
            .last_question
            .take()
            .filter(|_| self.stage == Check::Answers);
        Failure {
            defect,
            api_version: self.opened.then(|| self.tabulated.api_version.clone()),
            output: String::from_utf8_lossy(&self.noise).into_owned(),
            stage: self.stage,
            last_question: stopped_at.map(Box::new),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use noppa_engine::DiceSet;
    use proptest::prelude::*;

    use super::*;
    use crate::{plugins::protocol::Answers, support::text::is_clean, test_inputs};

    fn member() -> Term {
        Term::plain("evens").with_numbers(vec![2])
    }

    fn sound_output() -> Vec<u8> {
        let answers = |term| Answers {
            term,
            place: 1,
            on_general_card: true,
            needs_sides: None,
            texts: ["Name", "when", "what"].map(Localized::everywhere),
            tables: [(1, vec![0, 2, 0, 4, 0, 6])].into(),
        };
        let frames = [
            Frame::Started,
            Frame::Opened("1.0.0".to_owned()),
            Frame::Combination(answers(Term::plain("evens"))),
            Frame::Family(Localized::everywhere("Title"), answers(member())),
            Frame::Member(answers(member())),
            Frame::Declined(Localized::everywhere("why")),
            Frame::Done,
        ];
        frames.iter().flat_map(Frame::encode).collect()
    }

    fn hear(output: &[u8]) -> Result<Heard, Defect> {
        let (sender, messages) = mpsc::sync_channel(output.len() + 1);
        read_output(output, &sender);
        let mut heard = Heard::default();
        (heard.request.members, heard.request.sides) = (vec![member(); 2], 6);
        messages
            .try_iter()
            .try_for_each(|message| heard.take_in(message))
            .map(|()| heard)
    }

    #[test]
    fn an_unfinished_line_of_noise_does_not_spoil_a_frame() {
        let heard = hear(&[b"thinking...", &sound_output()[..]].concat()).unwrap();
        assert!(heard.done);
        assert_eq!(
            heard.tabulated.combinations[0].tables[&1].points(),
            [0, 2, 0, 4, 0, 6]
        );
    }

    proptest! {
        #![proptest_config(test_inputs::seeded(2000))]

        #[test]
        fn a_damaged_answer_gives_a_fault_or_sound_combinations(output in test_inputs::damaged(sound_output())) {
            match hear(&output) {
                Err(defect) => prop_assert!(is_clean(&defect.to_string())),
                Ok(heard) => {
                    let titles = heard.tabulated.families.iter().map(|family| &family.title);
                    let reasons = heard.members.iter().filter_map(|made| made.as_ref().err());
                    prop_assert!(titles.chain(reasons).all(|text| is_clean(text.get())));
                    for combination in heard.tabulated.specimens().chain(heard.members.iter().flatten()) {
                        prop_assert!(is_clean(combination.name.get()) && is_clean(&combination.id));
                        for (&dice, table) in &combination.tables {
                            prop_assert_eq!(table.points().len(), DiceSet { count: dice, sides: 6 }.distinct());
                        }
                    }
                }
            }
        }
    }
}
