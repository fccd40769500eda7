//! Seeded puzzles: clues are taken at random from a random full grid while one solution remains.

mod classic;
mod random;
mod symmetry;
mod variant;

use crate::grid::{Position, Variant};
pub(crate) use classic::neighbour;
pub(crate) use random::Random;
pub(crate) use symmetry::Symmetry;

/// Puzzle number `index` of the series that `seed` names. It is the same on every machine, and
/// any one of a series can be made without those before it.
pub(crate) fn puzzle(variant: Variant, seed: u64, index: u64) -> Position {
    let mut random = Random::new(seed, index);
    match variant {
        Variant::Classic => classic::puzzle(&mut random),
        Variant::Jigsaw => variant::jigsaw(&mut random),
        Variant::Killer => variant::killer(&mut random),
        Variant::X | Variant::Sixteen | Variant::Samurai => {
            variant::on_standard_grid(variant, &mut random)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::exact;

    /// People publish seeds, so a change that fails this test breaks their puzzles.
    #[test]
    fn known_seeds_give_the_puzzles_that_they_always_have() {
        let mut covered = Vec::new();
        for line in include_str!("known_seeds.txt").lines().skip(1) {
            let fields: Vec<_> = line.splitn(4, ' ').collect();
            let variant = Variant::from_id(fields[0]).unwrap();
            let made = puzzle(variant, fields[1].parse().unwrap(), fields[2].parse().unwrap());
            assert_eq!(exact(&made), fields[3], "{:?}", &fields[..3]);
            covered.push(variant);
        }
        covered.dedup();
        assert_eq!(covered, Variant::ALL);
    }
}
