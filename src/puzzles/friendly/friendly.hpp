#pragma once

#include <optional>
#include <string>
#include <vector>

#include "whorl/execution.hpp"
#include "whorl/geometry.hpp"
#include "whorl/size.hpp"

/// Matthew Scroggs's problem: colour the fewest squares of a grid so that every square has some number of
/// coloured friends, where a square's friends are itself and the up to eight squares around it.
namespace whorl::friendly {

struct Problem {
    Size size;
    int need = 2;
};

class Colouring {
public:
    explicit Colouring(Size size) : size_(size), squares_(size.width * size.height) {}

    [[nodiscard]] Size size() const { return size_; }
    /// False beyond the grid.
    [[nodiscard]] bool at(std::int64_t x, std::int64_t y) const {
        return x >= 0 && y >= 0 && x < size_.width && y < size_.height && squares_[y * size_.width + x] != 0;
    }
    void colour(std::int64_t x, std::int64_t y) { squares_[y * size_.width + x] = 1; }

    [[nodiscard]] std::int64_t count() const;
    [[nodiscard]] int friendsOf(std::int64_t x, std::int64_t y) const;
    [[nodiscard]] Colouring transposed() const;

private:
    Size size_;
    std::vector<std::uint8_t> squares_;
};

struct Solution {
    Colouring colouring;
    std::optional<std::string> optimalColourings = {};  ///< In decimal, however large.
};

/// "23" or "30x20".
Size parseSize(std::string_view text);

/// By construction where that is proved, and by search otherwise or for counting. The colouring is checked
/// against the rule. Throws an Error if there is none.
Solution solve(const Problem& problem, bool countSolutions, const Execution& execution);

/// An optimal colouring for two friends.
Colouring construct(Size size);
/// The number of its coloured squares.
std::int64_t constructedCount(Size size);

/// The longest side of a square grid that the search takes.
constexpr std::int64_t widestSearch = 13;

/// Throws if the grid is too large for the search.
void checkSearchable(Size size);

/// Exhaustive. The problem must have a solution.
Solution search(const Problem& problem, bool countSolutions, const Execution& execution);

}  // namespace whorl::friendly
