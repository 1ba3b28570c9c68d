//! Pairing people at the least total cost.

/// The people `0..count` in pairs, the lower number first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Matching {
    /// The pairs, ordered by their first person.
    pub pairs: Vec<[usize; 2]>,
    /// Who is left over from an odd number.
    pub odd: Option<usize>,
}

/// The matching whose costs have the least sum. A cost is a list of up to six criteria, the most important first: any
/// saving on one outweighs all that follow it. Each must stay below four million over the whole matching, and the first
/// below a thousand for one pair.
///
/// `cost(one, Some(other))` is the cost of a pair with `one < other`, and `cost(one, None)` that of being left over.
pub fn cheapest_matching<const N: usize>(count: usize, cost: impl Fn(usize, Option<usize>) -> [u32; N]) -> Matching {
    const BITS: u32 = 22;
    const { assert!(N <= 6) };
    // Whoever is left over is matched with one more vertex.
    let vertices = count.next_multiple_of(2);
    let mut costs = vec![0_i128; vertices * vertices];
    for one in 0..count {
        for other in one + 1..vertices {
            let criteria = cost(one, (other < count).then_some(other));
            costs[one * vertices + other] = criteria.into_iter().fold(0, |sum, next| (sum << BITS) + i128::from(next));
        }
    }
    let partners = integer_blossom::min_weight_perfect_matching(&costs, vertices);
    let pairs = (0..count).map(|one| [one, partners[one]]).filter(|&[one, other]| one < other && other < count);
    Matching { pairs: pairs.collect(), odd: partners.get(count).copied() }
}
