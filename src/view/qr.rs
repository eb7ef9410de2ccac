//! QR codes, for a phone's camera.

use qrcode::{Color, EcLevel, QrCode};

/// The squares, a row each, with `1` for a dark one. A text too long for a code gives none.
pub fn rows(text: &str) -> Vec<String> {
    let Ok(code) = QrCode::with_error_correction_level(text, EcLevel::L) else { return Vec::new() };
    let row = |row: &[Color]| row.iter().map(|square| square.select('1', '0')).collect();
    code.to_colors().chunks(code.width()).map(row).collect()
}
