//! Formulas between dollar signs, as MathML.

use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};

use super::writer::Writer;
use crate::site::base::{Fault, limits};

impl Writer<'_> {
    pub(super) fn formula(&mut self, latex: &str, display: MathDisplay) -> String {
        self.notes.text += latex;
        // Braces in LaTeX are no quote.
        self.check_plain(
            &latex.replace(['{', '}'], " ").replace("\\neq", "<>").replace("\\ne", "<>"),
        );
        mathml(latex, display).map_err(|fault| self.error(fault)).unwrap_or_default()
    }
}

fn mathml(latex: &str, display: MathDisplay) -> Result<String, Fault> {
    // The parser recurses at each brace and each command, so both need a bound.
    let depths = latex.bytes().scan(0_usize, |depth, byte| {
        *depth = (*depth + usize::from(byte == b'{')).saturating_sub(usize::from(byte == b'}'));
        Some(*depth)
    });
    if latex.len() > limits::FORMULA_BYTES || depths.max() > Some(limits::NESTING) {
        let (bytes, braces) = (limits::FORMULA_BYTES, limits::NESTING);
        let cause =
            format!("this formula is over the limit of {bytes} bytes or {braces} braces deep");
        return Err(Fault::new(cause, "split it into several"));
    }
    let converter = LatexToMathML::new(MathCoreConfig::default())
        .expect("only a macro can be refused, and there is none");
    let converted = converter.convert_with_local_state(latex, display).map_err(|error| {
        let cause = format!("cannot read this formula: {}", error.error_message());
        Fault::new(cause, "correct the LaTeX, or write `\\$` for a dollar sign")
    });
    Ok(converted?.mathml)
}
