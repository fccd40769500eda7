//! Nice Loop notation, as HoDoKu writes it: `r1c8 -7- r7c8 =5= r7c2`.
//!
//! Each digit stands on a link between cells, and the links inside a cell are left out.

use super::{Term, WrittenChain};
use crate::grid::{CellSet, Digit, Digits};
use crate::notation::cursor::Cursor;
use crate::notation::error::{Expected, SyntaxError};

#[derive(Clone, Copy, PartialEq)]
struct Link {
    digit: Digit,
    is_strong: bool,
}

/// `links[i]` follows `nodes[i]`.
struct Path {
    /// The `4-` before the first node.
    lead: Option<Link>,
    nodes: Vec<CellSet>,
    links: Vec<Link>,
    /// The `-4` after the last.
    trail: Option<Link>,
}

/// Whether the text has a link such as `-7-` or `=7=`.
pub(super) fn is_used_in(text: &str) -> bool {
    let symbols: Vec<char> = text.chars().filter(|c| !c.is_whitespace()).collect();
    let is_link = |three: &[char]| matches!(three, ['-', digit, '-'] | ['=', digit, '='] if digit.is_ascii_alphanumeric());
    !text.contains('(') && symbols.windows(3).any(is_link)
}

pub(super) fn read(mut cursor: Cursor<'_>) -> Result<WrittenChain, SyntaxError> {
    let heading = cursor.attempt(heading).unwrap_or(Digits::EMPTY);
    let mut path = path(&mut cursor)?;
    let (Some(&first), Some(&last)) = (path.links.first(), path.links.last()) else {
        return Err(cursor.expected(Expected::LinkWithDigit));
    };
    // A continuous loop repeats its last link before it, and its first link after it.
    let has_no_ends = [(None, None), (Some(last), Some(first))].contains(&(path.lead, path.trail));
    if has_no_ends && path.nodes.first() == path.nodes.last() {
        (path.lead, path.trail) = (None, None);
        return Ok(close(expand(&path), first, last));
    }
    // A remote pair gives its two digits in front, and leaves out its ends.
    let other = |link: Link| {
        let digit = heading.without(link.digit).single()?;
        (!link.is_strong && heading.len() == 2).then_some(Link { digit, is_strong: false })
    };
    (path.lead, path.trail) = (path.lead.or(other(first)), path.trail.or(other(last)));
    Ok(expand(&path))
}

/// The digits that HoDoKu lists before a chain: the `4/8` of `4/8 4- r6c2 …`.
fn heading(cursor: &mut Cursor<'_>) -> Option<Digits> {
    let digits = cursor.digits(&["/", ","]).ok()?;
    let mut ahead = *cursor;
    (cursor.touches(char::is_whitespace) && !ahead.eat_any(&["-", "="]))
        .then(|| digits.into_iter().collect())
}

fn path(cursor: &mut Cursor<'_>) -> Result<Path, SyntaxError> {
    let lead = cursor.attempt(|ahead| {
        ahead.eat_any(&["-", "="]);
        let digit = ahead.digit().ok()?;
        Some(Link { digit, is_strong: ahead.either(&["-"], "=")? })
    });
    let mut path = Path { lead, nodes: Vec::new(), links: Vec::new(), trail: None };
    loop {
        cursor.label();
        path.nodes.push(cursor.enclosed_cells()?);
        if cursor.is_done() {
            return Ok(path);
        }
        let is_strong = cursor.either(&["-"], "=");
        let is_strong = is_strong.ok_or_else(|| cursor.expected(Expected::LinkWithDigit))?;
        let link = Link { digit: cursor.digit()?, is_strong };
        if !cursor.is_done() {
            cursor.require(if is_strong { "=" } else { "-" })?;
        }
        if cursor.is_done() {
            return Ok(Path { trail: Some(link), ..path });
        }
        path.links.push(link);
    }
}

/// Puts in the link inside each node where the digit changes.
fn expand(path: &Path) -> WrittenChain {
    let mut written = WrittenChain::default();
    let mut before = path.lead;
    for (index, &cells) in path.nodes.iter().enumerate() {
        let after = path.links.get(index).copied().or(path.trail);
        if let Some(link) = before {
            written.push(link.is_strong, Term::of(link.digit, cells));
        }
        if let Some(link) =
            after.filter(|link| before.is_none_or(|other| other.digit != link.digit))
        {
            written.push(!link.is_strong, Term::of(link.digit, cells));
        }
        before = after;
    }
    written
}

/// Puts in the link inside the cell where a loop starts and ends.
fn close(mut written: WrittenChain, first: Link, last: Link) -> WrittenChain {
    if first.digit == last.digit {
        return written;
    }
    let [start, end] = [0, written.terms.len() - 1].map(|index| written.terms[index].clone());
    match (first.is_strong, last.is_strong) {
        (true, true) => written.is_loop = true,
        // With one link of each kind, the weak link's digit is eliminated.
        (true, false) => {
            written.terms.insert(0, end);
            written.signs.insert(0, super::Sign::Weak);
        }
        (false, is_last_strong) => written.push(!is_last_strong, start),
    }
    written
}
