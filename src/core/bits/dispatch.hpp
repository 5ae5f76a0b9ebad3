// Included before Highway. On x86 its code is built for SSSE3, and for AVX2 with the bit instructions that came with
// it; wider vectors gain little here. Highway's own dispatch is not used, because loading its library would time the
// processor's clock for 4 ms at every start.
#pragma once

#ifdef __x86_64__
#define HWY_DISABLED_TARGETS (~(HWY_AVX2 | HWY_SSSE3 | HWY_EMU128 | HWY_SCALAR))
#define WHORL_DISPATCH(function) (whorl::usesAvx2 ? N_AVX2::function : HWY_STATIC_DISPATCH(function))
#else
#define HWY_COMPILE_ONLY_STATIC
#define WHORL_DISPATCH(function) HWY_STATIC_DISPATCH(function)
#endif

namespace whorl {

/// Tests clear it, to try the other kernels.
#ifdef __x86_64__
inline bool usesAvx2 = (__builtin_cpu_init(), __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"));
#else
inline bool usesAvx2 = false;
#endif

}  // namespace whorl
