#pragma once

#include <span>
#include <string_view>

namespace whorl {

struct NamedPiece {
    std::string_view names;       ///< Separated by commas; the first is the usual one.
    std::string_view definition;  ///< In the notation of whorl::piece.
};

std::span<const NamedPiece> namedPieces();

}  // namespace whorl
