//! The timing of animations. They are only drawn: neither the game nor a key waits for them.

use std::time::{Duration, Instant};

use noppa_engine::Face;

use crate::output::view::dice::Die;

/// How long a tumbling die shows each face.
const FLIP_TIME: Duration = Duration::from_millis(70);

#[derive(Clone, Copy, Debug)]
pub struct Animation {
    start: Instant,
    length: Duration,
}

impl Animation {
    pub fn new(length: Duration) -> Self {
        Self {
            start: Instant::now(),
            length,
        }
    }

    /// How far the animation has come, from 0 to 1.
    pub fn progress(self) -> f64 {
        if self.is_over() {
            return 1.0;
        }
        self.start.elapsed().div_duration_f64(self.length).min(1.0)
    }

    pub fn is_over(self) -> bool {
        self.start.elapsed() >= self.length
    }

    /// How many times a tumbling die has turned.
    pub fn flips(self) -> usize {
        (self.start.elapsed().as_millis() / FLIP_TIME.as_millis()) as usize
    }

    /// Makes the dice that are not kept tumble. They land one by one, from left to right.
    pub fn tumble(self, dice: &mut [Die], sides: u8) {
        let count = dice.len() as f64;
        let flips = self.flips();
        for (index, die) in dice.iter_mut().enumerate().filter(|(_, die)| !die.kept) {
            if self.progress() < 0.6 + 0.4 * (index + 1) as f64 / count {
                let turned = index * 5 + flips * (1 + index % 2 * usize::from(sides - 2));
                die.face = Face::new(1 + (turned % usize::from(sides)) as u8);
                die.bounce = Some((flips + index).is_multiple_of(2));
            }
        }
    }
}
