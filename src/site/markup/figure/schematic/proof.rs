//! Proves a schematic's removals, by trying every way to place all nine copies of its digit.

use crate::diagram::Schematic;
use crate::grid::{CellSet, Geometry};
use crate::site::base::Fault;

pub(super) fn prove(schematic: &Schematic, geometry: &Geometry) -> Result<(), Fault> {
    let free = geometry.cells().collect::<CellSet>() - schematic.absent;
    // With no placement at all, anything would follow.
    if placement(free, geometry).is_none() {
        let full = geometry.houses().find(|&house| !geometry.cells_of(house).intersects(free));
        let cause = full.map(|house| format!(": all of `{}` is `/`", geometry.house_code(house)));
        return Err(Fault::new(
            format!(
                "no way of placing all nine copies of the digit avoids every `/`{}",
                cause.unwrap_or_default()
            ),
            "no puzzle can hold this pattern, so it proves nothing; take away a `/`",
        ));
    }
    for cell in schematic.removed {
        if let Some(cells) = placement(free - geometry.peers(cell), geometry) {
            let names: Vec<_> = cells.iter().map(|cell| geometry.cell_name(cell)).collect();
            return Err(Fault::new(
                format!(
                    "the `*` in {} is not proved: the digit could be in {}",
                    geometry.cell_name(cell),
                    names.join(", ")
                ),
                "make it a `.`, or add the `/` that rules those cells out",
            ));
        }
    }
    Ok(())
}

/// Nine of the free cells, one in each row, column and box. Among cells that do not see a given
/// one, every such placement uses that cell.
fn placement(free: CellSet, geometry: &Geometry) -> Option<CellSet> {
    // The house with the fewest places goes first, so that a dead end is met at once.
    let places = geometry.houses().map(|house| geometry.cells_of(house) & free);
    let Some(places) = places.filter(|places| places.len() != 1).min_by_key(|places| places.len())
    else {
        return Some(free);
    };
    places.iter().find_map(|cell| placement(free - geometry.peers(cell), geometry))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::step::templates::each_template;

    #[test]
    fn a_removal_is_proved_just_when_a_full_listing_never_uses_it() {
        let (geometry, mut random) = (Geometry::classic(), fastrand::Rng::with_seed(1));
        let (mut proved, mut refused, mut impossible) = (0, 0, 0);
        for _ in 0..60 {
            let absent = geometry.cells().filter(|_| random.usize(..10) < 6).collect();
            let schematic = Schematic { absent, ..Schematic::default() };
            let mut used = CellSet::EMPTY;
            each_template(&schematic.position(), schematic.digit(), &mut |cells| used |= cells);
            impossible += usize::from(used.is_empty());
            for cell in geometry.cells().filter(|&cell| !absent.contains(cell)) {
                let starred = Schematic { removed: CellSet::of(cell), ..schematic.clone() };
                let is_proved = prove(&starred, &geometry).is_ok();
                assert_eq!(is_proved, !used.is_empty() && !used.contains(cell), "{absent:?}");
                *(if is_proved { &mut proved } else { &mut refused }) += 1;
            }
        }
        assert!(proved > 50 && refused > 50 && impossible > 5, "{proved} {refused} {impossible}");
    }
}
