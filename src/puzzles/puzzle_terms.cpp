#include "puzzles/puzzle_terms.hpp"

#include <algorithm>

#include "puzzles/friendly/friendly.hpp"
#include "puzzles/plies/plies.hpp"

namespace whorl {
namespace {

template <int need>
std::int64_t fewestSquares(std::int64_t side, const Execution& execution) {
    return friendly::solve({{side, side}, need}, false, execution).colouring.count();
}

/// Building each large colouring only to count it would make the sequence cubic.
std::int64_t fewestForTwoFriends(std::int64_t side, const Execution& /*execution*/) {
    return friendly::constructedCount({side, side});
}

std::int64_t fewestMoves(std::int64_t ply, const Execution& /*execution*/) {
    return std::ssize(chess::fewestMoves(ply).choices);
}

std::int64_t mostMoves(std::int64_t ply, const Execution& execution) {
    return chess::census({}, static_cast<int>(ply), execution).most;
}

std::int64_t games(std::int64_t plies, const Execution& execution) {
    return plies == 0 ? 1 : chess::census({}, static_cast<int>(plies), execution).moves;
}

}  // namespace

const PuzzleSequence& puzzleSequence(std::string_view name) {
    static constexpr std::array all = std::to_array<PuzzleSequence>({
        {"two-friends", "fewest coloured squares of an n x n grid for two friends", 1'000'000'000, fewestForTwoFriends},
        {"three-friends", "fewest coloured squares of an n x n grid for three friends", friendly::widestSearch,
         fewestSquares<3>},
        {"four-friends", "fewest coloured squares of an n x n grid for four friends", friendly::widestSearch,
         fewestSquares<4>},
        {"fewest-moves", "fewest legal moves at ply n of a chess game", chess::lastPly, fewestMoves},
        {"most-moves", "most legal moves at ply n of a chess game", chess::lastExhaustivePly, mostMoves},
        {"games", "chess games of n plies", chess::lastExhaustivePly, games},
    });
    return all.at(std::ranges::find(all, name, &PuzzleSequence::name) - all.begin());
}

}  // namespace whorl
