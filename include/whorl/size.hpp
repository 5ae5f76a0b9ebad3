#pragma once

#include <cstdint>

namespace whorl {

/// Of a picture, in pixels.
struct Size {
    std::int64_t width = 0;
    std::int64_t height = 0;

    friend constexpr bool operator==(const Size&, const Size&) = default;
};

}  // namespace whorl
