#include "puzzles/cube/three/searches.h"

#define SEARCHES_OF(build)                                                                         \
    (ThreeSearches)                                                                                \
    {                                                                                              \
        two_phase_##build, exhaustive_##build, core_search_##build, core_build_##build             \
    }

ThreeSearches three_searches(Vectoring widest)
{
#ifdef __x86_64__
    if (widest == VECTORS_WIDE && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2"))
        return SEARCHES_OF(wide);
    if (widest != VECTORS_NONE && __builtin_cpu_supports("ssse3") &&
        __builtin_cpu_supports("popcnt"))
        return SEARCHES_OF(narrow);
#endif
    (void)widest;
    return SEARCHES_OF(plain);
}
