//! A picture of flat colours and their edges, in 256 colours: a quarter of the bytes to compress.

use std::cmp::Reverse;

type Rgb = [u8; 3];

/// Colours are told apart by this many bits of each channel.
const BITS: usize = 5;

/// The colours that are too alike to tell apart.
#[derive(Clone, Copy, Default)]
struct Shade {
    pixels: usize,
    /// The one with the longest run, so that a flat area keeps its exact colour.
    colour: Rgb,
    longest_run: usize,
}

fn shade_of([red, green, blue, _]: [u8; 4]) -> usize {
    let bits = |channel: u8| usize::from(channel) >> (8 - BITS);
    (bits(red) << BITS | bits(green)) << BITS | bits(blue)
}

/// The commonest colours of an opaque RGBA picture, and for each pixel the index of the nearest.
pub(super) fn reduce(rgba: &[u8]) -> (Vec<u8>, Vec<u8>) {
    let pixels = rgba.as_chunks::<4>().0;
    let runs: Vec<_> = pixels.chunk_by(|a, b| a == b).map(|run| (run[0], run.len())).collect();
    let mut shades = vec![Shade::default(); 1 << (3 * BITS)];
    for &(pixel @ [red, green, blue, _], length) in &runs {
        let shade = &mut shades[shade_of(pixel)];
        shade.pixels += length;
        if length > shade.longest_run {
            (shade.colour, shade.longest_run) = ([red, green, blue], length);
        }
    }
    let mut used: Vec<_> = shades.iter().filter(|shade| shade.pixels > 0).collect();
    used.sort_by_key(|shade| Reverse(shade.pixels));
    let palette: Vec<Rgb> = used.iter().take(256).map(|shade| shade.colour).collect();
    let mut nearest = vec![None; shades.len()];
    let mut indices = Vec::with_capacity(pixels.len());
    for (pixel, length) in runs {
        let shade = shade_of(pixel);
        let index = nearest[shade].get_or_insert_with(|| closest(&palette, shades[shade].colour));
        indices.extend(std::iter::repeat_n(*index, length));
    }
    (palette.concat(), indices)
}

fn closest(palette: &[Rgb], colour: Rgb) -> u8 {
    let distance = |other: &Rgb| -> u32 {
        other.iter().zip(colour).map(|(&a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    (0..=u8::MAX).zip(palette).min_by_key(|(_, other)| distance(other)).map_or(0, |(at, _)| at)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flat_areas_keep_their_colours_and_the_rest_come_close() {
        let flat = [[251, 248, 241, 255], [11, 92, 173, 255]].map(|pixel| [pixel; 500]).concat();
        let blend = (0..400_u32).map(|n| [(n % 20 * 8) as u8, (n / 20 * 8) as u8, 0, 255]);
        let pixels: Vec<_> = flat.into_iter().chain([[250, 249, 240, 255]]).chain(blend).collect();
        let (palette, indices) = reduce(pixels.as_flattened());
        assert_eq!((palette.len(), indices.len()), (3 * 256, pixels.len()));
        for (at, (pixel, &index)) in pixels.iter().zip(&indices).enumerate() {
            let shown = &palette[3 * usize::from(index)..][..3];
            let error = shown.iter().zip(pixel).map(|(a, &b)| a.abs_diff(b)).max();
            assert!(error <= Some(if at < 1000 { 0 } else { 64 }), "{at}: {shown:?}");
        }
    }
}
