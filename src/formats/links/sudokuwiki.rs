//! SudokuWiki: the page names the variant, and `bd` holds the cells in one of several packings.

use super::address::{Address, unpunctuated};
use super::fields::digit_of;
use super::refusal::{Refusal, quoted};
use super::sheet::{self, BLANK, Sheet, filled, marks_or_blank};
use crate::formats::draft::{CELLS, Draft, Layout};
use crate::formats::token::{self, Token};
use crate::grid::{Cage, Cell, CellSet, Digits, Geometry, Position, Variant};
use crate::messages::message;

pub(super) const NAME: &str = "SudokuWiki";

/// Follows the letter for the kind of grid: the size, and the version of the packing.
const SIZE_AND_VERSION: &str = "9B";
/// A packed cell is a given, this plus a placed digit, or twice this plus its marks.
const PLACED: usize = 9;
const MARKED: usize = 2 * PLACED;
/// In a packed killer the cell is followed by its cage's sum, and then by the cage's colour.
const SUM_SHIFT: usize = 10;
const COLOUR_SHIFT: usize = 16;
const COLOURS: usize = 4;

pub(super) fn read(address: &Address) -> Option<Result<Draft, Refusal>> {
    let has_header = |code: &str| {
        code.len() > 2 * CELLS
            && code.starts_with(['S', 'X', 'L'])
            && code[1..].starts_with(SIZE_AND_VERSION)
    };
    match address.parameter("bd") {
        Some(board) if address.is_on("sudokuwiki.org") => {
            Some(page_variant(address.path).and_then(|page| draft(address, page, &board)))
        }
        board => {
            let code = board.as_deref().unwrap_or(address.word);
            has_header(code).then(|| draft(address, Variant::Classic, code))
        }
    }
}

fn page_variant(path: &str) -> Result<Variant, Refusal> {
    let page = path.rsplit('/').next().and_then(|file| file.split('.').next()).unwrap_or_default();
    match page.to_ascii_lowercase().as_str() {
        "" | "sudoku" | "sudokumobile" => Ok(Variant::Classic),
        "sudokux" => Ok(Variant::X),
        "jigsaw" => Ok(Variant::Jigsaw),
        "killersudoku" => Ok(Variant::Killer),
        _ => Err(message!("link-unknown-page", page = quoted(page)).into()),
    }
}

fn draft(address: &Address, page: Variant, board: &str) -> Result<Draft, Refusal> {
    let code = unpunctuated(board);
    let packed = code.get(1..).and_then(|rest| rest.strip_prefix(SIZE_AND_VERSION));
    let mut sheet = match (packed, code.split_once(',')) {
        (Some(cells), _) => match &code[..1] {
            "S" | "J" | "X" => Sheet::of(packed_cells(&numbers(cells, 2, 36)?)?),
            "L" => packed_killer(&numbers(cells, 4, 36)?)?,
            _ => return Err(message!("link-unknown-page", page = quoted(&code[..3])).into()),
        },
        (None, Some((colours, sums))) if page == Variant::Killer => Sheet {
            cages: cages(&numbers(colours, 1, 10)?, &numbers(sums, 2, 10)?)?,
            ..Sheet::of(vec![BLANK; CELLS])
        },
        (None, _) if code.len() == 2 * CELLS => {
            Sheet::of(numbers(code, 2, 32)?.into_iter().map(older_cell).collect())
        }
        (None, _) if code.len() > CELLS && code.contains(char::is_alphabetic) => {
            return Err(Refusal::Damaged);
        }
        (None, _) => Sheet::of(plain_cells(board)?),
    };
    sheet.regions =
        address.parameter("jigmap").map(|map| numbers(unpunctuated(&map), 1, 10)).transpose()?;
    let kind = packed.and(code.chars().next());
    if sheet.regions.is_none() && (page == Variant::Jigsaw || kind == Some('J')) {
        return Err(message!("link-jigsaw-without-regions").into());
    }
    if sheet.cages.is_empty() && page == Variant::Killer {
        return Err(Refusal::Damaged);
    }
    sheet.with_diagonals(page == Variant::X || kind == Some('X')).draft()
}

fn plain_cells(board: &str) -> Result<Vec<Token>, Refusal> {
    let cells = token::per_character(board.trim_end_matches([',', ';', ':', '!', '?']));
    let tokens = Draft::new(cells, Layout::Line)?.tokens.into_iter();
    Ok(tokens.map(|token| if token.blank().is_some() { BLANK } else { token }).collect())
}

/// A number of this width for each cell.
fn numbers(text: &str, width: usize, base: u32) -> Result<Vec<usize>, Refusal> {
    let number =
        |cell: usize| usize::from_str_radix(text.get(cell * width..)?.get(..width)?, base).ok();
    let numbers: Option<Vec<_>> = (0..CELLS).map(number).collect();
    numbers.filter(|_| text.len() == CELLS * width).ok_or(Refusal::Damaged)
}

fn packed_cells(values: &[usize]) -> Result<Vec<Token>, Refusal> {
    let cell = |&value: &usize| match value {
        0 => Some(BLANK),
        1..=PLACED => Some(filled(digit_of(value)?, true)),
        _ if value <= MARKED => Some(filled(digit_of(value - PLACED)?, false)),
        _ => (value - MARKED < 1 << 9)
            .then(|| Token::Marks(Digits::from_bits((value - MARKED) as u16))),
    };
    values.iter().map(cell).collect::<Option<_>>().ok_or(Refusal::Damaged)
}

fn packed_killer(values: &[usize]) -> Result<Sheet, Refusal> {
    let bits = |from: usize, to: usize| -> Vec<usize> {
        values.iter().map(|value| (value % (1 << to)) >> from).collect()
    };
    let colours: Vec<_> = values.iter().map(|value| value >> COLOUR_SHIFT).collect();
    let cages = cages(&colours, &bits(SUM_SHIFT, COLOUR_SHIFT))?;
    Ok(Sheet { cages, ..Sheet::of(packed_cells(&bits(0, SUM_SHIFT))?) })
}

/// Bit 0 marks a given. One digit without it is a placed digit, or else a last candidate.
fn older_cell(value: usize) -> Token {
    let (digits, given) = (Digits::from_bits((value >> 1) as u16), value & 1 == 1);
    match digits.single() {
        Some(digit) => Token::Filled { digit, given, certain: given },
        None => marks_or_blank(digits),
    }
}

/// A cage is cells of one colour that are joined by their edges.
fn cages(colours: &[usize], sums: &[usize]) -> Result<Vec<Cage>, Refusal> {
    let grid = Geometry::classic();
    let of_colour = |colour: usize| -> CellSet {
        grid.cells().filter(|cell| colours[cell.index()] == colour).collect()
    };
    let last = colours.iter().copied().max().unwrap_or_default();
    let pieces = (0..=last).flat_map(|colour| grid.pieces(of_colour(colour)));
    pieces.map(|cells| sheet::cage_among(cells, sums)).collect()
}

pub(super) fn write(position: &Position) -> Option<String> {
    let geometry = position.geometry();
    let board = |width: usize, base: usize, value: &dyn Fn(Cell) -> usize| -> String {
        let figure = |cell, place: usize| value(cell) / base.pow(place as u32) % base;
        let figures = |cell| (0..width).rev().map(move |place| figure(cell, place));
        geometry.cells().flat_map(figures).filter_map(|n| char::from_digit(n as u32, 36)).collect()
    };
    let value = |cell: Cell| packed_value(position, cell);
    let page = match geometry.variant() {
        Variant::Classic => format!("sudoku.htm?bd=S{SIZE_AND_VERSION}{}", board(2, 36, &value)),
        Variant::X => format!("SudokuX.aspx?bd=X{SIZE_AND_VERSION}{}", board(2, 36, &value)),
        Variant::Jigsaw => {
            let regions = sheet::regions_of(geometry);
            let map = board(1, 10, &|cell| regions[cell.index()] + 1);
            format!("jigsaw.aspx?bd={}&jigmap={map}", board(2, 32, &|c| older_value(position, c)))
        }
        Variant::Killer => {
            let cages = cage_bits(geometry)?;
            let cells = board(4, 36, &|cell| value(cell) + cages[cell.index()]);
            format!("KillerSudoku.aspx?bd=L{SIZE_AND_VERSION}{cells}")
        }
        Variant::Sixteen | Variant::Samurai => return None,
    };
    Some(format!("https://www.sudokuwiki.org/{page}"))
}

fn packed_value(position: &Position, cell: Cell) -> usize {
    match position.value(cell) {
        Some(digit) if position.givens().contains(cell) => digit.get().into(),
        Some(digit) => PLACED + usize::from(digit.get()),
        None if position.marks(cell).is_empty() => 0,
        None => MARKED + usize::from(position.marks(cell).bits()),
    }
}

fn older_value(position: &Position, cell: Cell) -> usize {
    let digits = position.value(cell).map_or(position.marks(cell), Digits::of);
    2 * usize::from(digits.bits()) + usize::from(position.givens().contains(cell))
}

/// What the cages add to each packed cell. Colours can show only whole cages that cover the grid.
fn cage_bits(geometry: &Geometry) -> Option<Vec<usize>> {
    /// Four colours always suffice, but a contrived map could take very long to find them for.
    const MOST_TRIES: usize = 100_000;
    let cages = geometry.cages();
    let is_whole = |cage: &Cage| geometry.pieces(cage.cells).len() == 1;
    if !geometry.uncaged().is_empty() || !cages.iter().all(is_whole) {
        return None;
    }
    let borders: Vec<_> = cages.iter().map(|cage| geometry.border(cage.cells)).collect();
    let (mut colours, mut next) = (Vec::<usize>::new(), 0);
    for _ in 0..MOST_TRIES {
        let Some(&border) = borders.get(colours.len()) else { break };
        let touches = |colour: usize| {
            cages
                .iter()
                .zip(&colours)
                .any(|(cage, &its)| its == colour && border.intersects(cage.cells))
        };
        let free = (next..COLOURS).find(|&colour| !touches(colour));
        next = if free.is_some() { 0 } else { colours.pop()? + 1 };
        colours.extend(free);
    }
    let mut bits = vec![0; CELLS];
    for (index, cage) in cages.iter().enumerate() {
        let colour = *colours.get(index)?;
        cage.cells.iter().for_each(|cell| bits[cell.index()] = colour << COLOUR_SHIFT);
        bits[cage.cells.first()?.index()] += (cage.sum as usize) << SUM_SHIFT;
    }
    Some(bits)
}
