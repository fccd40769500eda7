use super::*;
use crate::formats::{self, exact, labelled};
use crate::generate::puzzle;
use crate::solve::{Order, Solver};

const BOXES: &str =
    "111222333111222333111222333444555666444555666444555666777888999777888999777888999";

fn refusal(text: &str, variant: Variant) -> String {
    formats::read(text, variant).unwrap_err().to_string()
}

#[test]
fn what_is_written_reads_back() {
    let order = Order::guide();
    for variant in Variant::ALL {
        let path = Solver::new(&puzzle(variant, 4, 0), &order).unwrap().path();
        for (position, _) in path.iter().step_by(20) {
            assert_eq!(&formats::read(&exact(position), variant).unwrap().position, position);
        }
    }
}

#[test]
fn other_layouts_give_the_same_position() {
    let read = |text: &str, variant| formats::read(text, variant).unwrap().position;
    let jigsaw = puzzle(Variant::Jigsaw, 4, 0);
    let (cells, labels) = (jigsaw.line(), exact(&jigsaw)[91..172].to_owned());
    let beside: String = (0..9)
        .map(|row| format!("{}  {}\r\n", &cells[row * 9..][..9], &labels[row * 9..][..9]))
        .collect();
    assert_eq!(read(&format!("{cells}\n{labels}"), Variant::Jigsaw), jigsaw);
    assert_eq!(read(&beside, Variant::Jigsaw), jigsaw);

    let samurai = puzzle(Variant::Samurai, 4, 0);
    let geometry = samurai.geometry();
    let rows = geometry.houses().filter(|&house| geometry.kind(house) == HouseKind::Row);
    let five: String = rows
        .flat_map(|row| geometry.cells_of(row))
        .map(|cell| samurai.value(cell).map_or('0', Digit::to_char))
        .collect();
    assert_eq!(read(&five, Variant::Samurai), samurai);

    let sixteen = puzzle(Variant::Sixteen, 4, 0);
    let numbers: String =
        sixteen.values().iter().map(|value| format!("{} ", value.map_or(0, Digit::get))).collect();
    assert_eq!(read(&numbers, Variant::Sixteen), sixteen);

    let sums: String = (1..=9).map(|label| format!(" {label}=45")).collect();
    let coded: String =
        BOXES.bytes().map(|label| format!("{}:", 45 * 256 + u32::from(label))).collect();
    assert_eq!(
        read(&format!("{BOXES}{sums}"), Variant::Killer),
        read(&format!("3x3::k:{coded}"), Variant::Killer)
    );
}

#[test]
fn a_killer_may_have_spaces_capitals_and_a_numbered_map() {
    let killer = puzzle(Variant::Killer, 4, 0);
    let (geometry, cages) = (killer.geometry(), killer.geometry().cages());
    let spaced = |cage: &crate::grid::Cage| {
        let cells: Vec<_> = cage.cells.iter().map(|cell| geometry.cell_name(cell)).collect();
        format!("{} = {}\r\n", cage.sum, cells.join(", ").to_uppercase())
    };
    let listed: String = cages.iter().map(spaced).collect();
    let number = |cell| cages.iter().position(|cage| cage.cells.contains(cell)).unwrap() + 1;
    let end = |cell| if geometry.column(cell) == 8 { '\n' } else { ' ' };
    let map: String = geometry.cells().map(|c| format!("{:2}{}", number(c), end(c))).collect();
    let sums: Vec<_> = (1..).zip(cages).map(|(n, cage)| format!("{n} = {}", cage.sum)).collect();
    let numbered = format!("{map}{}", sums.join(", "));
    for text in [&listed, &format!("{}\nCages:\n{listed}", ".".repeat(81)), &numbered] {
        assert_eq!(formats::read(text, Variant::Killer).unwrap().position, killer, "{text}");
    }
    let lettered: String = BOXES.bytes().map(|label| char::from(label + 48)).collect();
    let capitals: String = ('A'..='I').map(|label| format!("\n{label} = 45")).collect();
    assert!(formats::read(&format!("{lettered}{capitals}"), Variant::Killer).is_ok());

    for (text, named) in [
        (numbered.replacen(" 1 ", "", 1), "row 1 of the map has 8 labels"),
        (format!("{map}{}", sums[1..].join("\n")), "cage `1` has no sum"),
        ("3 = r1c1 r1c2\n9 = r2c1, r2c0".into(), "in the cage `9=r2c1,r2c0`"),
        ("3=r1c12 4=r1c23".into(), "3=r1c12 and 4=r1c23"),
    ] {
        let refusal = refusal(&text, Variant::Killer);
        assert!(refusal.contains(named), "{refusal}");
    }
}

#[test]
fn a_16x16_may_be_in_0_to_f_with_dashes() {
    let line = ".".repeat(16) + &puzzle(Variant::Sixteen, 4, 0).line()[16..];
    assert!(line.contains('G'));
    for blank in [".", "-"] {
        let hex = line.replace('G', "0").replace('.', blank);
        let rows: Vec<_> = (0..16).map(|row| &hex[row * 16..][..16]).collect();
        assert_eq!(
            formats::read(&rows.join("\n"), Variant::Sixteen).unwrap().position.line(),
            line
        );
    }
}

#[test]
fn cells_in_no_cage_have_the_sum_0() {
    let text = "3=r1c12 0=r1c3456789,r23456789c123456789";
    let position = formats::read(text, Variant::Killer).unwrap().position;
    assert_eq!((position.geometry().cages().len(), position.geometry().uncaged().len()), (1, 79));
    assert_eq!(formats::read(&exact(&position), Variant::Killer).unwrap().position, position);
}

#[test]
fn a_section_below_a_whole_line_belongs_to_it() {
    let mut position = puzzle(Variant::Sixteen, 4, 0);
    let line = position.line();
    let cell = position.open().first().unwrap();
    let digit = position.marks(cell).iter().next().unwrap();
    position.eliminate(crate::grid::Candidate { cell, digit });
    let name = position.geometry().cells_code([cell].into_iter().collect());
    let text = format!("{line}\n\nstruck: {name}<>{digit}\n");
    assert_eq!(formats::read(&text, Variant::Sixteen).unwrap().position, position);
}

#[test]
fn a_grid_without_sections_refuses_them() {
    let line = puzzle(Variant::X, 4, 0).line();
    for gap in [" ", "\n"] {
        assert!(refusal(&format!("{line}{gap}struck: r1c1<>1"), Variant::X).contains("struck"));
        let jigsaw = format!("{line}{gap}regions: {BOXES}");
        assert!(refusal(&jigsaw, Variant::Classic).contains("jigsaw"));
    }
}

#[test]
fn faulty_grids_are_refused_with_the_cause() {
    let empty = ".".repeat(81);
    assert!(
        refusal(&format!("{empty} 2{}", &BOXES[1..]), Variant::Jigsaw)
            .contains("region `2` has 10 cells")
    );
    assert!(refusal("3=r1c12 4=r1c23", Variant::Killer).contains("r1c2 is in two cages"));
    assert!(refusal("18=r1c12", Variant::Killer).contains("impossible"));
    assert!(refusal("3=r1c12", Variant::Killer).contains("r1c3 is in no cage"));
    assert!(refusal(&format!("0{}", "F".repeat(255)), Variant::Sixteen).contains("0 to F"));
    assert!(refusal(&empty, Variant::Samurai).contains("found 81 cells"));
}

#[test]
fn a_labelled_line_is_read_only_as_its_own_variant() {
    for written in Variant::ALL.into_iter().filter(|&variant| variant != Variant::Classic) {
        let position = puzzle(written, 4, 0);
        let line = labelled(&position);
        assert_eq!(formats::read(&line, written).unwrap().position, position);
        for other in Variant::ALL.into_iter().filter(|&other| other != written) {
            assert!(refusal(&line, other).ends_with(&format!("variant to `{}`", written.id())));
        }
    }
    let commented = format!("{} # variant: x", exact(&puzzle(Variant::Classic, 4, 0)));
    assert!(formats::read(&commented, Variant::Classic).is_ok());
}

#[test]
fn a_conflict_is_named_on_its_own_grid() {
    let samurai = format!("{}55", ".".repeat(367));
    assert_eq!(
        refusal(&samurai, Variant::Samurai),
        "the bottom-right grid’s row 21 has 5 twice, in r21c20 and r21c21"
    );
}
