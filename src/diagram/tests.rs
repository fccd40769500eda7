use std::sync::LazyLock;

use super::layout::CELL;
use super::marks::Mark;
use super::model::Kind;
use super::route::at;
use super::scene::Scene;
use super::*;
use crate::catalogue::Technique;
use crate::explain::explain;
use crate::explain::sketch::{LinkRole, Role};
use crate::find::Finder;
use crate::grid::{Cell, Digit, Digits, Geometry, Position, Variant};
use crate::messages::Messages;
use crate::solve::{Order, Solver};
use crate::step::Pattern;
use crate::step::Step;
use crate::step::basics::Basic;
use crate::{generate, testing};

/// An instance of every technique that a handful of generated positions hold.
static SAMPLES: LazyLock<Vec<(Position, Step)>> = LazyLock::new(|| {
    let positions: Vec<_> = testing::positions().iter().step_by(40).take(12).collect();
    let finders: Vec<_> = positions.iter().map(|p| Finder::new(p, true)).collect();
    let first = |technique| {
        let mut finders = finders.iter();
        finders.find_map(|finder| Some((finder.position().clone(), finder.first(technique)?)))
    };
    let samples: Vec<_> = Technique::all().filter_map(first).collect();
    assert!(samples.len() > 30, "only {} techniques", samples.len());
    samples
});

fn diagram_of((position, step): &(Position, Step)) -> Diagram<'static> {
    Diagram::step(
        Messages::english(),
        position,
        step.technique,
        &explain(Messages::english(), position, step),
    )
}

fn diagrams() -> impl Iterator<Item = Diagram<'static>> {
    SAMPLES.iter().map(diagram_of)
}

fn instance(technique: Technique) -> (Position, Step) {
    let first = |p: &Position| Some((p.clone(), Finder::new(p, true).first(technique)?));
    testing::positions().iter().find_map(first).unwrap()
}

#[test]
fn everything_in_a_sketch_is_drawn_and_marks_stay_in_their_cells() {
    for diagram in diagrams().flat_map(|d| [d.clone(), d.all_candidates(true)]) {
        let (scene, sketch, name) = (Scene::new(&diagram), &diagram.sketch, &diagram.name);
        let marked = sketch.marks.iter().map(|mark| mark.0);
        for candidate in marked.chain(sketch.effects.candidates()) {
            let spot = scene.spot(candidate).unwrap();
            let offset = spot.at - scene.layout.centre(candidate.cell);
            assert!(spot.mark.is_some_and(|mark| mark != Mark::Possible), "{name}");
            let reach = offset.x.abs().max(offset.y.abs()) + spot.radius;
            assert!(reach < CELL / 2.0, "{name}");
        }
        let proof = |role| role != LinkRole::Sight;
        let drawn = scene.arcs.iter().filter(|arc| proof(arc.link.role));
        let sketched = sketch.links.iter().filter(|link| proof(link.role));
        assert_eq!(drawn.count(), sketched.count(), "{name}");
    }
}

#[test]
fn a_link_bends_round_a_mark_in_its_way() {
    let mut diagram = Diagram::board(Messages::english(), &Position::empty(Geometry::classic()));
    let five = |cell| Cell::new(cell).with(Digit::from_index(4));
    diagram.kind = Kind::Step;
    diagram.sketch.digit = Some(Digit::from_index(4));
    diagram.candidates.fill(Digits::EMPTY);
    diagram.sketch.marks = [20, 60].map(|cell| (five(cell), Role::End)).into();
    diagram.sketch.links.push(crate::explain::sketch::Link {
        role: LinkRole::Strong,
        from: vec![five(20)],
        to: vec![five(60)],
    });
    let clearance = |diagram: &Diagram| {
        let scene = Scene::new(diagram);
        (at(scene.arcs[0].curve, 0.5) - scene.layout.centre(Cell::new(40))).length()
    };
    assert!(clearance(&diagram) < 1.0);
    diagram.sketch.marks.push((five(40), Role::Pattern));
    assert!((20.0..30.0).contains(&clearance(&diagram)));
}

#[test]
fn every_frame_changes_the_picture() {
    let mut repeats = Vec::new();
    let positions = testing::positions().iter().step_by(23).take(24);
    let finders: Vec<_> = positions.map(|p| Finder::new(p, true)).collect();
    let more = Technique::all().flat_map(|technique| {
        let first = move |f: &Finder| Some((f.position().clone(), f.first(technique)?));
        finders.iter().filter_map(first).take(4)
    });
    let variants = [Variant::X, Variant::Jigsaw, Variant::Killer].into_iter().flat_map(|variant| {
        let order = Order::guide();
        let path = Solver::new(&generate::puzzle(variant, 1, 0), &order).unwrap().path();
        path.into_iter().take(60).collect::<Vec<_>>()
    });
    for diagram in diagrams().chain(more.chain(variants).map(|sample| diagram_of(&sample))) {
        // What follows the text alternative is the picture.
        let picture = |frame: &String| frame.split_once("\">").unwrap().1.to_owned();
        let frames: Vec<_> = diagram.frames().iter().map(picture).collect();
        assert_eq!(frames.len(), diagram.reasons.len());
        for index in (0..frames.len() - 1).filter(|&index| frames[index] == frames[index + 1]) {
            repeats.push(format!("{}: {}", diagram.name, diagram.reasons[index + 1].text));
        }
    }
    assert_eq!(repeats, [""; 0]);
}

#[test]
fn frames_keep_routes_and_show_nothing_before_its_time() {
    for diagram in diagrams() {
        let (whole, name) = (Scene::new(&diagram), &diagram.name);
        let frames = diagram.frame_scenes().into_iter().zip(diagram.frames());
        let mut concluded = Vec::new();
        for ((scene, svg), reason) in frames.zip(&diagram.reasons) {
            concluded.extend(reason.concludes.iter().copied());
            for effect in diagram.sketch.effects.candidates() {
                let mark = scene.spot(effect).unwrap().mark;
                let is_drawn = matches!(mark, Some(Mark::Placed(_) | Mark::Eliminated(_)));
                assert_eq!(is_drawn, concluded.contains(&effect), "{name}");
            }
            let has_banner = svg.contains(r#"class="suppose""#);
            assert_eq!(has_banner, reason.supposition.is_some(), "{name}");
            for arc in &scene.arcs {
                assert!(whole.arcs.iter().any(|own| own.curve == arc.curve), "{name}");
            }
        }
    }
}

#[test]
fn each_lemma_is_walked_through_on_a_picture_of_its_own() {
    let has_lemmas = |position: Position| {
        let step = Finder::new(&position, true).first(Technique::NestedForcingNet)?;
        Some(diagram_of(&(position, step))).filter(|diagram| !diagram.sketch.lemmas.is_empty())
    };
    let mut boards = testing::drill_positions(Technique::NestedForcingNet).into_iter().rev();
    let diagram = boards.find_map(has_lemmas).unwrap();
    let frames = diagram.frames();
    assert_eq!(frames.len(), diagram.reasons.len());
    for (frame, reason) in frames.iter().zip(&diagram.reasons) {
        assert!(frame.contains(&super::canvas::escape(&reason.text).to_string()), "{reason:?}");
        // Only the main net has the lettered start.
        assert_eq!(frame.contains(">S<"), reason.lemma.is_none(), "{reason:?}");
    }
    let pictures: Vec<_> = frames.iter().map(|frame| frame.split_once("\">").unwrap().1).collect();
    assert!(pictures.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn what_a_beginner_must_read_is_not_muted() {
    for technique in [Technique::FullHouse, Technique::HiddenPair] {
        let diagram = diagram_of(&testing::sample(technique));
        let scene = Scene::new(&diagram);
        let is_open = |cell: Cell| diagram.values[cell.index()].is_none();
        for spot in scene.spots.iter().filter(|s| scene.bands[0].0.contains(s.candidate.cell)) {
            let is_read = technique == Technique::FullHouse || is_open(spot.candidate.cell);
            assert_eq!(spot.class.ends_with("muted"), !is_read, "{technique:?}");
        }
    }
}

#[test]
fn a_hidden_single_crosses_out_every_other_empty_cell() {
    let mut position = Position::empty(Geometry::classic());
    let one = |cell| Cell::new(cell).with(Digit::from_index(0));
    (1..9).for_each(|cell| position.eliminate(one(cell)));
    let step = Finder::new(&position, false).first(Technique::HiddenSingle).unwrap();
    let diagram = diagram_of(&(position, step));
    let scene = Scene::new(&diagram);
    assert!((1..9).all(|cell| scene.spot(one(cell)).unwrap().mark == Some(Mark::Blocked)));
}

#[test]
fn a_wing_or_a_rectangle_outlines_each_cell() {
    for (technique, cells) in [(Technique::XyWing, 3), (Technique::UniqueRectangle1, 4)] {
        let svg = diagram_of(&instance(technique)).svg();
        let path = svg.split(r#"class="set""#).nth(1).unwrap().split('>').next().unwrap();
        assert_eq!(path.matches(['M', 'm']).count(), cells, "{path}");
    }
}

#[test]
fn a_link_inside_a_cell_is_long_enough_to_see() {
    for diagram in diagrams() {
        for arc in Scene::new(&diagram).arcs.iter().filter(|a| a.link.role != LinkRole::Sight) {
            let [start, middle, end] = [0.0, 0.5, 1.0].map(|share| at(arc.curve, share));
            let length = (middle - start).length() + (end - middle).length();
            assert!(length > 10.0, "{}: {length}", diagram.name);
        }
    }
}

#[test]
fn a_plain_board_keys_each_digit_to_its_own_cells() {
    let candidate = |cell, digit| Cell::new(cell).with(Digit::from_index(digit));
    let board = Diagram::board(Messages::english(), &Position::empty(Geometry::classic()))
        .all_candidates(true);
    let key =
        board.candidates(&[candidate(0, 3), candidate(0, 6), candidate(1, 7)]).picture().legend;
    assert!(key.contains("<span>4 and 7 in r1c1; 8 in r1c2</span>"), "{key}");
}

#[test]
fn markup_has_no_ids_and_every_class_has_a_rule() {
    for diagram in diagrams() {
        let markup = diagram.svg() + &diagram.picture().legend + &diagram.frames().concat();
        assert!(!markup.contains(" id=") && !markup.contains("url("));
        assert_eq!(diagram.svg().matches("data-cell=").count(), 81);
        for list in markup.split("class=\"").skip(1) {
            for class in list.split('"').next().unwrap().split(' ') {
                assert!(STYLESHEET.contains(&format!(".{class}{{")), "{class}");
            }
        }
    }
}

#[test]
fn both_themes_define_every_colour() {
    let every_class = STYLESHEET.split(".pm .").skip(1).filter_map(|rule| rule.split('{').next());
    let markup = format!("class=\"{}\"", every_class.collect::<Vec<_>>().join(" "));
    for theme in [Theme::Light, Theme::Dark] {
        let rules = style::rules_for(&markup, theme);
        assert_eq!(rules.matches(".pm .").count(), STYLESHEET.matches(".pm .").count());
        assert!(!rules.contains("var("), "{rules}");
    }
}

#[test]
fn words_stay_text() {
    let mut diagram = diagram_of(&instance(Technique::XWing));
    let hostile = "<b a=\"1\">&\u{1}";
    let renamed = crate::messages::parse(format!("technique-name-x-wing = {hostile}")).0;
    let messages = Messages::replacing([renamed]);
    diagram.messages = &messages;
    diagram.sketch.legend[0].1 = hostile.into();
    diagram.reasons[0].text = hostile.into();
    diagram.reasons[0].supposition = Some(hostile.into());
    let first_frame = diagram.frames().remove(0);
    for markup in
        [diagram.svg(), diagram.picture().legend, diagram.standalone(Theme::Auto), first_frame]
    {
        assert!(markup.contains("&lt;b a=&quot;1&quot;&gt;&amp;"));
        assert!(!markup.contains("<b") && !markup.contains('\u{1}'));
    }
}

#[test]
fn a_near_miss_does_not_look_proved() {
    let proved = diagram_of(&instance(Technique::XWing));
    let tempting = proved.clone().near_miss(&[]);
    assert!(proved.svg().contains(r#"class="gone""#));
    assert!(!tempting.svg().contains(r#"class="gone""#));
    assert!(tempting.picture().legend.contains("not proved"));
}

#[test]
fn the_cube_turns_a_fish_into_subsets_and_back() {
    // A box is no axis of the cube, so a subset must lie in a line.
    let in_a_line = |step: &Step| match step.pattern {
        Pattern::Basic(Basic::HiddenSubset { house, .. }) => house.index() < 18,
        _ => true,
    };
    let notes = |technique| {
        let first = |p: &'static Position| {
            Some((p, Finder::new(p, true).first(technique).filter(in_a_line)?))
        };
        let (position, step) = testing::positions().iter().find_map(first).unwrap();
        let faces = cube(
            Messages::english(),
            position,
            &step,
            &explain(Messages::english(), position, &step),
        )
        .unwrap();
        faces.into_iter().map(|face| face.note).collect::<Vec<_>>()
    };
    for technique in [Technique::XWing, Technique::HiddenPair] {
        let notes = notes(technique).concat();
        for reading in ["an X-Wing", "a naked pair", "a hidden pair"] {
            assert_eq!(notes.matches(reading).count(), 1, "{notes}");
        }
    }
    assert!(!notes(Technique::FinnedXWing).concat().contains("Here the step is"));
}

#[test]
fn a_large_grid_is_cut_to_the_part_that_matters() {
    let puzzle = generate::puzzle(Variant::Samurai, 1, 0);
    let finder = Finder::new(&puzzle, true);
    let step = finder.first(Technique::HiddenSingle).unwrap();
    let diagram = diagram_of(&(puzzle.clone(), step));
    let shown = |diagram: &Diagram| Scene::new(diagram).layout.shown.len();
    assert!(shown(&diagram) < 200);
    assert_eq!(shown(&diagram.all_candidates(true)), 369);
}

#[cfg(feature = "site")]
mod pixels {
    use super::*;

    /// The size of an image, and how many of its pixels are far from the first in brightness.
    fn inspect(png: &[u8]) -> ((u32, u32), usize) {
        let mut decoder = png::Decoder::new(std::io::Cursor::new(png));
        decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        let mut data = vec![0; reader.output_buffer_size().unwrap()];
        let image = reader.next_frame(&mut data).unwrap();
        let inked = data.chunks(4).filter(|pixel| pixel[1].abs_diff(data[1]) > 100);
        ((image.width, image.height), inked.count())
    }

    #[test]
    fn a_png_has_its_digits_in_either_theme() {
        let puzzle = testing::puzzles(1, 1).next().unwrap();
        let empty = Position::empty(Geometry::classic());
        for theme in [Theme::Light, Theme::Dark] {
            let ink = |position| {
                inspect(&Diagram::board(Messages::english(), position).png(theme).unwrap()).1
            };
            assert!(ink(&puzzle) > ink(&empty) + 5000);
        }
    }

    #[test]
    fn a_card_takes_any_text() {
        let diagram = diagram_of(&instance(Technique::XWing));
        let draw = |title: &str| {
            let words = CardWords { site: "Site", title, summary: title, is_right_to_left: false };
            inspect(&card(&words, Fonts::built_in(), Some(&diagram)).unwrap())
        };
        let bare = draw("");
        assert_eq!(bare.0, (1200, 630));
        for title in ["X-Wing", "<a> & \"b\" 数独", &"long".repeat(99), &"many words ".repeat(99)]
        {
            assert!(draw(title).1 > bare.1, "{title}");
        }
    }
}
