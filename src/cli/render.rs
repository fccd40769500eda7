//! `pencilmark render`.

use std::path::PathBuf;

use super::error::UsageError;
use super::input::Input;
use super::language::Language;
use super::options::Solving;
use super::{Failure, Outcome, out, terminal};
use crate::brute;
use crate::catalogue::{Technique, UnknownTechnique};
use crate::diagram::{Diagram, Theme};
use crate::example::{self, Request};
use crate::explain::explain;
use crate::formats::Reading;
use crate::grid::{Digit, Position};
use crate::step::{Effects, Step};

/// Draw one diagram, chosen as a page's block would choose it
#[derive(clap::Args)]
#[command(
    after_help = "Pencil marks are searched as they stand. Bare digits are solved forwards until the technique
is needed or, failing that, until it first applies.

Examples:
  pencilmark render puzzle.txt --technique skyscraper --out skyscraper.svg
  pencilmark render position.txt --technique x-wing --digit 7 --theme dark --out x-wing.png
  pencilmark render puzzle.txt --technique xy-wing --out xy-wing.html
  pencilmark render puzzle.txt --technique none --out board.png"
)]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    /// The file to write, ending in .svg, .png, or .html for a page with its walkthrough
    #[arg(long, short, value_name = "FILE")]
    out: PathBuf,
    /// What to draw; `none` is the plain board [default: the solver's next step]
    #[arg(long, short, value_name = "ID", value_parser = subject)]
    technique: Option<Subject>,
    /// Choose the instance on this digit
    #[arg(long, value_name = "N", value_parser = digit)]
    digit: Option<Digit>,
    /// Choose the instance whose pattern has these cells, such as r1c2,r4c5
    #[arg(long, value_name = "CELLS")]
    at: Option<String>,
    /// Choose the instance that does exactly this, such as "r1c2<>3, r4c5=6"
    #[arg(long, value_name = "EFFECTS")]
    expect: Option<String>,
    /// Verify and draw your own chain, in Eureka notation
    #[arg(long, value_name = "EUREKA", conflicts_with_all = ["technique", "digit", "at", "expect"])]
    chain: Option<String>,
    /// Draw every candidate, not only those that matter
    #[arg(long)]
    all_candidates: bool,
    /// The colours; with auto, an SVG or a page follows its viewer's and a PNG is light
    #[arg(long, value_name = "THEME", default_value = "auto", value_parser = ["auto", "light", "dark"])]
    theme: String,
    #[command(flatten)]
    language: Language,
    #[command(flatten)]
    solving: Solving,
}

#[derive(Clone, Copy)]
enum Subject {
    Board,
    Step(Technique),
}

#[derive(Clone, Copy)]
enum Form {
    Page,
    Svg,
    Png,
}

fn subject(id: &str) -> Result<Subject, UnknownTechnique> {
    match id {
        "none" => Ok(Subject::Board),
        _ => Technique::from_id(id).map(Subject::Step),
    }
}

fn digit(text: &str) -> Result<Digit, &'static str> {
    let number = || Digit::new(text.parse().ok()?);
    number()
        .or_else(|| Digit::from_char(text.parse().ok()?))
        .ok_or("a digit is from 1 to 9, or to G on a 16×16 grid")
}

pub(super) fn run(args: Args) -> Outcome {
    let endings = [("html", Form::Page), ("svg", Form::Svg), ("png", Form::Png)];
    let form = out::form(&args.out, &endings)?;
    let (reading, messages) = (args.input.only()?, args.language.messages());
    let theme = match &*args.theme {
        "light" => Theme::Light,
        "dark" => Theme::Dark,
        _ => Theme::Auto,
    };
    let encode = |diagram: Diagram, notation: Option<&str>| match form {
        Form::Page => Ok(diagram.page(notation, theme).into_bytes()),
        Form::Svg => Ok(diagram.standalone(theme).into_bytes()),
        Form::Png => png(&diagram, theme),
    };
    let (bytes, subject) = match choose(&args, &reading)? {
        None => (
            encode(
                Diagram::board(messages, &reading.position)
                    .all_candidates(args.all_candidates || reading.has_marks),
                None,
            )?,
            "the board".into(),
        ),
        Some((position, step)) => {
            let explanation = explain(messages, &position, &step);
            let diagram = Diagram::step(messages, &position, step.technique, &explanation);
            let diagram = if args.all_candidates { diagram.all_candidates(true) } else { diagram };
            (
                encode(diagram, Some(&explanation.notation))?,
                format!("{}, {},", step.technique.name(), explanation.notation),
            )
        }
    };
    out::save(&args.out, &bytes)?;
    terminal::say(format!("Drew {subject} in {}", args.out.display()));
    Ok(())
}

/// The step to draw and its position; none for the plain board.
fn choose(args: &Args, reading: &Reading) -> Result<Option<(Position, Step)>, Failure> {
    let order = args.solving.order()?;
    if let Some(chain) = &args.chain {
        let step = super::verify::chain(&reading.position, chain, order.allows_uniqueness())?;
        return Ok(Some((reading.position.clone(), step)));
    }
    let technique = match args.technique {
        Some(Subject::Board) => {
            brute::examine(&reading.position)?;
            return Ok(None);
        }
        Some(Subject::Step(technique)) => Some(technique),
        None => None,
    };
    let geometry = reading.position.geometry();
    let at = geometry
        .parse_cell_list(args.at.as_deref().unwrap_or_default())
        .map_err(UsageError::refused)?;
    let expect = args
        .expect
        .as_deref()
        .map(|text| Effects::parse(text, geometry))
        .transpose()
        .map_err(UsageError::refused)?;
    let request = Request { technique, digit: args.digit, at, expect };
    let example = example::choose(reading, &request, &order)?;
    if example.instances > 1 {
        terminal::note(format!(
            "this is the first of {} instances; choose with --digit, --at or --expect",
            example.instances
        ));
    }
    Ok(Some((example.position, example.step)))
}

#[cfg(feature = "site")]
fn png(diagram: &Diagram, theme: Theme) -> Result<Vec<u8>, Failure> {
    Ok(diagram.png(theme)?)
}

#[cfg(not(feature = "site"))]
fn png(_: &Diagram, _: Theme) -> Result<Vec<u8>, Failure> {
    Err(super::error::FileError::PngNotBuiltIn.into())
}
