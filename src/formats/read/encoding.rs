//! From bytes to characters: UTF-8, UTF-16 either way round, and Windows-1252.

use std::borrow::Cow;

/// How files that are not text begin.
const SIGNATURES: [(&[u8], &str); 9] = [
    (b"PK\x03\x04", "a workbook, a document or a zip archive"),
    (b"\xd0\xcf\x11\xe0", "a workbook or a document"),
    (b"{\\rtf", "a rich text document"),
    (b"%PDF-", "a PDF"),
    (b"\x1f\x8b", "a gzip archive"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"GIF8", "a picture"),
    (b"RIFF", "a picture or a recording"),
];

pub(super) enum Encoding {
    /// UTF-8 or a one-byte encoding, which [`characters`] tells apart line by line.
    Bytes,
    Utf16(Utf16),
    /// Not text.
    Refused,
}

impl Encoding {
    /// The encoding of a text that starts with `head`.
    pub(super) fn of(head: &[u8]) -> Result<Self, String> {
        if let Some((_, kind)) = SIGNATURES.iter().find(|(start, _)| head.starts_with(start)) {
            return Err(format!(
                "it is {kind}, and no puzzle can be read from that: use plain text or CSV"
            ));
        }
        // Without a byte order mark, digits and spaces betray UTF-16 by their zero bytes.
        let zeros =
            |from: usize| head.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count();
        let outweigh = |high: usize, low: usize| high * 10 > head.len() && high > low * 4;
        let is_big_endian = match head {
            [0xff, 0xfe, ..] => false,
            [0xfe, 0xff, ..] => true,
            _ if outweigh(zeros(1), zeros(0)) => false,
            _ if outweigh(zeros(0), zeros(1)) => true,
            _ => return Ok(Self::Bytes),
        };
        Ok(Self::Utf16(Utf16 { is_big_endian, carried: Vec::new() }))
    }
}

pub(super) struct Utf16 {
    is_big_endian: bool,
    /// The start of a character whose end has yet to come.
    carried: Vec<u8>,
}

impl Utf16 {
    pub(super) fn decode(&mut self, bytes: &[u8]) -> String {
        self.carried.extend_from_slice(bytes);
        let unit = if self.is_big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
        let mut units: Vec<u16> = self.carried.as_chunks().0.iter().copied().map(unit).collect();
        units.pop_if(|last| matches!(last, 0xd800..0xdc00));
        self.carried.drain(..units.len() * 2);
        String::from_utf16_lossy(&units)
    }
}

/// `bytes` as UTF-8, or where they are not that, as Windows-1252, which extends Latin-1.
pub(super) fn characters(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().iter().map(|&byte| match byte {
            0x85 => '…',
            0x91 | 0x92 => '\'',
            0x84 | 0x93 | 0x94 => '"',
            0x95 => '•',
            0x96 => '–',
            0x97 => '—',
            0x80..0xa0 => char::REPLACEMENT_CHARACTER,
            _ => byte.into(),
        }));
    }
    text.into()
}
