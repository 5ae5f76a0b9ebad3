#pragma once

#include <array>

#include "core/support/numbers.hpp"
#include "whorl/theorem.hpp"

namespace whorl {

/// The points whose product with the normal lies in a range.
struct Slab {
    Point normal;
    Interval products;
};

/// The cells of one side of some shells that lie between two lines, and follow one texture.
struct Patch {
    Slab shells;  ///< Its normal is the side's.
    std::array<Slab, 2> edges;
    Texture texture;
};

}  // namespace whorl
