//! The AVX-512 operations. Choosing instructions at run time needs `unsafe`; `wuzi-cli bench --instructions` measures
//! the gain.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use bytemuck::cast;

use super::{Kernel, Simd, avx2::Avx2, registerwise};
use crate::board::{BLOCK, Window};

/// Exists only on a processor that has the instructions, which is what makes each use below sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Avx512(Avx2);

impl Avx512 {
    pub fn detect() -> Option<Avx512> {
        let present = is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512bw");
        Avx2::detect().filter(|_| present).map(Avx512)
    }

    #[inline]
    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        #[target_feature(enable = "avx512f,avx512bw,bmi1,bmi2")]
        fn run_with_avx512<K: Kernel>(avx512: Avx512, kernel: K) -> K::Output {
            kernel.run(avx512)
        }
        // SAFETY: `self` proves that the processor has these features.
        unsafe { run_with_avx512(self, kernel) }
    }
}

// SAFETY: each `unsafe` block calls only AVX2, AVX-512F and AVX-512BW intrinsics that take no pointer, and `self`
// proves all three.
impl Simd for Avx512 {
    type Words = [__m512i; 1];
    type Bytes = [__m256i; 1];
    type Sums = __m512i;

    #[inline(always)]
    fn differences(self, old: &[[Window; 4]; BLOCK], new: &[[Window; 4]; BLOCK]) -> u64 {
        let (old, new) = (old.as_chunks::<8>().0, new.as_chunks::<8>().0);
        let mut differ = 0;
        for part in 0..BLOCK / 8 {
            differ |= u64::from(unsafe { _mm512_cmpneq_epi64_mask(cast(old[part]), cast(new[part])) }) << (8 * part);
        }
        differ
    }

    registerwise! {
        add(Words) = |a, b| unsafe { _mm512_add_epi16(a, b) };
        subtract(Words) = |a, b| unsafe { _mm512_sub_epi16(a, b) };
        min(Words) = |a, b| unsafe { _mm512_min_epi16(a, b) };
        max(Words) = |a, b| unsafe { _mm512_max_epi16(a, b) };
        multiply_high(Words) = |a, b| unsafe { _mm512_mulhi_epi16(a, b) };
        add_bytes(Bytes) = |a, b| unsafe { _mm256_add_epi8(a, b) };
        and_bytes(Bytes) = |a, b| unsafe { _mm256_and_si256(a, b) };
    }

    #[inline(always)]
    fn shift_left(self, [words]: Self::Words, bits: u32) -> Self::Words {
        unsafe { [_mm512_sll_epi16(words, _mm_cvtsi32_si128(bits as i32))] }
    }

    #[inline(always)]
    fn shift_right(self, [words]: Self::Words, bits: u32) -> Self::Words {
        unsafe { [_mm512_sra_epi16(words, _mm_cvtsi32_si128(bits as i32))] }
    }

    #[inline(always)]
    fn narrow(self, [words]: Self::Words) -> Self::Bytes {
        unsafe { [_mm512_cvtepi16_epi8(words)] }
    }

    #[inline(always)]
    fn widen(self, [bytes]: Self::Bytes) -> Self::Words {
        unsafe { [_mm512_cvtepu8_epi16(bytes)] }
    }

    #[inline(always)]
    fn splat_pair(self, pair: [i16; 2]) -> Self::Words {
        unsafe { [_mm512_set1_epi32(cast(pair))] }
    }

    #[inline(always)]
    fn multiply_add(self, sums: Self::Sums, [a]: Self::Words, [b]: Self::Words) -> Self::Sums {
        unsafe { _mm512_add_epi32(sums, _mm512_madd_epi16(a, b)) }
    }

    #[inline(always)]
    fn totals(self, sums: [Self::Sums; 4]) -> [i32; 4] {
        self.0.totals(cast(sums))
    }
}
