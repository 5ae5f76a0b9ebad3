#include "core/bits/dispatch.hpp"

namespace whorl {

#ifdef __x86_64__
bool usesAvx2 = (__builtin_cpu_init(), __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"));
#else
bool usesAvx2 = false;
#endif

}  // namespace whorl
