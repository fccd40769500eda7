//! The walkthrough: one picture for each reason.

use super::draw::Banner;
use super::marks::Mark;
use super::model::Diagram;
use super::scene::Scene;
use crate::explain::Reason;
use crate::explain::sketch::{HouseRole, LinkRole};
use crate::grid::{Candidate, CellSet};
use crate::messages::message;

/// What the reasons so far have established.
#[derive(Default)]
struct Progress {
    /// The cells that they have spoken of.
    mentioned: CellSet,
    concluded: Vec<Candidate>,
    /// What is true, and what is false, under the present supposition.
    on: Vec<Candidate>,
    off: Vec<Candidate>,
    supposition: Option<String>,
}

impl Progress {
    fn advance(&mut self, reason: &Reason) {
        if reason.supposition.is_none() || reason.supposition != self.supposition {
            self.on.clear();
            self.off.clear();
        }
        self.supposition.clone_from(&reason.supposition);
        // Where a case ends in a contradiction, the later finding is the one to show.
        self.on.retain(|candidate| !reason.off.contains(candidate));
        self.on.extend(&reason.on);
        self.off.extend(&reason.off);
        self.concluded.extend(&reason.concludes);
        self.mentioned |= subject(reason);
    }
}

/// The cells that a reason speaks of.
fn subject(reason: &Reason) -> CellSet {
    let candidates = reason.on.iter().chain(&reason.off).chain(&reason.concludes);
    reason.cells | candidates.map(|candidate| candidate.cell).collect()
}

impl Diagram<'_> {
    /// One inline SVG for each reason, all of the same size.
    pub(crate) fn frames(&self) -> Vec<String> {
        if self.sketch.lemmas.is_empty() {
            return self.own_frames();
        }
        let mut own = self.part(None).own_frames().into_iter();
        let mut frames = Vec::new();
        for run in self.reasons.chunk_by(|a, b| a.lemma == b.lemma) {
            match run[0].lemma {
                None => frames.extend(own.by_ref().take(run.len())),
                lemma => frames.extend(self.part(lemma).own_frames()),
            }
        }
        frames
    }

    /// One lemma as a diagram by itself, or else the step without its lemmas.
    fn part(&self, lemma: Option<usize>) -> Self {
        let reasons = self.reasons.iter().filter(|reason| reason.lemma == lemma);
        Self {
            sketch: lemma.map_or(&self.sketch, |index| &self.sketch.lemmas[index]).clone(),
            reasons: reasons.map(|reason| Reason { lemma: None, ..reason.clone() }).collect(),
            ..self.clone()
        }
    }

    fn own_frames(&self) -> Vec<String> {
        let scenes = self.frame_scenes();
        let has_states = |reason: &Reason| reason.on.len() + reason.off.len() > 0;
        let with_key = self.reasons.iter().any(has_states);
        let has_banner = with_key || self.reasons.iter().any(|r| r.supposition.is_some());
        let frame = |(scene, reason): (&Scene, &Reason)| {
            let supposition = reason.supposition.as_deref();
            let banner =
                has_banner.then(|| scene.banner(supposition.map(Banner::Supposition), with_key));
            let alt = match supposition {
                Some(supposition) => {
                    self.text(message!("alt-frame-supposing", supposition, reason = &reason.text))
                }
                None => reason.text.clone(),
            };
            scene.inline(&alt, banner)
        };
        scenes.iter().zip(&self.reasons).map(frame).collect()
    }

    pub(super) fn frame_scenes(&self) -> Vec<Scene<'_>> {
        let whole = Scene::new(self);
        let mut progress = Progress::default();
        let mut scenes = Vec::new();
        for (index, reason) in self.reasons.iter().enumerate() {
            progress.advance(reason);
            let is_last = index + 1 == self.reasons.len();
            scenes.push(frame(&whole, reason, &progress, is_last));
        }
        scenes
    }
}

fn frame<'a>(whole: &Scene<'a>, reason: &Reason, progress: &Progress, is_last: bool) -> Scene<'a> {
    let (mut scene, diagram) = (whole.clone(), whole.diagram);
    let houses: Vec<_> =
        (reason.houses.iter()).map(|&house| diagram.geometry.cells_of(house)).collect();
    let is_mentioned =
        |candidate: &Candidate| is_last || progress.mentioned.contains(candidate.cell);
    let state = |candidate: &Candidate| {
        if progress.on.contains(candidate) {
            Some(Mark::True)
        } else {
            progress.off.contains(candidate).then_some(Mark::False)
        }
    };
    for spot in &mut scene.spots {
        let candidate = spot.candidate;
        let is_concluded = progress.concluded.contains(&candidate);
        let own = whole.mark_of(candidate, is_concluded);
        spot.mark = state(&candidate).filter(|_| !is_concluded).or(own);
        spot.faint = !is_mentioned(&candidate) && own != Some(Mark::Possible);
        if spot.faint && own == Some(Mark::Blocked) {
            spot.mark = None;
        }
    }
    scene.arcs.retain_mut(|arc| {
        let (from, to) = (&arc.link.from, &arc.link.to);
        let is_pending = |end: &Candidate| {
            diagram.sketch.effects.eliminations.contains(end)
                && !progress.concluded.contains(end)
                && state(end).is_none()
        };
        // While a case is followed, only the links that it has used are drawn in full.
        let is_used = |end: &Candidate| match reason.supposition {
            Some(_) => state(end).is_some() || reason.cells.contains(end.cell),
            None => is_mentioned(end),
        };
        arc.faint = !(from.iter().any(is_used) && to.iter().any(is_used));
        arc.link.role != LinkRole::Sight || !(arc.faint || to.iter().any(is_pending))
    });
    if !(is_last && houses.is_empty()) {
        let role = |cells: &CellSet| whole.bands.iter().find(|band| band.0 == *cells);
        let band = |cells: &CellSet| role(cells).copied().unwrap_or((*cells, HouseRole::Base));
        scene.bands = houses.iter().map(band).collect();
        scene.bands.dedup();
    }
    scene.spotlight = subject(reason);
    scene
}
