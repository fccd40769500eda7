//! Proves a text's blocks: all at once, except that each waits for the one that it goes on from.

use rayon::prelude::*;

use super::figure;
use super::writer::{PageFigure, Writer};
use crate::site::base::{Fault, suggest};

impl Writer<'_> {
    /// `waiting` has the place in `figures`, and the id, of each block that could be read.
    pub(super) fn draw_figures(&mut self, mut waiting: Vec<(usize, String)>) {
        let mut earlier = vec![None; self.figures.len()];
        waiting.retain(|&(index, _)| {
            self.at = self.figures[index].at;
            let found = self.continued_by(index).map_err(|fault| self.error(fault));
            earlier[index] = found.ok().flatten();
            found.is_ok()
        });
        let (site, technique) = (self.site, self.page.technique());
        loop {
            let figures = &self.figures;
            let start = |index: usize| earlier[index].and_then(|from| figures[from].shown.as_ref());
            // A block that goes on from a faulty one is never ready, and that fault is reported.
            let is_ready = |(index, _): &mut (usize, String)| {
                earlier[*index].is_none()
                    || start(*index).is_some_and(|from| from.figure().is_some())
            };
            let ready: Vec<_> = waiting.extract_if(.., is_ready).collect();
            if ready.is_empty() {
                return;
            }
            let drawn = ready.into_par_iter().map(|(index, id)| {
                let start = start(index).and_then(|from| Some((from.key, from.figure()?)));
                let (key, drawn) = figure::draw(site, &figures[index].block, technique, start);
                (index, PageFigure { id, key, drawn })
            });
            for (index, shown) in drawn.collect::<Vec<_>>() {
                self.figures[index].shown = Some(shown);
            }
        }
    }

    /// The earlier block that this one's `from` names, if it has that key.
    fn continued_by(&self, index: usize) -> Result<Option<usize>, Fault> {
        let Some(name) = self.figures[index].block.get("from") else { return Ok(None) };
        let earlier = &self.figures[..index];
        match self.figure_named(name) {
            Some(from) if self.figures[from].block.is_schematic => Err(Fault::new(
                format!("`{name}` is a schematic, and has no puzzle to go on with"),
                "name a `sudoku` block",
            )),
            Some(from) if from < index => Ok(Some(from)),
            Some(_) => Err(Fault::new(
                format!("`from` must name an earlier example, and `{name}` is not before this one"),
                "move that block above this one, or name another",
            )),
            // The name may be in a block whose keys could not be read, which has been reported.
            None if earlier.iter().any(|placed| placed.block.is_unread) => {
                Ok(earlier.iter().position(|placed| placed.block.is_unread))
            }
            None => {
                let help = suggest::did_you_mean(name, earlier.iter().filter_map(|one| one.name()));
                Err(Fault::new(
                    format!("no example is named `{name}`"),
                    help.unwrap_or_else(|| {
                        format!("add `name={name}` to an earlier block of this page")
                    }),
                ))
            }
        }
    }
}
