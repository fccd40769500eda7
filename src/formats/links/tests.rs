use serde_json::{Value, json};

use super::unpack::{MOST_LZ_PACKED, MOST_UNPACKED, to_lz, to_zlib};
use super::{outlinks, sheet};
use crate::formats::{self, Lines, Positions, exact};
use crate::generate::puzzle;
use crate::grid::{Cell, Digit, Geometry, Position, Variant};
use crate::solve::{Order, Solver};

#[track_caller]
fn read(text: &str) -> Position {
    formats::read(text, None).unwrap_or_else(|error| panic!("{error} for\n{text}")).position
}

#[track_caller]
fn refused(text: &str, cause: &str) {
    let error = formats::read(text, None).expect_err(text).to_string();
    assert!(error.contains(cause) && error.len() < 250, "{error} for\n{text}");
}

/// The line of each item of a list, or its error.
fn listed(text: &str) -> Vec<Result<usize, String>> {
    let items = Positions::new(Lines::of_text(text), None);
    items.map(|item| item.map(|(line, _)| line).map_err(|error| error.to_string())).collect()
}

fn digits(position: &Position) -> String {
    position.line().replace('.', "0")
}

/// A puzzle after a few steps, with one more candidate struck.
fn begun(variant: Variant) -> Position {
    let path = Solver::new(&puzzle(variant, 4, 0), &Order::guide()).unwrap().path();
    let mut position = path[path.len() / 3].0.clone();
    let cell = position.open().iter().find(|&cell| position.marks(cell).len() > 2).unwrap();
    position.eliminate(cell.with(position.marks(cell).first().unwrap()));
    position
}

/// An f-puzzles link to an empty grid with these keys.
fn fpuzzles(mut keys: Value, side: usize) -> String {
    keys["grid"] = json!(vec![vec![json!({}); side]; side]);
    format!("https://www.f-puzzles.com/?load={}", to_lz(&keys.to_string()))
}

fn coach(game: Value) -> String {
    format!("SCv7_32_{}", to_zlib(&game.to_string()))
}

#[test]
fn each_link_that_we_write_reads_back_and_names_its_variant() {
    for (variant, count) in Variant::ALL.into_iter().zip([3, 3, 3, 3, 1, 0]) {
        for position in [puzzle(variant, 4, 0), begun(variant)] {
            let links = outlinks(&position);
            assert_eq!(links.len(), count, "{variant:?}");
            for link in links {
                let back = read(&format!("Stuck here ({}), any ideas?", link.url));
                if variant == Variant::Jigsaw && link.program == "SudokuWiki" {
                    // This packing cannot always tell a last candidate from a placed digit.
                    assert_eq!(back.puzzle(), position.puzzle());
                } else {
                    assert_eq!(back, position, "{link:?}");
                }
                assert_eq!(formats::read(&link.url, variant).unwrap().position, back);
                for other in Variant::ALL.into_iter().filter(|&other| other != variant) {
                    let error = formats::read(&link.url, other).unwrap_err().to_string();
                    assert!(error.contains(&format!("set it to `{}`", variant.id())), "{error}");
                }
                refused(&link.url[..link.url.len() - 20], "damaged or cut short");
            }
        }
    }
}

#[test]
fn a_killer_with_uncaged_cells_is_offered_only_where_it_fits() {
    let cages = puzzle(Variant::Killer, 4, 0).geometry().cages()[2..].to_vec();
    let position = Position::empty(Geometry::new(Variant::Killer, None, cages));
    let links = outlinks(&position);
    assert_eq!(
        links.iter().map(|it| it.program).collect::<Vec<_>>(),
        ["sudoku.coach", "SudokuPad"]
    );
    assert!(links.iter().all(|link| read(&link.url) == position));

    let coded = format!("769:769:{}", "0000:".repeat(79));
    assert_eq!(read(&format!("3x3::k:{coded}")).geometry().uncaged().len(), 79);
    refused(&format!("3x3:d:k:{coded}"), "diagonals and cages");
}

#[test]
fn sudokuwiki_names_the_variant_by_its_page() {
    let link = |page: &str, rest: &str| format!("http://www.sudokuwiki.org/{page}?bd={rest}");
    let x = puzzle(Variant::X, 4, 0);
    assert_eq!(read(&link("SUDOKUX.aspx", &digits(&x))), x);
    let jigsaw = puzzle(Variant::Jigsaw, 4, 0);
    let regions = sheet::regions_of(jigsaw.geometry());
    let map: String = regions.iter().map(|region| (region + 1).to_string()).collect();
    assert_eq!(read(&link("jigsaw.aspx", &format!("{}&jigmap={map}", digits(&jigsaw)))), jigsaw);
    refused(&link("jigsaw.aspx", &format!("{}&shape=3", digits(&jigsaw))), "no `jigmap`");
    refused(&link("Windoku.aspx", &digits(&x)), "`Windoku`");

    // A given 3, a placed 5, the marks 1 and 2, and then all nine.
    let packed = read(&format!("S9B030e0l{}.", "ep".repeat(78)));
    let older = read(&link("sudoku.htm", &format!("091006{}", "uo".repeat(78))));
    for position in [packed, older] {
        let texts = [0, 1, 2].map(|index| position.cell_text(Cell::new(index), true));
        assert_eq!(texts, ["3", "+5", "12"]);
    }
    let colours = ("1".repeat(9) + &"2".repeat(9)).repeat(5);
    let sums = format!("45{}", "00".repeat(8)).repeat(9);
    let rows = read(&link("killersudoku.htm", &format!("{},{sums}", &colours[..81])));
    assert_eq!(rows.geometry().cages().len(), 9);
}

#[test]
fn a_rule_that_we_lack_is_refused_by_name() {
    let thermometer = json!([{"lines": [["R1C1", "R1C2"]]}]);
    let cage = json!([{"cells": ["R1C1", "R1C2"]}]);
    for (keys, cause) in [
        (json!({"antiknight": true, "thermometer": thermometer}), "`antiknight` and `thermometer`"),
        (json!({"diagonal+": true}), "only one diagonal"),
        (json!({"killercage": cage}), "cage with no sum"),
        (json!({"killercage": [{"cells": ["R0C1"], "value": 3}]}), "damaged"),
        (json!({("long".repeat(500)): true}), "`longlong"),
    ] {
        refused(&fpuzzles(keys, 9), cause);
    }
    refused(&fpuzzles(json!({}), 6), "6×6");
    read(&fpuzzles(json!({"antiknight": false, "arrow": [], "title": "A"}), 9).replace('+', " "));
    refused(&coach(json!({"givenConstraints": [{"type": "antiKing"}]})), "`antiKing`");
    refused(&coach(json!({"regions": []})), "no box or region");
    read(&coach(json!({"givenConstraints": [{"type": "cosmeticLine"}]})));
    refused("SCv5_32_abcdef", "another version");
}

#[test]
fn a_players_marks_count_only_if_they_cover_the_grid() {
    let givens = format!("1{}", "0".repeat(80));
    let game = |masks: String| coach(json!({"givenDigits": givens, "userCellCandidates": masks}));
    let marks = |masks| read(&game(masks)).marks(Cell::new(1)).to_string();
    assert_eq!(marks(format!("0-14{}", "-1022".repeat(79))), "23");
    assert_eq!(marks(format!("0-14{}", "-0".repeat(79))), "23456789");
}

#[test]
fn sudokupads_own_json_may_be_shortened() {
    let cells = |number| (0..81).filter(move |&index| sheet::box_of(index, 9) == number);
    let boxes: Vec<Vec<_>> = (0..9).map(|n| cells(n).map(|i| [i / 9, i % 9]).collect()).collect();
    let rows = format!("[,{{v:7}},,,,,,,]{}", ",[,,,,,,,,]".repeat(8));
    let link = |more: &str| {
        let text = format!("{{ce:[{rows}],re:{},{more}}}", json!(boxes));
        format!("https://sudokupad.app/sudoku/scl{}", to_lz(&text))
    };
    assert!(read(&link(r#"ca:[{v:'title: It\'s "a", b'}]"#)).line().starts_with(".7.."));
    refused(&link("lines:[{color:#ccc}]"), "`lines`");
    refused(&link("ca:[{v:'antiknight: true'}]"), "`antiknight`");
    refused(&link("ca:[{ce:[[0,0]],v:3}]"), "`cages`");
}

#[test]
fn runs_of_digits_and_blanks_are_read() {
    let runs = format!("1C{}", "o".repeat(13));
    for site in ["https://sudokuexchange.com/play/?d=2&s=", "sudokupad.app/scf"] {
        assert_eq!(read(&format!("{site}{runs}")).line(), format!("12{}", ".".repeat(79)));
        refused(&format!("{site}{runs}3"), "damaged");
    }
}

#[test]
fn solo_ids_are_read() {
    assert!(read("3x3:a1_2zzz").line().starts_with(".12."));
    let x = read("https://example.org/solo.html#3x3x%3Aa1_2zzz");
    assert_eq!(x.geometry().variant(), Variant::X);
    let sixteen = read(&format!("4x4:16_10{}t", "z".repeat(9)));
    assert!(sixteen.line().starts_with("GA."));
    // Every edge along a row is open, and every edge down a column is a wall.
    let rows = format!("zzv{}", "_".repeat(72));
    let jigsaw = read(&format!("9j:1zzzb,{rows}"));
    assert_eq!(sheet::regions_of(jigsaw.geometry()), (0..81).map(|i| i / 9).collect::<Vec<_>>());
    let killer = read(&format!("3x3k:zzzc,{rows},{}", "45h".repeat(9)));
    assert_eq!(killer.geometry().cages().len(), 9);
    refused(&format!("9j:1zzzb,{rows}_"), "damaged");
    refused(&format!("9jx:1zzzb,{rows}"), "diagonals and irregular regions");
    refused("2x3:a1zh", "6×6");
    let classic = puzzle(Variant::Classic, 4, 0);
    assert_eq!(read(&format!("9x9:{}", classic.line().replace('.', "x"))), classic);
}

#[test]
fn our_own_links_name_their_variant() {
    for position in Variant::ALL.map(begun) {
        let text = exact(&position).replace('+', "%2B").replace(' ', "+").replace('=', "%3D");
        let (text, id) = (text.replace("<>", "%3C%3E"), position.geometry().variant().id());
        assert_eq!(read(&format!("https://example.org/solver/#p={text}&v={id}")), position);
    }
}

#[test]
fn a_link_with_only_an_id_is_an_error_unless_a_post_shows_its_puzzle() {
    let classic = puzzle(Variant::Classic, 4, 0);
    let whole = &outlinks(&classic)[0].url;
    for (link, program) in [
        ("https://sudokupad.app/abc123defg", "SudokuPad"),
        ("https://f-puzzles.com/?id=y6abcdef", "f-puzzles"),
        ("https://sudoku.coach/en/s/Ab3d", "sudoku.coach"),
        ("3x3db#123456", "Solo"),
    ] {
        refused(link, &format!("only the id of a {program} puzzle"));
        assert_eq!(read(&format!("{link}\n{}\n{link}", classic.line())), classic);
        assert_eq!(read(&format!("{} {link}", classic.line())), classic);
        let list = listed(&format!("{link}\n{whole}\n{link}"));
        assert!(matches!(list[..], [Err(_), Ok(2), Err(_)]), "{list:?}");
    }
}

#[test]
fn what_unpacks_to_too_much_is_refused() {
    let large = "a".repeat(MOST_UNPACKED + 1);
    refused(&format!("SCv7_32_{}", to_zlib(&large)), "far more");
    refused(&format!("https://f-puzzles.com/?load={}", to_lz(&large)), "far more");
    refused(&format!("https://sudokupad.app/scl{}", "N".repeat(MOST_LZ_PACKED + 1)), "far more");
}

#[test]
fn an_opensudoku_file_gives_each_game_with_its_line() {
    let game = format!("<game\n data=\"{}\"/>", digits(&puzzle(Variant::Classic, 4, 0)));
    let file =
        |games: &str| format!("<?xml version=\"1.0\"?>\n<opensudoku>\n{games}\n</opensudoku>");
    let games = format!("{game}\n<!-- {game} -->\n<game data='12'/>{game}");
    let list = listed(&file(&games));
    assert!(matches!(list[..], [Ok(3), Err(_), Ok(7)]), "{list:?}");
    assert_eq!(listed(&file(&games).replace('\n', " ")).len(), 3);
    refused(&file(""), "no games");
    refused(&file(&game)[..140], "not valid XML");
}

#[test]
fn unpacked_fpuzzles_json_is_read_however_it_is_laid_out() {
    let mut grid = vec![vec![json!({}); 9]; 9];
    grid[0][0] = json!({"value": 1});
    let puzzle = json!({"grid": grid, "killercage": [{"cells": ["R1C1", "R1C2"], "value": "3"}]});
    for text in [format!("{puzzle}"), format!("{puzzle:#}")] {
        let position = read(&text);
        assert_eq!(position.puzzle().value(Cell::new(0)), Digit::new(1));
        assert_eq!(formats::read(&text, Variant::Killer).unwrap().position, position);
    }
}
