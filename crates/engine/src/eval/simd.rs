//! The few vector operations that the evaluation needs, once in portable code
//! and once in AVX2. All are exact integer arithmetic, so the two agree bit for
//! bit. Plain loops inlined beside them are vectorised by the compiler.

use bytemuck::cast;
use wide::{i16x8, i32x4};

use crate::board::{BLOCK, Window};

/// Sixteen weights: for each of eight outputs, those of two neighbouring inputs.
pub type WeightPairs = [i16; 16];

pub trait Simd: Copy {
    /// One bit for each cell whose windows differ.
    fn differences(self, old: &[[Window; 4]; BLOCK], new: &[[Window; 4]; BLOCK]) -> u64;

    fn dot<const N: usize>(self, a: &[i16; N], b: &[i16; N]) -> i32;

    /// A matrix times a vector; `weights` has a row for each pair of inputs.
    fn multiply<const GROUPS: usize>(self, weights: &[[WeightPairs; GROUPS]], inputs: &[i16]) -> [[i32; 8]; GROUPS];
}

/// Work to be compiled once for each instruction set. Its `run` must be `#[inline(always)]`.
pub trait Kernel {
    type Output;

    fn run(self, simd: impl Simd) -> Self::Output;
}

/// The instruction set to evaluate with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instructions {
    #[cfg(target_arch = "x86_64")]
    avx2: Option<avx2::Avx2>,
}

impl Instructions {
    pub const PORTABLE: Instructions = Instructions {
        #[cfg(target_arch = "x86_64")]
        avx2: None,
    };

    /// The fastest that this processor has.
    pub fn detect() -> Instructions {
        Instructions {
            #[cfg(target_arch = "x86_64")]
            avx2: avx2::Avx2::detect(),
        }
    }

    pub fn name(self) -> &'static str {
        if self == Instructions::PORTABLE { "portable" } else { "AVX2" }
    }

    #[inline]
    pub(crate) fn run<K: Kernel>(self, kernel: K) -> K::Output {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = self.avx2 {
            return avx2.run(kernel);
        }
        run_portable(kernel)
    }
}

#[inline(never)]
fn run_portable<K: Kernel>(kernel: K) -> K::Output {
    kernel.run(Portable)
}

#[derive(Clone, Copy)]
struct Portable;

impl Simd for Portable {
    #[inline(always)]
    fn differences(self, old: &[[Window; 4]; BLOCK], new: &[[Window; 4]; BLOCK]) -> u64 {
        let differs = |cell: usize| u64::from(cast::<_, u64>(old[cell]) != cast::<_, u64>(new[cell]));
        (0..BLOCK).fold(0, |bits, cell| bits | differs(cell) << cell)
    }

    #[inline(always)]
    fn dot<const N: usize>(self, a: &[i16; N], b: &[i16; N]) -> i32 {
        let parts = a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0);
        parts.fold(i32x4::ZERO, |sum, (&a, &b)| sum + i16x8::from_array(a).dot(i16x8::from_array(b))).reduce_add()
    }

    #[inline(always)]
    fn multiply<const GROUPS: usize>(self, weights: &[[WeightPairs; GROUPS]], inputs: &[i16]) -> [[i32; 8]; GROUPS] {
        let mut sums = [[i32x4::ZERO; 2]; GROUPS];
        for (row, &pair) in weights.iter().zip(inputs.as_chunks::<2>().0) {
            let pair: i16x8 = cast([pair; 4]);
            for (sum, &group) in sums.iter_mut().zip(row) {
                let [low, high]: [i16x8; 2] = cast(group);
                *sum = [sum[0] + low.dot(pair), sum[1] + high.dot(pair)];
            }
        }
        sums.map(cast)
    }
}

/// Choosing instructions at run time needs `unsafe`. `wuzi-cli bench` against
/// `wuzi-cli bench --portable` shows what it earns.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2 {
    use std::arch::x86_64::*;

    use super::*;

    /// Exists only on a processor that has the instructions, which is what makes each use below sound.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Avx2(());

    impl Avx2 {
        pub fn detect() -> Option<Avx2> {
            let present = is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2");
            present.then_some(Avx2(()))
        }

        #[inline]
        pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
            #[target_feature(enable = "avx2,bmi1,bmi2")]
            fn run_with_avx2<K: Kernel>(avx2: Avx2, kernel: K) -> K::Output {
                kernel.run(avx2)
            }
            // SAFETY: `self` proves that the processor has these features.
            unsafe { run_with_avx2(self, kernel) }
        }
    }

    // Plain loops throughout: a closure would not inherit the caller's instruction set.
    impl Simd for Avx2 {
        #[inline(always)]
        fn differences(self, old: &[[Window; 4]; BLOCK], new: &[[Window; 4]; BLOCK]) -> u64 {
            let (old, new) = (old.as_chunks::<4>().0, new.as_chunks::<4>().0);
            let mut same = 0;
            for part in 0..BLOCK / 4 {
                // SAFETY: `self` proves AVX2.
                let bits = unsafe {
                    _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(cast(old[part]), cast(new[part]))))
                };
                same |= (bits as u64) << (4 * part);
            }
            !same
        }

        #[inline(always)]
        fn dot<const N: usize>(self, a: &[i16; N], b: &[i16; N]) -> i32 {
            let (a, b) = (a.as_chunks::<16>().0, b.as_chunks::<16>().0);
            // SAFETY: `self` proves AVX2.
            unsafe {
                let mut sum = _mm256_setzero_si256();
                for part in 0..N / 16 {
                    sum = _mm256_add_epi32(sum, _mm256_madd_epi16(cast(a[part]), cast(b[part])));
                }
                let four = _mm_add_epi32(_mm256_castsi256_si128(sum), _mm256_extracti128_si256::<1>(sum));
                let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
                _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<1>(two)))
            }
        }

        #[inline(always)]
        fn multiply<const GROUPS: usize>(
            self,
            weights: &[[WeightPairs; GROUPS]],
            inputs: &[i16],
        ) -> [[i32; 8]; GROUPS] {
            let mut sums = [[0; 8]; GROUPS];
            for (row, &pair) in weights.iter().zip(inputs.as_chunks::<2>().0) {
                for group in 0..GROUPS {
                    // SAFETY: `self` proves AVX2.
                    sums[group] = cast(unsafe {
                        let products = _mm256_madd_epi16(cast(row[group]), _mm256_set1_epi32(cast(pair)));
                        _mm256_add_epi32(cast(sums[group]), products)
                    });
                }
            }
            sums
        }
    }
}
