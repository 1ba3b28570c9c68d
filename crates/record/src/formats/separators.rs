//! Whether what stands between the moves of a line leaves them one list.

/// Characters that people put between moves with no meaning, or as a comment on a move.
const PLAIN: &str = ",.;_!?*'\"`";

/// The first gap that sets some points apart from the others, or that may be what is left of a move. A gap is `None`
/// if it holds the number or the colour of a move.
pub fn odd_gap(gaps: &[Option<&str>]) -> Option<usize> {
    irregular_sign(gaps).or_else(|| middle_break(gaps))
}

/// What a gap holds apart from plain punctuation. Any number, such as a move's time, is one `0`.
fn signs(gap: &str) -> String {
    let is_sign = |c: &char| !c.is_whitespace() && !c.is_ascii_digit() && !PLAIN.contains(*c);
    let mut signs: String = gap.chars().filter(is_sign).collect();
    if gap.contains(|c: char| c.is_ascii_digit()) {
        signs.push('0');
    } else if gap.contains("...") {
        signs.push('…');
    }
    signs
}

/// Signs are separators only if the same come after every move, or after every move of one colour.
fn irregular_sign(gaps: &[Option<&str>]) -> Option<usize> {
    let signs: Vec<(usize, String)> =
        (0..).zip(gaps).filter_map(|(index, gap)| Some((index, signs((*gap)?)))).collect();
    let first = signs.iter().find(|(_, signs)| !signs.is_empty())?;
    let of_parity = |parity| signs.iter().filter(move |(index, _)| index % 2 == parity).map(|(_, signs)| signs);
    let is_regular = |parity| match of_parity(parity).next() {
        Some(sample) => {
            of_parity(parity).all(|other| other == sample) && (sample.is_empty() || of_parity(parity).count() > 1)
        }
        None => true,
    };
    let is_uniform = signs.iter().all(|(_, other)| *other == first.1) && first.1 != "…";
    let rarest = || {
        let count = |sample: &String| signs.iter().take(50).filter(|(_, other)| other == sample).count();
        signs.iter().filter(|(_, signs)| !signs.is_empty()).min_by_key(|(_, signs)| count(signs)).unwrap_or(first).0
    };
    let is_one_list = is_uniform || (is_regular(0) && is_regular(1));
    (!is_one_list).then(rarest)
}

/// A single gap that differs from all the others may part Black's stones from White's, as in `h8,i8,j8 h9,i9,j9`.
fn middle_break(gaps: &[Option<&str>]) -> Option<usize> {
    let shape = |gap: &str| {
        let has = |signs: &[char]| gap.contains(signs);
        (gap.is_empty(), has(&[',']), has(&[';']), has(&['.']), has(&['\t']))
    };
    let shapes: Vec<_> = gaps.iter().map(|gap| gap.map(shape)).collect::<Option<_>>()?;
    let mut others = (0..shapes.len()).filter(|&index| shapes[index] != shapes[0]);
    let (Some(index), None) = (others.next(), others.next()) else { return None };
    let (before, after) = (index + 1, gaps.len() - index);
    let is_pair = (before, after) == (2, 2);
    (after > 1 && !is_pair && (shapes[index].2 || before.abs_diff(after) <= 2)).then_some(index)
}
