//! Lines from a person, a script or a program that plays.

use std::io::{self, BufRead, Read};
use std::iter;

use crate::base::limits::LINE_BYTES;
use crate::base::phrase::{Argument, Phrase};

/// Why a line can't be read. The next one can.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BadLine {
    TooLong,
    NotText,
}

impl Argument for BadLine {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::TooLong => phrase!("term-line-too-long", bytes = LINE_BYTES),
            Self::NotText => phrase!("term-line-not-text"),
        }
    }
}

/// Each line without its surrounding space and byte order mark, until the input ends or fails.
pub fn lines(mut input: impl BufRead) -> impl Iterator<Item = Result<String, BadLine>> {
    iter::from_fn(move || read(&mut input).ok().flatten())
}

fn read(input: &mut impl BufRead) -> io::Result<Option<Result<String, BadLine>>> {
    let mut line = Vec::new();
    if input.take(LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.len() > LINE_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(BadLine::TooLong)));
    }
    // UTF-16 with no byte order mark passes for UTF-8, so it is known by its zero bytes.
    let text = str::from_utf8(&line).ok().filter(|text| !text.contains('\0'));
    let trimmed = text.map(|text| text.trim_start_matches('\u{feff}').trim().to_owned());
    Ok(Some(trimmed.ok_or(BadLine::NotText)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_and_line_ends_are_dropped() {
        let read: Vec<_> = lines("\u{feff} roll \r\n\nhold".as_bytes()).flatten().collect();
        assert_eq!(read, ["roll", "", "hold"]);
    }

    #[test]
    fn a_bad_line_spoils_only_itself() {
        let longest = "x".repeat(LINE_BYTES);
        let input = [longest.as_bytes(), b"\n", longest.as_bytes(), b"x\n\xff\nr\0\nroll"].concat();
        let long = Err(BadLine::TooLong);
        let binary = Err(BadLine::NotText);
        let read: Vec<_> = lines(&input[..]).collect();
        assert_eq!(read, [Ok(longest), long, binary.clone(), binary, Ok("roll".to_owned())]);
    }
}
