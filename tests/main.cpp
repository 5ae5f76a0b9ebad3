#if __has_include(<catch2/catch_session.hpp>)
#include <catch2/catch_session.hpp>
#else
#define CATCH_CONFIG_RUNNER
#include <catch2/catch.hpp>
#endif

#include "helpers/sandbox.hpp"

// Only a run in which nothing failed may tell CTest that it was skipped.
int main(int argc, char** argv) {
    constexpr int skipped = 77;
    if (Catch::Session().run(argc, argv) != 0) return 1;
    return helpers::anySkipped() ? skipped : 0;
}
