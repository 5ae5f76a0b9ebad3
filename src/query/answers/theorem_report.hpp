#pragma once

#include <string>
#include <vector>

#include "core/board/board.hpp"
#include "query/answers/json_layout.hpp"

namespace whorl {

// A theorem as text. The names are the players'.
/// What the players' shares leave.
Fraction emptyShare(const std::vector<Fraction>& shares);

/// The normals of the one or two sides of a shell that a band lies on: dot(normal, cell) is the cell's shell there.
std::vector<Point> sidesOf(const Theorem::Band& band, const Board& board);

std::string theoremInWords(const Theorem& theorem, const std::vector<std::string>& names);
Json theoremJson(const Theorem& theorem, const std::vector<std::string>& names);

/// A phrase such as "all Red", and then on indented lines the lattice and the unit cell, unless that is one cell.
std::string textureInWords(const Texture& texture, const std::vector<std::string>& names);
Json textureJson(const Texture& texture, int players);

}  // namespace whorl
