//! 128-bit vectors, which `wide` maps to SSE2 or NEON.

use bytemuck::cast;
use wide::{i16x8, i32x4, u8x16, u32x4};

use super::{Kernel, Simd, registerwise};
use crate::board::{BLOCK, Window};

#[derive(Clone, Copy)]
pub struct Portable;

impl Portable {
    #[inline(never)]
    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        kernel.run(self)
    }
}

impl Simd for Portable {
    type Words = [i16x8; 4];
    type Bytes = [u8x16; 2];
    type Sums = [i32x4; 4];

    #[inline(always)]
    fn differences(self, old: &[[Window; 4]; BLOCK], new: &[[Window; 4]; BLOCK]) -> u64 {
        let mut same = 0;
        for (part, (&old, &new)) in old.as_chunks::<4>().0.iter().zip(new.as_chunks::<4>().0).enumerate() {
            let (old, new): ([u32x4; 2], [u32x4; 2]) = (cast(old), cast(new));
            let halves: [u32; 8] = cast([old[0] ^ new[0], old[1] ^ new[1]]);
            let cells = u32x4::from_array([halves[0], halves[2], halves[4], halves[6]])
                | u32x4::from_array([halves[1], halves[3], halves[5], halves[7]]);
            same |= u64::from(cells.simd_eq(u32x4::ZERO).to_bitmask()) << (4 * part);
        }
        !same
    }

    registerwise! {
        add(Words) = |a, b| a + b;
        subtract(Words) = |a, b| a - b;
        min(Words) = |a, b| a.min(b);
        max(Words) = |a, b| a.max(b);
        multiply_high(Words) = |a, b| a.mul_keep_high(b);
        add_bytes(Bytes) = |a, b| a + b;
        and_bytes(Bytes) = |a, b| a & b;
    }

    #[inline(always)]
    fn shift_left(self, [a, b, c, d]: Self::Words, bits: u32) -> Self::Words {
        [a << bits, b << bits, c << bits, d << bits]
    }

    #[inline(always)]
    fn shift_right(self, [a, b, c, d]: Self::Words, bits: u32) -> Self::Words {
        [a >> bits, b >> bits, c >> bits, d >> bits]
    }

    #[inline(always)]
    fn narrow(self, [a, b, c, d]: Self::Words) -> Self::Bytes {
        [u8x16::narrow_i16x8(a, b), u8x16::narrow_i16x8(c, d)]
    }

    #[inline(always)]
    fn widen(self, [a, b]: Self::Bytes) -> Self::Words {
        [i16x8::from_u8x16_low(a), i16x8::from_u8x16_high(a), i16x8::from_u8x16_low(b), i16x8::from_u8x16_high(b)]
    }

    #[inline(always)]
    fn splat_pair(self, pair: [i16; 2]) -> Self::Words {
        cast([i32x4::splat(cast(pair)); 4])
    }

    #[inline(always)]
    fn multiply_add(self, mut sums: Self::Sums, a: Self::Words, b: Self::Words) -> Self::Sums {
        for at in 0..sums.len() {
            sums[at] += a[at].dot(b[at]);
        }
        sums
    }

    #[inline(always)]
    fn totals(self, sums: [Self::Sums; 4]) -> [i32; 4] {
        let mut folded = [i32x4::ZERO; 4];
        for (total, [a, b, c, d]) in folded.iter_mut().zip(sums) {
            *total = (a + b) + (c + d);
        }
        let [a, b, c, d] = i32x4::transpose(folded);
        ((a + b) + (c + d)).to_array()
    }
}
