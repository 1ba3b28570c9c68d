//! The few vector operations that the evaluation needs, once for each instruction set. All are exact, wrapping
//! integer arithmetic, so every set gives the same results.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod portable;

use bytemuck::{Pod, Zeroable, cast};

use self::portable::Portable;
use crate::board::{BLOCK, Window};

/// How many 16-bit numbers a [`Vector`] holds.
pub const LANES: usize = 32;

/// One cache line of 16-bit numbers.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Vector(pub [i16; LANES]);

/// A [`Vector`] of numbers from 0 to 255, in whatever order the instruction set packs them.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(32))]
pub struct Packed([u8; LANES]);

/// The weights from two neighbouring inputs to [`LANES`] outputs, the two side by side for each output.
pub type WeightPairs = [Vector; 2];

/// The vector operations of one instruction set. Every method must be `#[inline(always)]` and use no closure, or it
/// would be compiled without its caller's target features.
pub trait Simd: Copy {
    /// A [`Vector`] in registers.
    type Words: Pod;
    /// A [`Packed`] in registers.
    type Bytes: Pod;
    /// Half as many 32-bit numbers as a [`Vector`] has lanes, in registers.
    type Sums: Pod;

    /// One bit for each cell whose windows differ.
    fn differences(self, old: &[[Window; 4]; BLOCK], new: &[[Window; 4]; BLOCK]) -> u64;

    fn add(self, a: Self::Words, b: Self::Words) -> Self::Words;
    fn subtract(self, a: Self::Words, b: Self::Words) -> Self::Words;
    fn min(self, a: Self::Words, b: Self::Words) -> Self::Words;
    fn max(self, a: Self::Words, b: Self::Words) -> Self::Words;
    /// The upper halves of the products.
    fn multiply_high(self, a: Self::Words, b: Self::Words) -> Self::Words;
    fn shift_left(self, words: Self::Words, bits: u32) -> Self::Words;
    /// An arithmetic shift, which keeps the sign.
    fn shift_right(self, words: Self::Words, bits: u32) -> Self::Words;

    /// Packs the words into bytes. They must lie between 0 and 255.
    fn narrow(self, words: Self::Words) -> Self::Bytes;
    /// Undoes [`Simd::narrow`].
    fn widen(self, bytes: Self::Bytes) -> Self::Words;
    fn add_bytes(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;
    fn and_bytes(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;

    /// Repeats two words in every pair of lanes.
    fn splat_pair(self, pair: [i16; 2]) -> Self::Words;
    /// Adds the products of each pair of lanes to one of the sums.
    fn multiply_add(self, sums: Self::Sums, a: Self::Words, b: Self::Words) -> Self::Sums;
    /// The total of each set of sums.
    fn totals(self, sums: [Self::Sums; 4]) -> [i32; 4];

    #[inline(always)]
    fn load(self, vector: &Vector) -> Self::Words {
        cast(*vector)
    }

    #[inline(always)]
    fn splat(self, word: i16) -> Self::Words {
        self.splat_pair([word; 2])
    }

    /// A matrix times a vector; `weights` has a row for each pair of inputs.
    #[inline(always)]
    fn multiply(self, weights: &[WeightPairs], inputs: &[i16]) -> [i32; LANES] {
        let mut sums = [Self::Sums::zeroed(); 2];
        for (row, &pair) in weights.iter().zip(inputs.as_chunks::<2>().0) {
            let pair = self.splat_pair(pair);
            sums[0] = self.multiply_add(sums[0], self.load(&row[0]), pair);
            sums[1] = self.multiply_add(sums[1], self.load(&row[1]), pair);
        }
        cast(sums)
    }
}

/// Implements methods of [`Simd`] by applying one operation to each register of the two arguments.
macro_rules! registerwise {
    ($($method:ident($kind:ident) = |$a:ident, $b:ident| $operation:expr;)*) => {$(
        #[inline(always)]
        fn $method(self, mut a: Self::$kind, b: Self::$kind) -> Self::$kind {
            for at in 0..a.len() {
                let ($a, $b) = (a[at], b[at]);
                a[at] = $operation;
            }
            a
        }
    )*};
}
use registerwise;

/// Work to be compiled once for each instruction set. Its `run` must be `#[inline(always)]`.
pub trait Kernel {
    type Output;

    fn run<S: Simd>(self, simd: S) -> Self::Output;
}

/// The SIMD instruction set that the evaluation uses. Every set gives the same results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instructions(InstructionSet);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum InstructionSet {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Avx512),
}

impl Instructions {
    /// What every processor of this architecture has: SSE2 on x86-64, NEON on ARM.
    pub const PORTABLE: Instructions = Instructions(InstructionSet::Portable);

    /// Every set that this processor has, from the slowest to the fastest.
    pub fn available() -> impl Iterator<Item = Instructions> {
        let sets = [
            Some(InstructionSet::Portable),
            #[cfg(target_arch = "x86_64")]
            avx2::Avx2::detect().map(InstructionSet::Avx2),
            #[cfg(target_arch = "x86_64")]
            avx512::Avx512::detect().map(InstructionSet::Avx512),
        ];
        sets.into_iter().flatten().map(Instructions)
    }

    /// The fastest set that this processor has.
    pub fn detect() -> Instructions {
        Instructions::available().last().unwrap_or(Instructions::PORTABLE)
    }

    /// The set's name: `portable`, `AVX2` or `AVX-512`.
    pub fn name(self) -> &'static str {
        match self.0 {
            InstructionSet::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2(_) => "AVX2",
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512(_) => "AVX-512",
        }
    }

    #[inline]
    pub(crate) fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self.0 {
            InstructionSet::Portable => Portable.run(kernel),
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2(avx2) => avx2.run(kernel),
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512(avx512) => avx512.run(kernel),
        }
    }
}
