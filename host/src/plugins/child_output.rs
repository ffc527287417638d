//! Splits a child's output into messages, checks them, and collects the answers.

use std::io::{BufRead, BufReader, Read};
use std::sync::mpsc::SyncSender;

use super::error::Question;
use super::protocol::{Frame, MAX_LINE_BYTES, Request};
use super::{
    Check, Combination, ErrorKind, MAX_TEXT_LENGTH, PluginError, TabulatedPlugin, Term, tabulated,
};
use crate::support::text::{Localized, excerpt};

/// A plugin that prints more than this is stopped.
const MAX_PRINTED_BYTES: usize = 32 << 20;

/// How much of the end of a plugin's output is kept for its author.
const KEPT_PRINTED_BYTES: usize = 8 << 10;

pub enum Message {
    Frame(Frame),
    /// A line that the plugin has printed.
    Printed(Vec<u8>),
}

pub fn read_output(output: impl Read, sender: &SyncSender<Message>) {
    let mut output = BufReader::new(output);
    loop {
        let mut line = Vec::new();
        let mut limited = output.by_ref().take(MAX_LINE_BYTES);
        let message = match limited.read_until(b'\n', &mut line) {
            Ok(0) | Err(_) => return,
            Ok(_) if line == b"\n" => continue,
            Ok(_) => Frame::decode(&line).map_or(Message::Printed(line), Message::Frame),
        };
        if sender.send(message).is_err() {
            return;
        }
    }
}

/// Everything that a child has sent so far.
#[derive(Default)]
pub struct ChildOutput {
    pub tabulated: TabulatedPlugin,
    /// For each family member that was asked for, in order: the member, or the plugin's reason for
    /// declining it.
    pub members: Vec<Result<Combination, Localized>>,
    /// The frames to cache, encoded as they were sent. Like any frame, it begins with a line break.
    pub transcript: Vec<u8>,
    request: Request,
    stage: Check,
    pub started: bool,
    pub opened: bool,
    pub done: bool,
    last_question: Option<Question>,
    pub printed: Vec<u8>,
    pub printed_bytes: usize,
}

impl ChildOutput {
    pub fn new(request: Request) -> Self {
        Self {
            request,
            ..Self::default()
        }
    }

    /// Processes a cached transcript. Returns `None` if it is incomplete or has an error.
    pub fn replay(mut self, transcript: &[u8]) -> Option<Self> {
        let lines = transcript.split(|&byte| byte == b'\n');
        for frame in lines.filter_map(Frame::decode) {
            self.apply(frame).ok()?;
        }
        self.done.then_some(self)
    }

    pub fn receive(&mut self, message: Message) -> Result<(), ErrorKind> {
        match message {
            Message::Frame(frame) => {
                if !matches!(frame, Frame::Asking(_) | Frame::Checking(_)) {
                    self.transcript.extend(frame.encode());
                }
                self.apply(frame)
            }
            Message::Printed(line) => self.add_printed(line),
        }
    }

    fn apply(&mut self, frame: Frame) -> Result<(), ErrorKind> {
        let sides = self.request.sides;
        match frame {
            Frame::Started => self.started = true,
            Frame::Opened(version) => {
                self.opened = true;
                self.tabulated.api_version = excerpt(&version);
            }
            Frame::About(about) => self.tabulated.about = about.cleaned(),
            Frame::Asking(question) => self.last_question = Some(question),
            Frame::Checking(check) => self.stage = check,
            Frame::Combination(answers) => self.tabulated.add_combination(answers, sides)?,
            Frame::Family(title, example) => self.tabulated.add_family(title, example, sides)?,
            Frame::Member(answers) => {
                if answers.term != *self.awaited_member()? {
                    return Err(ErrorKind::Garbled);
                }
                let member = Combination::from_answers(answers, sides)?;
                self.members.push(Ok(member));
            }
            Frame::Declined(reason) => {
                tabulated::check_text(self.awaited_member()?, &reason, MAX_TEXT_LENGTH)?;
                self.members.push(Err(reason));
            }
            Frame::Failed(error) => return Err(error),
            Frame::Done => self.done = true,
        }
        Ok(())
    }

    fn add_printed(&mut self, line: Vec<u8>) -> Result<(), ErrorKind> {
        self.printed_bytes += line.len();
        self.printed.extend(line);
        if self.printed.len() > 2 * KEPT_PRINTED_BYTES {
            self.printed
                .drain(..self.printed.len() - KEPT_PRINTED_BYTES);
        }
        if self.printed_bytes > MAX_PRINTED_BYTES {
            return Err(ErrorKind::Flood);
        }
        Ok(())
    }

    fn awaited_member(&self) -> Result<&Term, ErrorKind> {
        self.request
            .members
            .get(self.members.len())
            .ok_or(ErrorKind::Garbled)
    }

    /// Adds to an error the details that help the plugin's author to find it.
    pub fn detailed_error(&mut self, kind: ErrorKind) -> PluginError {
        let stopped_at = self
            .last_question
            .take()
            .filter(|_| self.stage == Check::Answers);
        PluginError {
            kind,
            api_version: self.opened.then(|| self.tabulated.api_version.clone()),
            output: String::from_utf8_lossy(&self.printed).into_owned(),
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
    use crate::plugins::About;
    use crate::plugins::protocol::Answers;
    use crate::support::text::is_clean;
    use crate::test_inputs;

    fn member() -> Term {
        Term::from_id("evens").with_numbers(vec![2])
    }

    fn valid_output() -> Vec<u8> {
        let answers = |term| Answers {
            term,
            place: 1,
            on_general_card: true,
            needs_sides: None,
            texts: ["Name", "when", "what"].map(Localized::untranslated),
            tables: [(1, vec![0, 2, 0, 4, 0, 6])].into(),
        };
        let frames = [
            Frame::Started,
            Frame::Opened("1.0.0".to_owned()),
            Frame::About(About {
                description: Some("Even dice".to_owned()),
                ..About::default()
            }),
            Frame::Combination(answers(Term::from_id("evens"))),
            Frame::Family(Localized::untranslated("Title"), answers(member())),
            Frame::Member(answers(member())),
            Frame::Declined(Localized::untranslated("why")),
            Frame::Done,
        ];
        frames.iter().flat_map(Frame::encode).collect()
    }

    fn receive_all(output: &[u8]) -> Result<ChildOutput, ErrorKind> {
        let (sender, messages) = mpsc::sync_channel(output.len() + 1);
        read_output(output, &sender);
        let mut received = ChildOutput::default();
        (received.request.members, received.request.sides) = (vec![member(); 2], 6);
        messages
            .try_iter()
            .try_for_each(|message| received.receive(message))
            .map(|()| received)
    }

    #[test]
    fn an_unfinished_printed_line_does_not_spoil_the_next_frame() {
        let received = receive_all(&[b"thinking...", &valid_output()[..]].concat()).unwrap();
        assert!(received.done);
        assert_eq!(
            received.tabulated.combinations[0].tables[&1].points(),
            [0, 2, 0, 4, 0, 6]
        );
    }

    proptest! {
        #![proptest_config(test_inputs::seeded(2000))]

        #[test]
        fn damaged_output_gives_an_error_or_valid_combinations(output in test_inputs::damaged(valid_output())) {
            match receive_all(&output) {
                Err(error) => prop_assert!(is_clean(&error.to_string())),
                Ok(received) => {
                    prop_assert!(received.tabulated.about.description.as_deref().is_none_or(is_clean));
                    let titles = received.tabulated.families.iter().map(|family| &family.title);
                    let reasons = received.members.iter().filter_map(|member| member.as_ref().err());
                    prop_assert!(titles.chain(reasons).all(|text| is_clean(text.get())));
                    for combination in received.tabulated.combinations_and_examples().chain(received.members.iter().flatten()) {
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
