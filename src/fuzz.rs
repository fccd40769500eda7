//! What the targets in `tests/fuzz/` run.

use std::sync::LazyLock;

use crate::brute;
use crate::check::check;
use crate::explain::explain;
use crate::formats::{self, Form, Positions, Reading};
use crate::grid::Variant;
use crate::messages::Messages;
use crate::notation;

const POSITION: &str = ":0000:x:...+9...4.+621+485+3+7+9.9+4..+7..62.31+9......86+5.9+3.+9+5+6.734.1....2..+9+4.6+25.9+7+18.+89+7.1+2.3:315 331 537 451 772:::";

fn sample() -> Reading {
    formats::read(POSITION, Variant::Classic).expect("the sample is a position")
}

/// Edits a valid sample, since random bytes are seldom near anything valid. The first four bytes
/// choose the sample (or none) and a range of it, and the rest replace that range.
/// Returns the sample's index and the edited bytes.
fn spliced(data: &[u8], samples: &[impl AsRef<[u8]>]) -> (usize, Vec<u8>) {
    let [choice, high, low, length, ref rest @ ..] = *data else {
        return (0, data.into());
    };
    let choice = usize::from(choice) % (samples.len() + 1);
    let sample = samples.get(choice).map_or(&[][..], AsRef::as_ref);
    let start = usize::from(u16::from_be_bytes([high, low])) % (sample.len() + 1);
    let end = sample.len().min(start + usize::from(length));
    (choice % samples.len(), [&sample[..start], rest, &sample[end..]].concat())
}

/// Whatever is read is written and read back the same.
pub fn position(data: &[u8]) {
    static SAMPLES: LazyLock<(Vec<Variant>, Vec<String>)> = LazyLock::new(|| {
        let forms = [Form::Json, Form::Line, Form::Grid, Form::Library];
        let mut texts = forms.map(|form| form.write(&sample())).to_vec();
        let line = sample().position.line();
        let rows: Vec<_> = (0..9).map(|row| line[row * 9..][..9].replace("", ",")).collect();
        texts.extend([
            rows.join("\n"),
            texts[2].replace('\n', " "),
            format!("{line}\n{line}\n{line}"),
        ]);
        let classic = texts.into_iter().map(|text| (Variant::Classic, text));
        let own_form = |variant| (variant, formats::exact(&crate::generate::puzzle(variant, 1, 0)));
        classic.chain(Variant::ALL.map(own_form)).unzip()
    });
    let (choice, bytes) = spliced(data, &SAMPLES.1);
    let variant = SAMPLES.0[choice];
    let lines = formats::decode_lines(&bytes[..]).expect("a slice can always be read");
    for (_, reading) in Positions::new(lines, variant).flatten() {
        for form in [Form::Json, Form::Grid, Form::Library] {
            let back = formats::read(&form.write(&reading), variant).map(|back| back.position);
            assert_eq!(back.as_ref(), Ok(&reading.position), "{form:?}");
        }
    }
}

/// Whatever a link holds is written and read back the same. Compressed data hides its text from
/// the fuzzer, so each input is also packed as the programs pack theirs.
pub fn link(data: &[u8]) {
    const UNPACKED: [&str; 3] = [
        r#"{"gridSize":9,"givenConstraints":[{"type":"cage","segments":[{"cells":[0,1],"parameters":{"sum":"3"}}]}]}"#,
        r#"{"killercage":[{"cells":["R1C1","R1C2"],"value":"3"}],"grid":[ROWS]}"#,
        "{cs:50,ca:[{v:'title: A'}],re:[[[0,0],[0,1]]],ce:[ROWS]}",
    ];
    static SAMPLES: LazyLock<Vec<String>> = LazyLock::new(|| {
        let rows = vec![format!("[{}]", ["{}"; 9].join(",")); 9].join(",");
        let walls = "bb".repeat(13) + "b" + &"bb".repeat(13) + "b";
        let mut texts = UNPACKED.map(|text| text.replace("ROWS", &rows)).to_vec();
        texts.extend([
            format!("9jx:1_2zzza,{walls}"),
            format!("3x3::k:769:769:{}", "0:".repeat(79)),
            format!("https://sudokuexchange.com/play/?s=B{}0", "o".repeat(13)),
            format!("https://example.org/#p={}&v=x", sample().position.line()),
            format!("<opensudoku>\n<game data='{}'/>\n</opensudoku>", sample().position.line()),
        ]);
        let puzzles = [Variant::X, Variant::Jigsaw, Variant::Killer]
            .map(|variant| crate::generate::puzzle(variant, 1, 0));
        let links =
            puzzles.into_iter().chain([sample().position]).flat_map(|it| formats::outlinks(&it));
        texts.into_iter().chain(links.map(|link| link.url)).collect()
    });
    let bytes = spliced(data, &SAMPLES).1;
    let text = String::from_utf8_lossy(&bytes).into_owned();
    let lz = lz_str::compress_to_base64(text.as_str());
    let zlib = miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 1);
    let packed = [
        format!("https://f-puzzles.com/?load={lz}"),
        format!("https://sudokupad.app/scl{lz}"),
        format!("SCv7_32_{}", data_encoding::BASE32_DNSSEC.encode(&zlib)),
    ];
    for text in packed.into_iter().chain([text]) {
        if let Ok(Reading { position, .. }) = formats::read(&text, None) {
            let back = formats::read(&formats::exact(&position), position.geometry().variant());
            assert_eq!(back.map(|back| back.position), Ok(position));
        }
    }
}

/// Any notation is read or refused. A chain that verifies passes the checker and agrees with the
/// solution.
pub fn eureka(data: &[u8]) {
    const SAMPLES: [&str; 7] = [
        "(5)r3c1=r3c8-r9c8=r9c1 => r1c1<>5",
        "(5=8)r3c1-(8=1)r3c7-(1=3)r3c5-(3=4)r8c5-(4=6)r9c5-(6=5)r9c8 => r3c8<>5",
        "(5=78)r1c3,r3c1-(7)r1c12=(7)r1c3",
        "X-Chain: 5 5- r3c1 =5= r3c8 -5- r9c8 =5= r9c1 -5 => r1c1<>5",
        "+5[A1]-5[C1]+5[C8]-5[J8]+5[J1]-5[A1]",
        "(5)(r3c1 = r3c8) ~ (5=6)ANS:{r9c8} => -5 r1c1",
        "+7 r4c2 or r1c1{1,9} => (5)r39/c18 fr3c2 => r1c1<>5.",
    ];
    let position = sample().position;
    let bytes = spliced(data, &SAMPLES).1;
    let text = String::from_utf8_lossy(&bytes);
    for part in notation::claims_in(&text).into_iter().chain([&*text]) {
        let _ = (notation::looks_like_claim(part), notation::claim(part, position.geometry()));
    }
    if let Ok(step) = crate::eureka::verify(&position, &text, true) {
        let solution = brute::examine(&position).ok().and_then(|verdict| verdict.solution);
        assert!(solution.is_some_and(|solution| step.effects.agree_with(&solution)));
        assert_eq!(check(&position, &step), Ok(()));
        assert!(!explain(Messages::english(), &position, &step).reasons.is_empty());
    }
}

/// A block's keys and body are read or refused.
pub fn block(data: &[u8]) {
    let samples = [
        r#"technique=x-wing digit=5 at=r39c18 expect="r17c1,r4c8<>5" name=a caption='A "b"'"#,
        "technique=none view=5\nmark=\"c1, (5)r39c1\" variant=x",
        "technique=x-wing tempting=\"r1c1<>3\" at=r1c12 show=truths",
    ];
    let bytes = spliced(data, &samples.map(|keys| format!("{keys}\n{POSITION}\n"))).1;
    let text = String::from_utf8_lossy(&bytes);
    let (info, body) = text.split_once('\n').unwrap_or((&text, ""));
    crate::site::parse_block(info, body);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_targets_hold_on_a_few_random_inputs() {
        let symbols = b"0123456789....rc()[]{}~/=-+,:|\"\n <>?";
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..600 {
            let mut data = vec![random.u8(..), random.u8(..), random.u8(..), random.u8(..3)];
            data.extend((0..random.u8(..3)).filter_map(|_| random.choice(symbols)));
            [position, link, eureka, block].iter().for_each(|target| target(&data));
        }
    }
}
