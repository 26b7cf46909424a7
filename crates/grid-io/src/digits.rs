//! The fast path for integers: eight digits at a time, in one `u64`.

const BYTES: u64 = 0x0101_0101_0101_0101;
const POWERS: [u64; 8] = [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000];

/// The integer that opens `text`, and its length, if it has at most 19 digits and a blank follows.
/// `None` is no verdict: the careful path then reads the same text.
#[inline(always)]
pub(crate) fn leading_int(text: &[u8]) -> Option<(i128, usize)> {
    let text = text.get(..32)?;
    let sign = usize::from(text[0] == b'-');
    let (mut value, mut len) = (0u64, 0);
    // A minus reads as a leading zero, so that where the words lie does not depend on it.
    let zeros = [BYTES * 0x30 - sign as u64 * u64::from(b'0' - b'-'), BYTES * 0x30, BYTES * 0x30];
    for (word, zeros) in text.chunks_exact(8).zip(zeros) {
        // Digits become 0 to 9, the only bytes whose top bit is clear before and after adding 0x76.
        let word = u64::from_le_bytes(word.try_into().ok()?) ^ zeros;
        let others = (word.wrapping_add(BYTES * 0x76) | word) & (BYTES * 0x80);
        if others != 0 {
            let count = others.trailing_zeros() / 8;
            let digits = word << 8 << (56 - 8 * count);
            value = value.wrapping_mul(POWERS[count as usize]).wrapping_add(fold(digits));
            len += count as usize;
            break;
        }
        value = value.wrapping_mul(100_000_000).wrapping_add(fold(word));
        len += 8;
    }
    let whole = (1..=19).contains(&(len - sign)) && matches!(text[len], b' ' | b'\n' | b'\r');
    whole.then_some((i128::from(value) * (1 - 2 * sign as i128), len))
}

/// Joins eight one-byte digits into pairs, then fours, then one number.
#[inline]
fn fold(digits: u64) -> u64 {
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    fours.wrapping_mul(10_000 << 32 | 1) >> 32
}
