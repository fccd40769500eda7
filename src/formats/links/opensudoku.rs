//! OpenSudoku's files: XML with a `<game data="…"/>` for each puzzle.

use crate::formats::draft::{Draft, Layout};
use crate::formats::token;
use crate::messages::{Message, message};

/// The part of a line from the root's opening tag onwards, if the line is markup and has that tag.
pub(in crate::formats) fn start(line: &str) -> Option<&str> {
    let at = line.find("<opensudoku")?;
    line.trim_start_matches(['\u{feff}', ' ', '\t']).starts_with('<').then(|| &line[at..])
}

pub(in crate::formats) fn ends(line: &str) -> bool {
    line.contains("</opensudoku")
}

/// Each puzzle, with the number of lines above it. There is always at least one item.
pub(in crate::formats) fn read(xml: &str) -> Vec<(usize, Result<Draft, Message>)> {
    let document = match roxmltree::Document::parse(xml) {
        Ok(document) => document,
        Err(error) => {
            let above = (error.pos().row as usize).saturating_sub(1);
            return vec![(above, Err(message!("link-opensudoku-invalid")))];
        }
    };
    let (mut games, mut counted, mut above) = (Vec::new(), 0, 0);
    for game in document.descendants().filter(|node| node.has_tag_name("game")) {
        above += xml[counted..game.range().start].matches('\n').count();
        counted = game.range().start;
        let data = game.attribute("data").unwrap_or_default().replace(char::is_whitespace, "");
        games.push((above, Draft::new(token::per_character(&data), Layout::Record)));
    }
    if games.is_empty() {
        games.push((0, Err(message!("link-opensudoku-empty"))));
    }
    games
}
