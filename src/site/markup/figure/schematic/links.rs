//! The links of a schematic. They need name no digit: `r2c2=r2c8-r5c8`.

use crate::diagram::Schematic;
use crate::explain::sketch::{Link, LinkRole};
use crate::grid::{CellSet, Geometry};
use crate::site::base::Fault;

pub(super) fn read(
    text: &str,
    schematic: &Schematic,
    geometry: &Geometry,
) -> Result<Vec<Link>, Fault> {
    let ends = text.split(['=', '-']).map(|name| end(name.trim(), schematic, geometry));
    let ends = ends.collect::<Result<Vec<_>, _>>()?;
    if ends.len() < 2 {
        return Err(unreadable(format!("`{text}` has no link")));
    }
    let link = |(pair, sign): (&[CellSet], &str)| {
        let (role, verdict) = match sign {
            "=" => (LinkRole::Strong, strong(pair[0], pair[1], schematic, geometry)),
            _ => (LinkRole::Weak, weak(pair[0], pair[1], geometry)),
        };
        verdict.map_err(|why| {
            let [from, to] = [pair[0], pair[1]].map(|cells| geometry.cells_code(cells));
            let help = "correct it, or put a `/` wherever the digit cannot be";
            Fault::new(format!("in `links`, `{from}{sign}{to}` does not hold: {why}"), help)
        })?;
        let [from, to] = [pair[0], pair[1]].map(|end| end.candidates(schematic.digit()).collect());
        Ok(Link { role, from, to })
    };
    ends.windows(2).zip(text.matches(['=', '-'])).map(link).collect()
}

fn unreadable(why: impl std::fmt::Display) -> Fault {
    let help = "write `r2c2=r2c8` for a strong link and `r2c8-r5c8` for a weak one, with `;` \
                between links that do not join up";
    Fault::new(format!("cannot read `links`: {why}"), help)
}

/// The cells at one end of a link.
fn end(name: &str, schematic: &Schematic, geometry: &Geometry) -> Result<CellSet, Fault> {
    let named = schematic.named_digit.map(|digit| format!("({digit})"));
    let mut prefixes = named.as_deref().into_iter().chain(["(X)", "(x)"]);
    let name = prefixes.find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(name);
    let cells = geometry.parse_cell_list(name).map_err(unreadable)?;
    match (cells - schematic.drawn()).first() {
        _ if cells.is_empty() => Err(unreadable("a link has no cell at one end")),
        Some(cell) => Err(Fault::new(
            format!("`links` names {}, where the digit is not drawn", geometry.cell_name(cell)),
            "write an `X` there, or correct the link",
        )),
        None => Ok(cells),
    }
}

/// Why a link does not hold.
#[derive(Debug, thiserror::Error)]
enum NoLink {
    #[error("{0} is at both ends")]
    SameCell(String),
    #[error("its cells share no row, column or box")]
    NoSharedHouse,
    #[error("`{house}` has other places for the digit: {others}")]
    OtherPlaces { house: String, others: String },
    #[error("{0} does not see {1}")]
    OutOfSight(String, String),
}

fn strong(
    from: CellSet,
    to: CellSet,
    schematic: &Schematic,
    geometry: &Geometry,
) -> Result<(), NoLink> {
    if let Some(cell) = (from & to).first() {
        return Err(NoLink::SameCell(geometry.cell_name(cell)));
    }
    let others = |house| geometry.cells_of(house) - schematic.absent - from - to;
    let house = geometry.houses_holding(from | to).min_by_key(|&house| others(house).len());
    match house {
        None => Err(NoLink::NoSharedHouse),
        Some(house) if others(house).is_empty() => Ok(()),
        Some(house) => Err(NoLink::OtherPlaces {
            house: geometry.house_code(house),
            others: geometry.cells_code(others(house)),
        }),
    }
}

fn weak(from: CellSet, to: CellSet, geometry: &Geometry) -> Result<(), NoLink> {
    let mut pairs = from.iter().flat_map(|a| to.iter().map(move |b| (a, b)));
    match pairs.find(|&(a, b)| !geometry.sees(a, b)) {
        Some((a, b)) if a == b => Err(NoLink::SameCell(geometry.cell_name(a))),
        Some((a, b)) => Err(NoLink::OutOfSight(geometry.cell_name(a), geometry.cell_name(b))),
        None => Ok(()),
    }
}
