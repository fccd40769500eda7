//! The commands that work on positions.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{PUZZLE, Run, Site, binary, pipe, run};

const SOLUTION: &str =
    "695237841247981563813465279154728396978356412362149785589673124436812957721594638";
/// Three solutions, and what looks like a unique rectangle.
const AMBIGUOUS: &str =
    "..58972417841526391923465875.728.196..951.872218769354873421965426935718951678423";

fn generated(count: &str) -> String {
    run(&["generate", "--count", count, "--seed", "4"]).succeeds().stdout
}

#[test]
fn input_is_a_file_a_pipe_or_typed() {
    let site = Site::empty().file("2026.txt", PUZZLE);
    let dashes = SOLUTION.replacen('6', "-", 1);
    site.run(&["convert", "2026.txt", "--to", "line"]).succeeds().prints(PUZZLE);
    pipe(&["convert", "-", "--to", "line"], PUZZLE).succeeds().prints(PUZZLE);
    run(&["convert", &dashes, "--to", "line"]).succeeds().prints(&dashes.replace('-', "."));
    site.run(&["solve", "missing.txt"]).fails().says("cannot read missing.txt");
    site.run(&["solve", "."]).fails().says("folder");
    run(&["solve", &PUZZLE[1..]]).fails().says("80 cells");
}

#[test]
fn a_wrong_command_line_exits_with_2_and_suggests() {
    run(&["find", PUZZLE, "--technique", "y-wing"]).exits(2).says("xy-wing");
    run(&["find", PUZZLE, "--technique", "skyscrapper"]).exits(2).says("`skyscraper`");
    run(&["rate", PUZZLE, "--order", "hodku"]).exits(2).says("Did you mean `hodoku`");
    run(&["rate", PUZZLE, "--jobs", "0"]).exits(2);
    run(&["solve", PUZZLE, "--variant", "kiler"]).exits(2).says("killer");
    run(&["convert", PUZZLE]).exits(2).says("--to");
    run(&["slove"]).exits(2).says("solve");
}

#[test]
fn every_command_has_examples_and_a_place_in_the_manual() {
    let help = run(&["--help"]).succeeds().stdout;
    let listed = help
        .split_once("Commands:\n")
        .unwrap()
        .1
        .lines()
        .map_while(|line| line.split_whitespace().next());
    let manual = include_str!("../../docs/commands.md");
    for command in listed.filter(|&command| command != "help") {
        let help = run(&[command, "--help"])
            .succeeds()
            .prints(&format!("pencilmark {command}"))
            .prints("Examples:")
            .stdout;
        assert!(manual.contains(&format!("`{command}")), "{command}");
        let options =
            help.split_whitespace().filter(|word| word.starts_with("--") && *word != "--help");
        options.for_each(|option| {
            assert!(manual.contains(option.trim_end_matches([',', ';', ']'])), "{option}")
        });
    }
    run(&["completions", "bash"]).succeeds().prints("two-string-kite");
}

#[test]
fn solve_gives_a_path_that_reaches_the_solution() {
    let solved = &run(&["solve", PUZZLE, "--json"]).succeeds().json()[0];
    assert_eq!(
        (&solved["solution"], &solved["position"]["givens"]),
        (&json!(SOLUTION), &json!(PUZZLE))
    );
    assert_eq!(solved["position"]["candidates"][1], "459");
    let mut cells = PUZZLE.as_bytes().to_vec();
    for step in solved["steps"].as_array().unwrap() {
        assert!(
            step["explanation"].is_string()
                && step["notation"].is_string()
                && step["eliminations"].is_array()
        );
        for placement in step["placements"].as_array().unwrap() {
            let text = placement.as_str().unwrap().as_bytes();
            cells[usize::from((text[1] - b'1') * 9 + text[3] - b'1')] = text[5];
        }
    }
    assert_eq!(cells, SOLUTION.as_bytes());
    run(&["solve", PUZZLE, "--boards"])
        .succeeds()
        .prints("| 6 . . | 2 . 7 | . . 1 |")
        .prints("Naked Pair");
}

#[test]
fn find_answers_only_what_was_asked_in_the_position_as_given() {
    let found =
        run(&["find", PUZZLE, "-t", "pointing", "-t", "naked-single", "--json"]).succeeds().json();
    let steps = found[0]["steps"].as_array().unwrap();
    assert!(
        steps
            .iter()
            .all(|step| step["technique"] == "pointing" || step["technique"] == "naked-single")
    );
    assert!(steps.iter().any(|step| step["eliminations"] == json!(["r4c6<>1", "r6c6<>1"])));
    assert!(steps.iter().any(|step| step["placements"] == json!(["r1c5=3"])));
    run(&["find", SOLUTION]).succeeds().prints("Found 0 instances");
}

#[test]
fn several_solutions_stop_solving_but_only_limit_finding() {
    for puzzle in [AMBIGUOUS, &".".repeat(81)] {
        run(&["solve", puzzle]).fails().says("several solutions");
        run(&["rate", puzzle]).fails().says("several solutions");
        run(&["convert", puzzle, "--to", "line"]).succeeds();
        let found = run(&["find", puzzle, "-t", "unique-rectangle-1", "--json"])
            .succeeds()
            .says("left out");
        assert_eq!(found.json()[0]["steps"], json!([]));
    }
    let wrong = PUZZLE.replacen('.', "4", 1);
    for command in ["find", "solve", "rate"] {
        run(&[command, &wrong]).fails().says("no solution");
        run(&[command, &format!(":0000:x:{PUZZLE}:912:::")]).fails().says("r1c2");
    }
}

#[test]
fn rate_keeps_order_with_an_error_in_its_place() {
    let puzzles = generated("40");
    let mut lines: Vec<_> = puzzles.lines().collect();
    lines[7] = &PUZZLE[..80];
    lines[20] = AMBIGUOUS;
    let rate = |jobs| {
        pipe(&["rate", "-", "--json", "--jobs", jobs], lines.join("\n"))
            .fails()
            .says("standard input:8:")
    };
    let ratings = rate("4").json();
    assert_eq!((ratings.len(), &ratings), (40, &rate("1").json()));
    for (index, rating) in ratings.iter().enumerate() {
        if index == 7 || index == 20 {
            assert!(rating["error"].is_string());
        } else {
            assert_eq!(rating["puzzle"], lines[index]);
            assert!(rating["techniques"][rating["crux"].as_str().unwrap()].as_u64() > Some(0));
        }
    }
}

#[test]
fn an_order_of_ones_own_is_read_as_a_spreadsheet_saves_it() {
    let table =
        "\u{feff}techniques\tscore\tlevel\r\nnaked-single\t1\tMine\r\nhidden-single\t1\tMine\r\n";
    let site = Site::empty()
        .file("mine.tsv", table)
        .file("bad.tsv", table.replace("hidden-single", "hiden-single"));
    let last = SOLUTION.replacen('6', ".", 2);
    let rating: &Value =
        &site.run(&["rate", &last, "--order", "mine.tsv", "--json"]).succeeds().json()[0];
    assert_eq!((&rating["score"], &rating["level"]), (&json!(2), &json!("Mine")));
    site.run(&["rate", &last, "--order", "bad.tsv"]).fails().says("bad.tsv:3");
}

#[test]
fn a_converted_list_reads_back_and_a_loss_is_said() {
    let list = format!("{}{PUZZLE}\n:0000:x:6+9{}:513:::\n", generated("3"), &PUZZLE[2..]);
    let convert = |text: &str, form| pipe(&["convert", "-", "--to", form], text).succeeds();
    let objects = convert(&list, "json").stdout;
    for form in ["json", "grid", "library"] {
        let written = convert(&list, form);
        assert_eq!((&*written.stderr, &convert(&written.stdout, "json").stdout), ("", &objects));
    }
    convert(&list, "line").says("cannot hold the pencil marks");
}

#[test]
fn colour_is_for_terminals_that_want_it() {
    let coloured = |variables: &[&str]| {
        let mut command = binary();
        command.args(["solve", PUZZLE]).envs(variables.iter().map(|name| (name, "1")));
        let run = Run::of(&mut command, b"").succeeds();
        assert_eq!(run.stderr, "");
        run.stdout.contains('\x1b')
    };
    assert!(
        !coloured(&[])
            && coloured(&["CLICOLOR_FORCE"])
            && !coloured(&["CLICOLOR_FORCE", "NO_COLOR"])
    );
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut command = binary();
    command.args(["generate", "--count", "1000000000"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn hunt_gives_blocks_that_build_and_does_not_depend_on_the_threads() {
    let hunt = |more: &[&str]| {
        run(&[&["hunt", "-t", "hidden-pair", "--count", "2", "--limit", "128"], more].concat())
            .succeeds()
    };
    let blocks = hunt(&["--jobs", "1"]).stdout;
    assert_eq!(blocks, hunt(&["--jobs", "3"]).stdout);
    Site::new()
        .page("a", "A", &blocks)
        .run(&["check", "--strict"])
        .succeeds()
        .says("2 proved examples");
    assert!(
        hunt(&["--json"]).json().iter().all(|caught| caught["step"]["technique"] == "hidden-pair")
    );

    let site = Site::empty().file("list.txt", format!("{AMBIGUOUS}\n{PUZZLE}"));
    let from = site
        .run(&["hunt", "-t", "naked-pair", "--from", "list.txt", "--json"])
        .fails()
        .says("list.txt:1:");
    assert_eq!(from.says("found 1 of 3").json()[0]["position"]["givens"], PUZZLE);
}

#[test]
fn the_survey_counts_what_rate_says_of_the_same_puzzles() {
    let ratings =
        pipe(&["rate", "-", "--json", "--order", "graded"], generated("30")).succeeds().json();
    let surveys = run(&[
        "survey", "--count", "30", "--seed", "4", "--order", "graded", "--order", "hodoku",
        "--json",
    ])
    .succeeds()
    .json();
    assert_eq!((surveys.len(), &surveys[0]["count"]), (2, &json!(30)));
    for (level, count) in surveys[0]["levels"].as_object().unwrap() {
        assert_eq!(*count, ratings.iter().filter(|rating| rating["level"] == *level).count());
    }
}

#[test]
fn soak_counts_what_it_checked() {
    let soak = &run(&["soak", "--count", "3", "--json"]).succeeds().json()[0];
    assert_eq!((&soak["puzzles"], &soak["failures"]), (&json!(3), &json!([])));
    assert!(soak["steps"].as_u64() > Some(100));
    assert!(soak["explainer_steps"].as_u64() > Some(100));
}

#[test]
fn render_chooses_as_a_block_does() {
    let site = Site::empty().file("p.txt", PUZZLE).file("two.txt", generated("2"));
    let render = |more: &[&str]| site.run(&[&["render", "p.txt"], more].concat());
    render(&["-t", "naked-pair", "--out", "new/pair.svg"]).succeeds().says("r239c1<>15");
    assert!(site.read("new/pair.svg").contains("<svg"));
    render(&["-t", "pointing", "--expect", "r6c8<>4", "--out", "a.PNG"]).succeeds().says("r6c8<>4");
    assert!(std::fs::read(site.path("a.PNG")).unwrap().starts_with(b"\x89PNG"));
    render(&["-t", "none", "--out", "board.svg"]).succeeds();

    render(&["--out", "a.jpg"]).exits(2).says(".svg or .png");
    render(&["--at", "r0c1", "--out", "no.svg"]).exits(2).says("r0c1");
    render(&["-t", "pointing", "--expect", "r1c2<>9", "--out", "no.svg"])
        .fails()
        .says("its instances are");
    site.run(&["render", "two.txt", "--out", "no.svg"]).fails().says("two.txt:2:");
    assert!(!site.path("no.svg").exists());
}

#[test]
fn every_variant_passes_through_a_pipe_in_every_form() {
    for variant in ["x", "jigsaw", "killer", "16x16", "samurai"] {
        let list = run(&["generate", "--count", "2", "--variant", variant, "--to", "json"])
            .succeeds()
            .stdout;
        for form in ["line", "grid", "library"] {
            let written = pipe(&["convert", "-", "--variant", variant, "--to", form], &list)
                .succeeds()
                .stdout;
            let back =
                pipe(&["convert", "-", "--variant", variant, "--to", "json"], written).succeeds();
            assert_eq!(back.stdout, list, "{variant} as {form}");
        }
    }
}

#[test]
fn verify_accepts_a_true_chain_and_names_a_false_link() {
    let position = ":0000:x:...+9...4.+621+485+3+7+9.9+4..+7..62.31+9......86+5.9+3.+9+5+6.734.1....2..+9+4.6+25.9+7+18.+89+7.1+2.3:315 331 537 451 772:::";
    let chain = "(5)r3c1=r3c8-r9c8=r9c1 => r1c1<>5";
    let verified = run(&["verify", position, "--chain", chain, "--json"]).succeeds().json();
    assert!(verified[0]["step"]["eliminations"].as_array().unwrap().contains(&json!("r1c1<>5")));
    run(&["verify", position, "--chain", "(5)r3c1=r3c8-r4c8=r4c7"]).fails().says("r4c7");
    Site::empty().run(&["render", position, "--chain", chain, "--out", "a.svg"]).succeeds();
}
