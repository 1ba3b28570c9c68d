//! The AVX2 operations. Choosing instructions at run time needs `unsafe`; `wuzi-cli bench --instructions` measures the
//! gain.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use bytemuck::cast;

use super::{Kernel, Simd, registerwise};
use crate::board::{BLOCK, Window};

/// Exists only on a processor that has the instructions, which is what makes each use below sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Avx2> {
        let present =
            is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("bmi2");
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

// SAFETY: each `unsafe` block calls only AVX2 intrinsics that take no pointer, and `self` proves AVX2.
impl Simd for Avx2 {
    type Words = [__m256i; 2];
    type Bytes = [__m256i; 1];
    type Sums = [__m256i; 2];

    #[inline(always)]
    fn differences(self, old: &[[Window; 4]; BLOCK], new: &[[Window; 4]; BLOCK]) -> u64 {
        let (old, new) = (old.as_chunks::<4>().0, new.as_chunks::<4>().0);
        let mut same = 0;
        for part in 0..BLOCK / 4 {
            let bits = unsafe {
                _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(cast(old[part]), cast(new[part]))))
            };
            same |= (bits as u64) << (4 * part);
        }
        !same
    }

    registerwise! {
        add(Words) = |a, b| unsafe { _mm256_add_epi16(a, b) };
        subtract(Words) = |a, b| unsafe { _mm256_sub_epi16(a, b) };
        min(Words) = |a, b| unsafe { _mm256_min_epi16(a, b) };
        max(Words) = |a, b| unsafe { _mm256_max_epi16(a, b) };
        multiply_high(Words) = |a, b| unsafe { _mm256_mulhi_epi16(a, b) };
        add_bytes(Bytes) = |a, b| unsafe { _mm256_add_epi8(a, b) };
        and_bytes(Bytes) = |a, b| unsafe { _mm256_and_si256(a, b) };
    }

    #[inline(always)]
    fn shift_left(self, [a, b]: Self::Words, bits: u32) -> Self::Words {
        unsafe {
            let bits = _mm_cvtsi32_si128(bits as i32);
            [_mm256_sll_epi16(a, bits), _mm256_sll_epi16(b, bits)]
        }
    }

    #[inline(always)]
    fn shift_right(self, [a, b]: Self::Words, bits: u32) -> Self::Words {
        unsafe {
            let bits = _mm_cvtsi32_si128(bits as i32);
            [_mm256_sra_epi16(a, bits), _mm256_sra_epi16(b, bits)]
        }
    }

    #[inline(always)]
    fn narrow(self, [a, b]: Self::Words) -> Self::Bytes {
        unsafe { [_mm256_packus_epi16(a, b)] }
    }

    #[inline(always)]
    fn widen(self, [bytes]: Self::Bytes) -> Self::Words {
        unsafe {
            [_mm256_unpacklo_epi8(bytes, _mm256_setzero_si256()), _mm256_unpackhi_epi8(bytes, _mm256_setzero_si256())]
        }
    }

    #[inline(always)]
    fn splat_pair(self, pair: [i16; 2]) -> Self::Words {
        unsafe { [_mm256_set1_epi32(cast(pair)); 2] }
    }

    #[inline(always)]
    fn multiply_add(self, mut sums: Self::Sums, a: Self::Words, b: Self::Words) -> Self::Sums {
        for at in 0..sums.len() {
            sums[at] = unsafe { _mm256_add_epi32(sums[at], _mm256_madd_epi16(a[at], b[at])) };
        }
        sums
    }

    #[inline(always)]
    fn totals(self, [a, b, c, d]: [Self::Sums; 4]) -> [i32; 4] {
        unsafe {
            let first = _mm256_hadd_epi32(_mm256_add_epi32(a[0], a[1]), _mm256_add_epi32(b[0], b[1]));
            let second = _mm256_hadd_epi32(_mm256_add_epi32(c[0], c[1]), _mm256_add_epi32(d[0], d[1]));
            let halves = _mm256_hadd_epi32(first, second);
            cast(_mm_add_epi32(_mm256_castsi256_si128(halves), _mm256_extracti128_si256::<1>(halves)))
        }
    }
}
