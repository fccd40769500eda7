//! From a chain as written to its links, checked in the order written.

use super::links;
use super::parse::{Sign, Term, Written};
use crate::grid::{Candidate, Digits, Position};
use crate::step::chain::{Chain, Closure, Node, Strong};

/// The chains that the text may mean, likeliest first. They differ only in which digit of a set
/// is an end.
pub(super) fn readings(position: &Position, written: &Written) -> Result<Vec<Chain>, String> {
    let reader = Reader { position, written };
    let Written { terms, signs, is_loop } = written;
    if signs.is_empty() {
        return Err("the chain has no link; join two nodes with `=`".into());
    }
    let is_weak = |sign: &Sign| matches!(sign, Sign::Weak | Sign::WeakByRectangle);
    if let Some(index) = (1..signs.len()).find(|&i| is_weak(&signs[i]) == is_weak(&signs[i - 1])) {
        let kind = if is_weak(&signs[index]) { "weak" } else { "strong" };
        return Err(format!(
            "{} is the second {kind} link in a row; strong and weak links must alternate",
            reader.name(index)
        ));
    }
    let last = terms.len() - 1;
    let (weak_start, weak_end) = (is_weak(&signs[0]), is_weak(&signs[last - 1]));
    let (first_link, end) = (usize::from(weak_start), last - usize::from(weak_end));
    let comes_round = reader.node(0).is_ok() && reader.node(0) == reader.node(last);
    if first_link >= end || (weak_start || weak_end) && !comes_round {
        return Err("a chain must start and end with a strong link (`=`), unless it comes back to its first node".into());
    }
    let victim = match (weak_start, weak_end) {
        (true, true) => Some(reader.victim()?),
        _ => None,
    };
    let is_loop = victim.is_none() && (weak_start || weak_end || *is_loop && !comes_round);

    // Each partial chain has its own pair of ends.
    let mut partial: Vec<Vec<Strong>> = vec![Vec::new()];
    let mut index = first_link;
    while index < end {
        let (ways, span) = reader.strong(index)?;
        let (mut longer, mut first_fault): (Vec<Vec<Strong>>, _) = (Vec::new(), None);
        for links in &partial {
            for way in &ways {
                let before = links.last().map(|link| &link.to).or(victim.as_ref());
                let start = &links.first().unwrap_or(way).from;
                let has_ends = |known: &Vec<Strong>| {
                    known[0].from == *start && known[links.len()].to == way.to
                };
                match before.map_or(Ok(()), |before| links::weak(position, before, &way.from)) {
                    Err(why) => drop(first_fault.get_or_insert(why)),
                    Ok(()) if longer.iter().any(has_ends) => {}
                    Ok(()) => longer.push([&links[..], std::slice::from_ref(way)].concat()),
                }
            }
        }
        if let (true, Some(why)) = (longer.is_empty(), first_fault) {
            return Err(reader.fault(index - 1, why));
        }
        (partial, index) = (longer, index + span + 1);
    }

    let (mut chains, mut first_fault) = (Vec::new(), None);
    for links in partial {
        match close(position, links, victim.as_ref(), is_loop) {
            Ok(chain) => chains.push(chain),
            Err(why) => drop(first_fault.get_or_insert(why)),
        }
    }
    match first_fault.filter(|_| chains.is_empty()) {
        Some(why) if weak_end => Err(reader.fault(last - 1, why)),
        Some(why) if weak_start => Err(reader.fault(0, why)),
        Some(why) => Err(format!("the weak link that closes the loop does not hold: {why}")),
        None => Ok(chains),
    }
}

fn close(
    position: &Position,
    mut links: Vec<Strong>,
    victim: Option<&Node>,
    is_loop: bool,
) -> Result<Chain, String> {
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

struct Reader<'a> {
    position: &'a Position,
    written: &'a Written,
}

impl Reader<'_> {
    /// "link 2, `(7)r1c5 - (7)r4c5`,".
    fn name(&self, index: usize) -> String {
        let [a, b] =
            [index, index + 1].map(|i| self.written.terms[i].text(self.position.geometry()));
        let sign = match self.written.signs[index] {
            Sign::Strong | Sign::StrongByRectangle(_) | Sign::StrongBySet(_) => '=',
            Sign::Weak | Sign::WeakByRectangle => '-',
        };
        format!("link {}, `{a} {sign} {b}`,", index + 1)
    }

    fn fault(&self, index: usize, why: String) -> String {
        format!("{} does not hold: {why}", self.name(index))
    }

    fn node(&self, index: usize) -> Result<Node, String> {
        links::node(self.position, &self.written.terms[index])
    }

    /// The candidate at which a loop has two weak links.
    fn victim(&self) -> Result<Node, String> {
        let victim: Option<Candidate> = self.node(0)?.single();
        victim.map(Node::from).ok_or_else(|| {
            "a loop with two weak links at its first node must start from one candidate; leave that node out to eliminate several".into()
        })
    }

    /// The ways to read the strong link at `index`, and how many signs it takes up.
    fn strong(&self, index: usize) -> Result<(Vec<Strong>, usize), String> {
        let (position, Written { terms, signs, .. }) = (self.position, self.written);
        let (a, b) = (&terms[index], &terms[index + 1]);
        // A weak link to a candidate that is not there fails first.
        if index > 0 && !a.is_rectangle {
            self.node(index).map_err(|why| self.fault(index - 1, why))?;
        }
        if signs.get(index + 1) == Some(&Sign::WeakByRectangle) {
            let ways = self.across_rectangle(index).map_err(|why| self.fault(index + 1, why))?;
            return Ok((ways, 3));
        }
        let ways = || match &signs[index] {
            Sign::StrongByRectangle(pattern) => links::by_rectangle(
                position,
                self.node(index)?,
                self.node(index + 1)?,
                pattern.clone(),
            ),
            Sign::StrongBySet(set) => {
                links::by_set(position, self.node(index)?, self.node(index + 1)?, *set)
            }
            _ if b.is_rectangle && index + 2 == terms.len() => {
                links::by_rectangle(position, self.node(index)?, Node::default(), b.forbidden())
            }
            _ if a.is_rectangle && index == 0 => {
                links::by_rectangle(position, Node::default(), self.node(1)?, a.forbidden())
            }
            _ => links::strong(position, a, b),
        };
        Ok((ways().map_err(|why| self.fault(index, why))?, 1))
    }

    /// `(5=27)r12c1 -[UR]- (27=5)r12c4` is one strong link, between the extras of the two sides.
    fn across_rectangle(&self, index: usize) -> Result<Vec<Strong>, String> {
        let digits = |term: &Term| term.digits.iter().copied().collect::<Digits>();
        match self.written.terms.get(index..index + 4) {
            Some([_, a, b, _]) if digits(a) == digits(b) => {
                let whole = Term { cells: a.cells | b.cells, ..a.clone() };
                links::by_rectangle(self.position, self.node(index)?, self.node(index + 3)?, whole.forbidden())
            }
            _ => Err("`-[UR]-` joins two sides with the same pair, as in `(5=27)r12c1 -[UR]- (27=5)r12c4`".into()),
        }
    }
}
