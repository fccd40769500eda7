use super::*;
use crate::generate::Random;
use crate::solve::{Order, Solver};
use crate::testing::{after_basics, position, puzzles};

const PUZZLE: &str =
    "6..2.7..1...98......34...7...4....9.....56...3.....7.5.89..3.2.4...1.....2..9..3.";
const SOLUTION: &str =
    "695237841247981563813465279154728396978356412362149785589673124436812957721594638";
const OTHER: &str =
    "....1.....5...3..9...4...63..98.......47...5..3....79....3.2....6....834..8.5....";

fn all(text: impl AsRef<[u8]>) -> Vec<Result<String, ReadError>> {
    let items = Positions::new(decode_lines(text.as_ref()).unwrap(), Variant::Classic);
    items.map(|item| Ok(item?.1.position.line())).collect()
}

#[track_caller]
fn refused(text: &str, line: usize, cause: &str) {
    let error = read(text, Variant::Classic).expect_err(text);
    assert!(error.to_string().contains(cause) && error.line == Some(line), "{error:?} for\n{text}");
}

/// Nine lines, each made from a row's number and its cells.
fn rows(cells: &[String], row: impl Fn(usize, &[String]) -> String) -> String {
    (1..).zip(cells.chunks(9)).map(|(number, cells)| row(number, cells) + "\n").collect()
}

fn cells(line: &str, blank: &str) -> Vec<String> {
    line.chars().map(|cell| cell.to_string().replace('.', blank)).collect()
}

fn joined(line: &str, blank: &str, separator: &str) -> String {
    rows(&cells(line, blank), |_, row| row.join(separator))
}

fn boxed(row: &[String], separator: &str, bar: &str) -> String {
    row.chunks(3).map(|part| part.join(separator)).collect::<Vec<_>>().join(bar)
}

fn grid(line: &str) -> String {
    Form::Grid.write(&Reading { position: position(line), has_marks: false })
}

/// A position in mid-solve, with no last candidates, and its cells as a forum shows them.
fn marked() -> (Position, Vec<String>) {
    let stuck = puzzles(3, 50)
        .map(|puzzle| after_basics(&puzzle))
        .find(|after| !after.is_solved())
        .unwrap();
    let text = |cell| {
        stuck.value(cell).map_or_else(|| stuck.marks(cell).to_string(), |digit| digit.to_string())
    };
    let cells = stuck.geometry().cells().map(text).collect();
    (stuck, cells)
}

fn forms_of(line: &str) -> Vec<String> {
    let (zeros, dots) = (line.replace('.', "0"), cells(line, "."));
    let numbers = |blank| rows(&cells(line, blank), |_, row| format!("[{}],", row.join(", ")));
    let mut forms = vec![
        format!("{line} # rated 7.2, by me"),
        format!("# Puzzle 12\n{line}"),
        format!("#12 {line}"),
        format!("Puzzle 3: {line}; ED=1.2/1.2/1.2"),
        format!("{line}#7.2"),
        format!("17,\"{zeros}\",2026-01-05"),
        format!("{}\n{}\n{}", &line[..30], &line[30..62], &line[62..]),
        format!("{}\n{}", &line[..80], &line[80..]),
        format!("{} {}", &line[..50], &line[50..]),
        format!("https://www.sudokuwiki.org/sudoku.htm?bd={zeros}"),
        format!("See https://example.org/2026/?n=12&p={} for it.", line.replace('.', "%2E")),
        format!("[url=https://example.org/?bd={zeros}]this one[/url]"),
        format!("```sudoku technique=x-wing digit=7\n{line}\n```"),
        format!("{{\"id\": 7, \"puzzle\": \"{line}\"}}"),
        format!("{{\n\"board\": [\n{}]\n}}", numbers("0").trim_end_matches([',', '\n'])),
        format!("[{}]", numbers("null").replace('\n', "").trim_end_matches(',')),
        format!("[{}]", cells(line, "0").join(",")),
        format!(
            "[{}]",
            rows(&dots, |_, row| format!("\"{}\",", row.concat())).trim_end_matches([',', '\n'])
        ),
        format!("grid = [\n{}]", numbers("0")),
        format!(
            "[{}]",
            rows(&cells(line, "0"), |_, row| format!("[{}]", row.join(" "))).trim_end()
        ),
        format!("25.12.2026\n{}7.2", joined(line, ".", "")),
        format!("1 2 3 4 5 6 7 8 9\n{}", joined(line, ".", " ")),
        format!(
            ",1,2,3,4,5,6,7,8,9\n{}",
            rows(&cells(line, ""), |number, row| format!("{number},{}", row.join(",")))
        ),
        format!("A,B,C,D,E,F,G,H,I\n{},,,,,,,,\n", joined(line, "", ",")),
        format!("Sudoku,,,,,,,,\n,,,,,,,,\n{}", joined(line, "", ",")),
        format!("Puzzle,3,,,,,,,\n{}", joined(line, "", ",")),
        cells(line, "").join(","),
        cells(line, "0").join(" "),
        joined(line, ".", "").replace('\n', "/"),
        joined(line, "0", " ").replace('\n', "\n\n"),
        rows(&dots, |number, row| boxed(row, "", " ") + if number % 3 == 0 { "\n" } else { "" }),
        rows(&dots, |number, row| format!("{number} | {} | {number}", boxed(row, " ", " | "))),
        rows(&dots, |number, row| format!("r{number}: {}", row.concat())),
        rows(&dots, |_, row| format!("{} <- look at 3", row.join(" "))),
        rows(&dots, |number, row| {
            boxed(row, "", "|") + if number % 3 == 0 { "\n---|---|---" } else { "" }
        }),
        rows(&dots, |number, row| {
            row.concat() + if number == 3 || number == 6 { "\n---------" } else { "" }
        }),
        rows(&cells(line, " "), |number, row| {
            format!(
                "| {} |{}",
                row.join(" | "),
                if number == 1 { "\n|---|---|---|---|---|---|---|---|---|" } else { "" }
            )
        }),
        rows(&cells(line, ""), |_, row| format!("{};", row.join(";"))),
        rows(&cells(line, ""), |_, row| format!("\"{}\"", row.join("\",\""))),
        rows(&cells(line, ""), |_, row| format!("\t\t{}", row.join("\t"))),
        grid(line).replace('\n', " "),
        format!("Try this 1: {} and then 2 more", grid(line).replace('\n', " ")),
        format!("<pre>{}</pre>", grid(line).replace(" 2", " [b]2[/b]").replace(' ', "&nbsp;")),
        grid(line).lines().map(|row| format!("> > {row}\n")).collect(),
    ];
    for blank in [".", "0", "_", "*", "-", "x", "X", "·"] {
        forms.extend([line.replace('.', blank), joined(line, blank, ""), joined(line, blank, " ")]);
    }
    forms.extend([",", ";", "\t"].map(|separator| joined(line, "", separator)));
    forms
}

#[test]
fn every_form_of_a_puzzle_reads_as_that_puzzle() {
    let mut misread = Vec::new();
    let generated = puzzles(5, 25).map(|puzzle| puzzle.line());
    for line in [PUZZLE.to_string()].into_iter().chain(generated) {
        for text in forms_of(&line) {
            // Empty rows and columns make some forms ambiguous, and then a refusal is right.
            let fair = |got: &Result<_, _>| got.is_err() && line != PUZZLE;
            let got = all(&text);
            if got != [Ok(line.clone())] && !got.iter().all(fair) {
                misread.push(format!("{text}\n{got:?}"));
            }
        }
    }
    assert!(misread.is_empty(), "{}", misread[..misread.len().min(12)].join("\n\n"));
}

#[test]
fn a_lost_or_doubled_character_never_gives_another_puzzle() {
    let mut misread = Vec::new();
    for text in forms_of(PUZZLE) {
        for (at, symbol) in text.char_indices() {
            let (before, after) = (&text[..at], &text[at + symbol.len_utf8()..]);
            for slip in [format!("{before}{after}"), format!("{before}{symbol}{symbol}{after}")] {
                let Ok(reading) = read(&slip, Variant::Classic) else {
                    continue;
                };
                // Where fields are delimited, a digit can go or come without moving the others.
                let line = reading.position.line();
                let moved = line.chars().zip(PUZZLE.chars()).filter(|(a, b)| a != b).count();
                if moved > usize::from(symbol.is_ascii_digit()) {
                    misread.push(slip);
                }
            }
        }
    }
    assert!(
        misread.is_empty(),
        "{} like\n{}",
        misread.len(),
        misread[..misread.len().min(6)].join("\n\n")
    );
}

#[test]
fn encodings_and_line_ends_change_nothing() {
    let text = format!("Grille n° 3\n{}", joined(PUZZLE, "·", " "));
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    let wide = PUZZLE.chars().map(|symbol| char::from_u32(symbol as u32 + 0xFEE0).unwrap());
    for bytes in [
        format!("\u{feff}{}\u{1a}", text.replace('\n', "\r\n")).into_bytes(),
        text.replace('\n', "\r").replace(' ', "\u{a0}").into_bytes(),
        text.chars().map(|symbol| symbol as u8).collect(),
        utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{text}").replace('\n', "\r\n"), u16::to_be_bytes),
        utf16(&text, u16::to_le_bytes),
        wide.collect::<String>().into_bytes(),
        PUZZLE.replace("...", "…").replace('7', "7\u{200b}").into_bytes(),
    ] {
        assert_eq!(all(&bytes), [Ok(PUZZLE.into())], "{bytes:?}");
    }
}

#[test]
fn pencil_marks_are_kept_as_they_stand() {
    let (expected, marks) = marked();
    let slots = |cell: &String| {
        ('1'..='9').map(|digit| if cell.contains(digit) { digit } else { '.' }).collect()
    };
    let sukaku: Vec<String> = marks.iter().map(slots).collect();
    let signs = ["*$", "$#", "($)", "a$", "$B", "-$", "@$^", "[$]"];
    let decorate = |(cell, sign): (&String, &&str)| match cell.len() {
        1 => cell.clone(),
        2 => sign.replace('$', cell),
        _ => format!("{}-{}", &cell[..1], &cell[1..]),
    };
    let decorated: Vec<String> = marks.iter().zip(signs.iter().cycle()).map(decorate).collect();
    let barred = |cells| rows(cells, |_, row| format!("| {} |", boxed(row, "  ", " | ")));
    let wrapped = sukaku
        .concat()
        .as_bytes()
        .chunks(70)
        .map(|part| str::from_utf8(part).unwrap())
        .collect::<Vec<_>>()
        .join("\n");
    for text in [
        barred(&marks),
        barred(&decorated) + "XY-Wing: 1/2/3 in r1c2,r4c5 => r7c8<>3",
        barred(&decorated).replace('\n', " "),
        rows(&decorated, |_, row| row.join(" ")),
        rows(&marks, |_, row| row.join(",")),
        marks.join(" "),
        sukaku.concat() + " ED=7.2/1.2/1.2",
        sukaku.concat().replace('.', "0"),
        rows(&sukaku, |_, row| row.concat()),
        rows(&sukaku, |_, row| row.join(" ")),
        wrapped,
    ] {
        let reading =
            read(&text, Variant::Classic).unwrap_or_else(|error| panic!("{error} for\n{text}"));
        let all_given = expected.geometry().cells().collect();
        assert!(reading.has_marks);
        assert_eq!(reading.position, expected.clone().with_givens(all_given), "{text}");
    }
}

#[test]
fn several_views_of_one_position_are_one_position() {
    let (expected, marks) = marked();
    let (givens, progress) = (expected.puzzle().line(), expected.line());
    let marks = rows(&marks, |_, row| row.join(" "));
    for text in [
        format!("{}\n\n{}\n\n{marks}", grid(&givens), grid(&progress)),
        format!("{givens}\nAfter the basics:\n{marks}"),
        format!("{marks}\n{givens}"),
    ] {
        assert_eq!(position(&text), expected, "{text}");
    }
    let saved = format!(
        "#AMe\n[Puzzle]\n{}[State]\n{}",
        joined(&givens, ".", ""),
        joined(&progress, ".", "")
    );
    assert_eq!((position(&saved).line(), position(&saved).givens()), (progress, expected.givens()));
    for text in [
        format!("{PUZZLE}\n{SOLUTION}\nNumber of Givens: 25"),
        format!("solution,puzzle\n{SOLUTION},{PUZZLE}"),
        format!("{}\nSolution\n{}", grid(PUZZLE), grid(SOLUTION)),
    ] {
        assert_eq!(all(&text), [Ok(PUZZLE.into())], "{text}");
    }
}

#[test]
fn a_line_of_bare_bars_is_a_border() {
    let text = format!("{}\n{}", "|".repeat(12), joined(PUZZLE, ".", ""));
    assert_eq!(all(text), [Ok(PUZZLE.into())]);
}

#[test]
fn what_is_wrong_is_named_with_its_line() {
    let plain = joined(PUZZLE, ".", "");
    let (_, mut marks) = marked();
    marks[10] = ".".into();
    refused("", 1, "empty");
    refused("Once upon a time", 1, "no position");
    refused("https://example.org/?id=48213", 1, "never fetched");
    refused(&format!("\n{}", &PUZZLE[1..]), 2, "80 cells");
    refused(&format!("{} 7", &PUZZLE[..80]), 1, "80 cells");
    refused(&format!("{PUZZLE}."), 1, "82 cells");
    refused(&PUZZLE.replacen('.', "o", 1), 1, "r1c2 is `o`");
    refused(&PUZZLE.replacen('.', "\u{1}", 1), 1, "r1c2 is `\\u{1}`");
    refused(&PUZZLE.replacen('.', "x", 1), 1, "r1c2 is `x`");
    refused(&PUZZLE.replacen('.', "6", 1), 1, "6 twice");
    refused(&plain.replace("98", "9B"), 2, "r2c5 is `B`");
    refused(&plain.replace("98.", "98").replace("34.", "34.."), 2, "row 2 has 8 cells");
    refused(&plain[..80], 1, "8 rows");
    refused(&joined(PUZZLE, "", ",").replace("4,,,,1", "4,,,,#REF!"), 8, "r8c5 is `#`");
    refused(&format!("{plain}.........\n"), 1, "10 rows");
    refused("1...\n..2.\n.3..\n...4", 1, "4×4");
    refused(&PUZZLE.replace('.', " "), 1, "as a dot");
    refused(&rows(&marks, |_, row| row.join(" ")), 1, "r2c2 has no digit and no pencil marks");
    refused(&format!("{},{SOLUTION}", &PUZZLE[1..]), 1, "80 cells");
    refused(&format!("{} {},{SOLUTION}", &PUZZLE[..40], &PUZZLE[40..]), 1, "beside this solution");
    refused(&format!("6.00207E+80,{SOLUTION}"), 1, "spreadsheet");
    refused(&format!("{PUZZLE},{OTHER}"), 1, "several positions");
    refused(&format!("{PUZZLE}\n{OTHER}"), 2, "second position");
    refused(&format!(":0000:x:{PUZZLE}:403:::"), 1, "`403`");
    refused(&format!(":0000:x:{PUZZLE}:412 5"), 1, "stops early");
    refused(&format!(":0000:x:{PUZZLE}:315:::"), 1, "r1c5 has no digit");
    refused(&format!("[Puzzle]\n{plain}[State]\n{}", joined(OTHER, ".", "")), 12, "[State]");
    refused(&format!("[Puzzle]\n{plain}[PencilMarks]\n1,2"), 11, "[PencilMarks]");
    refused(&format!("{{\"cells\": \"{PUZZLE}\", \"givens\": \"{OTHER}\"}}"), 1, "givens");
    refused("{\"cells\": ", 1, "not valid JSON");
    refused("PK\u{3}\u{4}\0\0", 1, "not text");
    refused(&"1".repeat(5 << 20), 1, "limit");
}

#[test]
fn a_bad_position_in_a_list_is_an_error_in_its_place() {
    let cut_short = format!("{{\"cells\": \"{PUZZLE}\"");
    for bad in [
        &PUZZLE[..80],
        &PUZZLE[..30],
        "12345",
        "not a puzzle",
        &PUZZLE.replacen('.', "6", 1),
        &cut_short,
    ] {
        let got = all(format!("puzzle,name\n{PUZZLE}\n{bad}\n\n# A comment\n{OTHER}\n{OTHER}"));
        let got: Vec<_> =
            got.iter().map(|item| item.as_deref().map_err(|error| error.line)).collect();
        assert_eq!(got, [Ok(PUZZLE), Err(Some(3)), Ok(OTHER), Ok(OTHER)], "{bad}");
    }
}

#[test]
fn lists_may_be_titled_or_made_of_grids() {
    let (first, second) = (joined(PUZZLE, "0", ""), joined(OTHER, "0", ""));
    for text in [
        format!("First one\n{PUZZLE}\nSecond one\n{OTHER}"),
        format!("Grid 01\n{first}Grid 02\n{second}"),
        format!("{first}\n{second}"),
        format!("{first}{second}"),
        format!("[\n  \"{PUZZLE}\",\n  {{\"puzzle\": \"{OTHER}\"}}\n]"),
    ] {
        assert_eq!(all(&text), [Ok(PUZZLE.into()), Ok(OTHER.into())], "{text}");
    }
}

#[test]
fn an_endless_list_is_read_as_it_comes() {
    struct Endless;
    impl std::io::Read for Endless {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            format!("{PUZZLE}\n").as_bytes().read(buffer)
        }
    }
    let start = format!("{OTHER}\n");
    let input = decode_lines(std::io::Read::chain(start.as_bytes(), Endless)).unwrap();
    assert_eq!(Positions::new(input, Variant::Classic).nth(999).unwrap().unwrap().0, 1000);
}

#[test]
fn a_library_line_is_read_whole_and_its_step_is_not_applied() {
    let mut struck = position(&format!("{}{}", &PUZZLE[..9], ".".repeat(72)));
    let solution = position(SOLUTION);
    let false_marks: Vec<_> = struck
        .candidates_in(struck.open())
        .filter(|c| solution.value(c.cell) != Some(c.digit))
        .collect();
    false_marks[..250].iter().for_each(|&candidate| struck.eliminate(candidate));
    let with_step = exact(&struck).replace(":::", ":199:899:");
    assert_eq!(position(&with_step), struck);
}

#[test]
fn what_is_written_reads_back_the_same() {
    let order = Order::guide();
    for puzzle in puzzles(9, 6) {
        for (index, (before, _)) in
            Solver::new(&puzzle, &order).unwrap().path().into_iter().enumerate()
        {
            let reading = Reading { position: before, has_marks: index > 0 };
            for form in [Form::Json, Form::Line, Form::Grid, Form::Library] {
                let text = form.write(&reading);
                let same = position(&text) == reading.position;
                assert_eq!(same, form.loses(&reading.position).is_none(), "{text}");
            }
        }
    }
}

#[test]
fn shuffled_scraps_never_panic() {
    let forms = forms_of(PUZZLE);
    let mut random = Random::new(1, 0);
    for _ in 0..1500 {
        let mut text = Vec::new();
        for _ in 0..4 {
            let form = forms[random.below(forms.len())].as_bytes();
            let from = random.below(form.len());
            text.extend(&form[from..=from + random.below(form.len() - from)]);
        }
        assert!(!all(text).is_empty());
    }
}
