//! The two kinds of compression that links use, each within a limit.

use data_encoding::BASE32_DNSSEC;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::refusal::Refusal;

/// Several times the largest puzzle, with all its pencil marks.
pub(super) const MOST_UNPACKED: usize = 128 << 10;

/// `lz_str` takes no limit, so its input is bounded instead. This many characters hold under 4,500
/// codes, and the nth code gives at most n characters: about ten million in all.
pub(super) const MOST_LZ_PACKED: usize = 8_000;

/// Unpacks lz-string's base 64. Whatever follows its closing code is ignored.
pub(super) fn from_lz(packed: &str) -> Result<String, Refusal> {
    if packed.len() > MOST_LZ_PACKED {
        return Err(Refusal::TooLarge);
    }
    // The crate looks one character past the closing code, where padding may have been dropped.
    let packed = packed.replace(' ', "+") + "A";
    let units = lz_str::decompress_from_base64(&packed).ok_or(Refusal::Damaged)?;
    if units.len() > MOST_UNPACKED {
        return Err(Refusal::TooLarge);
    }
    Ok(String::from_utf16_lossy(&units))
}

pub(super) fn to_lz(text: &str) -> String {
    lz_str::compress_to_base64(text).trim_end_matches('=').into()
}

/// Unpacks a zlib stream that is written in the digits 0 to v.
pub(super) fn from_zlib(packed: &str) -> Result<String, Refusal> {
    // Whole groups of eight decode whatever bits are left over, and zlib stops at its own end.
    let groups = packed.to_owned() + &"0".repeat(packed.len().next_multiple_of(8) - packed.len());
    let bytes = BASE32_DNSSEC.decode(groups.as_bytes()).map_err(|_| Refusal::Damaged)?;
    match decompress_to_vec_zlib_with_limit(&bytes, MOST_UNPACKED) {
        Ok(text) => String::from_utf8(text).map_err(|_| Refusal::Damaged),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(Refusal::TooLarge),
        Err(_) => Err(Refusal::Damaged),
    }
}

pub(super) fn to_zlib(text: &str) -> String {
    const USUAL_LEVEL: u8 = 6;
    BASE32_DNSSEC.encode(&compress_to_vec_zlib(text.as_bytes(), USUAL_LEVEL))
}
