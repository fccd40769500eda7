//! The letters on a social card.

use std::fs;

use crate::support::Site;

/// It draws 数 and 独 as plain squares, and 独数 as a ligature of one square.
const SQUARES: &[u8] = include_bytes!("squares.ttf");

fn card(site: &Site) -> Vec<u8> {
    fs::read(site.path("public/a/card.png")).unwrap()
}

#[test]
fn latin_greek_and_cyrillic_are_drawn() {
    let cards = ["Łódź", "Ŋódź", "Небо", "Нева", "Λύση", "Λύσω"].map(|title| {
        let site = Site::new().page("a", title, "");
        site.run(&["check", "--strict"]).succeeds();
        site.build().succeeds();
        card(&site)
    });
    assert!(cards.chunks(2).all(|pair| pair[0] != pair[1]));
    assert!(cards[0].len() < 60_000, "{} bytes", cards[0].len());
}

#[test]
fn other_letters_need_a_font_of_the_sites_own() {
    let site = Site::new().page("a", "Небоскрёб 数独 Łódź", "");
    site.check().succeeds().reports("content/a.md:2", "no font has `数独`");
    site.write("static/fonts/mine.ttf", "not a font");
    site.check().succeeds().says("`static/fonts/mine.ttf` is not a font");
    site.build().succeeds();
    let without = card(&site);
    site.write("static/fonts/mine.ttf", SQUARES);
    site.run(&["check", "--strict"]).succeeds();
    site.build().succeeds();
    assert_ne!(card(&site), without);
}

#[test]
fn a_line_may_mix_fonts_and_end_in_a_ligature() {
    let site = Site::new().page("a", "Łódź 独数", "").file("static/fonts/mine.ttf", SQUARES);
    site.build().succeeds();
    let joined = card(&site);
    let site = site.page("a", "Łódź 数独", "");
    site.build().succeeds();
    assert_ne!(card(&site), joined);
}
