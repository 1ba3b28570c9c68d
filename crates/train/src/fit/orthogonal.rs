//! Orthogonalises the step for a whole matrix, as the Muon optimiser does.
//!
//! The pooled channels all rise and fall with the number of active cells. That one direction dominates a plain
//! gradient, so the small differences between channels, which decide a position, would be learned slowly.

use wide::f32x16;

pub const COLUMNS: usize = 32;
pub type MatrixRow = [f32; COLUMNS];

/// The Newton–Schulz polynomial that Muon's authors published: five rounds take every singular value near to one.
const POLYNOMIAL: [f32; 3] = [3.4445, -4.775, 2.0315];
const ROUNDS: usize = 5;

/// The sum of the `rows`, each times its weight.
#[inline]
fn combine(weights: impl Iterator<Item = f32>, rows: &[MatrixRow]) -> MatrixRow {
    let mut sum = [f32x16::ZERO; 2];
    for (weight, &row) in weights.zip(rows) {
        let [low, high]: [f32x16; 2] = bytemuck::cast(row);
        sum = [low.mul_add(weight.into(), sum[0]), high.mul_add(weight.into(), sum[1])];
    }
    bytemuck::cast(sum)
}

/// Keeps the matrix's singular vectors, and makes its singular values all about one.
pub fn orthogonalise(matrix: &mut [MatrixRow]) {
    let norm = matrix.as_flattened().iter().map(|number| number * number).sum::<f32>().sqrt();
    for number in matrix.as_flattened_mut() {
        *number /= norm + 1e-7;
    }
    let [linear, cubic, quintic] = POLYNOMIAL;
    for _ in 0..ROUNDS {
        let gram: [MatrixRow; COLUMNS] =
            std::array::from_fn(|column| combine(matrix.iter().map(|row| row[column]), matrix));
        let mut factor = gram.map(|row| {
            let squared = combine(row.into_iter(), &gram);
            std::array::from_fn(|column| cubic * row[column] + quintic * squared[column])
        });
        for (diagonal, row) in factor.iter_mut().enumerate() {
            row[diagonal] += linear;
        }
        for row in &mut *matrix {
            *row = combine(row.iter().copied(), &factor);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weak_and_strong_directions_come_out_alike() {
        let mut matrix = vec![[0.0; COLUMNS]; 40];
        (matrix[3][0], matrix[7][1], matrix[39][31]) = (50.0, -0.5, 4.0);
        orthogonalise(&mut matrix);
        for size in [matrix[3][0], -matrix[7][1], matrix[39][31]] {
            assert!((0.6..1.3).contains(&size), "{size}");
        }
        assert_eq!(matrix.as_flattened().iter().filter(|&&number| number != 0.0).count(), 3);
    }
}
