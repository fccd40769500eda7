//! Turns a chain as written into its links, checking them in the order written.

use std::ops::Range;

use super::error::Refusal;
use super::links;
use crate::grid::Position;
use crate::messages::{Message, message};
use crate::notation::{Sign, Term, WrittenChain};
use crate::step::chain::{Chain, Closure, Node, Strong};

/// The chains that the text may mean, likeliest first. They differ only in which digit of a set
/// is an end.
pub(super) fn readings(position: &Position, written: &WrittenChain) -> Result<Vec<Chain>, Refusal> {
    let resolver = Resolver { position, written };
    let WrittenChain { terms, signs, is_loop, .. } = written;
    let refuse = |why| Refusal::new(position, why);
    if signs.is_empty() {
        return Err(refuse(message!("verify-no-link")));
    }
    let is_weak = Sign::is_weak;
    if let Some(index) = (1..signs.len()).find(|&i| is_weak(&signs[i]) == is_weak(&signs[i - 1])) {
        let (number, link, is_weak) =
            (index + 1, resolver.link_text(index), is_weak(&signs[index]));
        return Err(refuse(message!("verify-not-alternating", number, link, is_weak)));
    }
    let last = terms.len() - 1;
    let (weak_start, weak_end) = (is_weak(&signs[0]), is_weak(&signs[last - 1]));
    let (first_link, end) = (usize::from(weak_start), last - usize::from(weak_end));
    let comes_round = resolver.node(0).is_ok() && resolver.node(0) == resolver.node(last);
    if first_link >= end || (weak_start || weak_end) && !comes_round {
        return Err(refuse(message!("verify-weak-end")));
    }
    let victim = match (weak_start, weak_end) {
        (true, true) => Some(resolver.victim().map_err(refuse)?),
        _ => None,
    };
    let is_loop = victim.is_none() && (weak_start || weak_end || *is_loop && !comes_round);

    let (mut chains, mut first_fault) = (Vec::new(), None);
    for links in resolver.follow(first_link..end, victim.as_ref())? {
        match close(position, links, victim.as_ref(), is_loop) {
            Ok(chain) => chains.push(chain),
            Err(why) => first_fault = first_fault.or(Some(why)),
        }
    }
    match first_fault.filter(|_| chains.is_empty()) {
        Some(why) if weak_end => Err(resolver.fault(last - 1, why)),
        Some(why) if weak_start => Err(resolver.fault(0, why).after(last)),
        Some(why) => Err(refuse(message!("verify-closing-link-fails", why)).after(last)),
        None => Ok(chains),
    }
}

/// A link that has been checked.
#[cfg(feature = "site")]
pub(crate) enum Piece {
    Strong(Strong),
    Weak(Node, Node),
}

/// Checks each link by itself, in a piece of a chain that starts or ends with a weak link.
#[cfg(feature = "site")]
pub(super) fn each_link(
    position: &Position,
    written: &WrittenChain,
) -> Result<Vec<Piece>, Refusal> {
    let resolver = Resolver { position, written };
    let mut pieces = Vec::new();
    for (index, sign) in written.signs.iter().enumerate() {
        let weak = || {
            let (from, to) = (resolver.node(index)?, resolver.node(index + 1)?);
            links::weak(position, &from, &to).map(|()| Piece::Weak(from, to))
        };
        match sign.is_weak() {
            true => pieces.push(weak().map_err(|why| resolver.fault(index, why))?),
            false => {
                pieces.extend(resolver.strong(index)?.0.into_iter().take(1).map(Piece::Strong))
            }
        }
    }
    Ok(pieces)
}

/// The chain as a loop, if it ends by coming back to the set or cell in which it started.
pub(super) fn closed_on_first_set(written: &WrittenChain) -> Option<WrittenChain> {
    let [first, second, .., before_last, last] = &written.terms[..] else { return None };
    let [Sign::Strong, .., last_sign] = &written.signs[..] else { return None };
    if [second, last].iter().any(|term| term.cells != first.cells) {
        return None;
    }
    let mut closed = written.clone();
    let (entry, all) = (first.digit_set(), first.digit_set() | second.digit_set());
    if *last_sign == Sign::Weak && last.digit_set().is_subset(entry) {
        // `(19=5)r1c56 - … - (1)r1c56`: the last node says which digit the loop enters by.
        closed.terms[0] = last.clone();
        closed.terms[1].digits.splice(0..0, (entry - last.digit_set()).iter());
        return Some(closed);
    }
    let is_repeat = *last_sign == Sign::Strong
        && written.terms.len() > 4
        && before_last.cells == first.cells
        && before_last.digit_set() == entry
        && before_last.digit_set() | last.digit_set() == all;
    closed.terms.pop();
    closed.signs.pop();
    is_repeat.then_some(closed)
}

/// Makes the links a chain, checking the weak link that joins its ends if it is a loop.
fn close(
    position: &Position,
    mut links: Vec<Strong>,
    victim: Option<&Node>,
    is_loop: bool,
) -> Result<Chain, Message> {
    // A rectangle that is an end comes last.
    if links[0].from.0.is_empty() {
        links.reverse();
        links.iter_mut().for_each(|link| std::mem::swap(&mut link.from, &mut link.to));
    }
    let (first, last) = (&links[0].from, &links[links.len() - 1].to);
    let closure = match victim {
        Some(victim) => {
            links::weak(position, last, victim).map(|()| Closure::Through(victim.0[0]))?
        }
        None if is_loop => links::weak(position, last, first).map(|()| Closure::Continuous)?,
        None if first == last => Closure::Meeting,
        None => Closure::Open,
    };
    Ok(Chain { links, closure })
}

struct Resolver<'a> {
    position: &'a Position,
    written: &'a WrittenChain,
}

impl Resolver<'_> {
    /// A link in notation: `(7)r1c5 - (7)r4c5`.
    fn link_text(&self, index: usize) -> String {
        let [a, b] =
            [index, index + 1].map(|i| self.written.terms[i].text(self.position.geometry()));
        let sign = if self.written.signs[index].is_weak() { '-' } else { '=' };
        format!("{a} {sign} {b}")
    }

    /// Says that the link at `index` does not hold.
    fn fault(&self, index: usize, why: Message) -> Refusal {
        let (number, link) = (index + 1, self.link_text(index));
        let message = message!("verify-link-fails", number, link, why);
        Refusal::new(self.position, message).after(index)
    }

    fn node(&self, index: usize) -> Result<Node, Message> {
        links::node(self.position, &self.written.terms[index])
    }

    /// The candidate at which a loop has two weak links.
    fn victim(&self) -> Result<Node, Message> {
        let victim = self.node(0)?.single();
        victim.map(Node::from).ok_or_else(|| message!("verify-loop-from-group"))
    }

    /// The ways to read the links at these indexes, one for each pair of ends. `victim` is the
    /// candidate before the first of them, if there is one.
    fn follow(
        &self,
        indexes: Range<usize>,
        victim: Option<&Node>,
    ) -> Result<Vec<Vec<Strong>>, Refusal> {
        let mut partial: Vec<Vec<Strong>> = vec![Vec::new()];
        let mut index = indexes.start;
        while index < indexes.end {
            let (ways, span) = self.strong(index)?;
            let (mut longer, mut first_fault): (Vec<Vec<Strong>>, _) = (Vec::new(), None);
            for links in &partial {
                let before = links.last().map(|link| &link.to).or(victim);
                for way in &ways {
                    let start = &links.first().unwrap_or(way).from;
                    let has_same_ends = |known: &Vec<Strong>| {
                        known[0].from == *start && known[links.len()].to == way.to
                    };
                    match before.map_or(Ok(()), |node| links::weak(self.position, node, &way.from))
                    {
                        Err(why) => first_fault = first_fault.or(Some(why)),
                        Ok(()) if longer.iter().any(has_same_ends) => {}
                        Ok(()) => longer.push(links.iter().chain([way]).cloned().collect()),
                    }
                }
            }
            if let Some(why) = first_fault.filter(|_| longer.is_empty()) {
                return Err(self.fault(index - 1, why));
            }
            (partial, index) = (longer, index + span + 1);
        }
        Ok(partial)
    }

    /// The ways to read the strong link at `index`, and how many signs it takes up.
    fn strong(&self, index: usize) -> Result<(Vec<Strong>, usize), Refusal> {
        let (position, WrittenChain { terms, signs, .. }) = (self.position, self.written);
        let (a, b) = (&terms[index], &terms[index + 1]);
        // A missing candidate is blamed on the weak link that leads to it, which comes first.
        if index > 0 && !a.is_rectangle {
            self.node(index).map_err(|why| self.fault(index - 1, why))?;
        }
        if signs.get(index + 1) == Some(&Sign::WeakByRectangle) {
            let ways = self.across_rectangle(index).map_err(|why| self.fault(index + 1, why))?;
            return Ok((ways, 3));
        }
        let ways = || match &signs[index] {
            Sign::StrongByRectangle(pattern) => {
                links::by_rectangle(position, self.node(index)?, self.node(index + 1)?, pattern)
            }
            Sign::StrongBySet(set) => {
                links::by_set(position, self.node(index)?, self.node(index + 1)?, *set)
            }
            _ if b.is_rectangle && index + 2 == terms.len() => {
                links::by_rectangle(position, self.node(index)?, Node::default(), b)
            }
            _ if a.is_rectangle && index == 0 => {
                links::by_rectangle(position, Node::default(), self.node(1)?, a)
            }
            _ => links::strong(position, a, b),
        };
        Ok((ways().map_err(|why| self.fault(index, why))?, 1))
    }

    /// `(5=27)r12c1 -[UR]- (27=5)r12c4` is one strong link, between the extras of the two sides.
    fn across_rectangle(&self, index: usize) -> Result<Vec<Strong>, Message> {
        match self.written.terms.get(index..index + 4) {
            Some([_, a, b, _]) if a.digit_set() == b.digit_set() => {
                let whole = Term { cells: a.cells | b.cells, ..a.clone() };
                links::by_rectangle(self.position, self.node(index)?, self.node(index + 3)?, &whole)
            }
            _ => Err(message!("link-rectangle-sides-differ")),
        }
    }
}
