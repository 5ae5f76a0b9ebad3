// Included before Highway by code that is slow to compile and gains only from AVX2 and the bit instructions that came
// with it. On x86 it is then built for that and for the oldest target.
#pragma once

#define HWY_DISABLED_TARGETS (HWY_SSE4 | HWY_AVX3 | HWY_AVX3_DL)
