// One move is the least that a game which goes on can offer, so one such game settles a ply. To find it, wander
// through a harmless opening of the right length and try every way of playing its last three plies.
#include "puzzles/plies/plies.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <random>
#include <set>

#include "core/support/progress.hpp"
#include "core/support/threads.hpp"
#include "whorl/error.hpp"

namespace whorl::chess {
namespace {

constexpr std::int64_t searchedPlies = 3;
constexpr int attempts = 50;

/// Keeps the game with the fewest choices among those `plies` longer. Stops at one.
void tryEndings(const Position& position, Moves& game, std::int64_t plies, std::optional<Witness>& best) {
    const Moves moves = position.legalMoves();
    if (plies == 0) {
        if (moves.empty() || (best && best->choices.size() <= moves.size())) return;
        if (std::optional<Witness> checked = replay(game)) best = std::move(checked);
        return;
    }
    for (const Move move : moves) {
        if (best && best->choices.size() == 1) return;
        game.push_back(move);
        tryEndings(position.after(move), game, plies - 1, best);
        game.pop_back();
    }
}

/// Random moves that repeat no position. Captures and pawn moves are saved for when the 50-move rule comes near.
std::optional<Position> wander(std::int64_t plies, std::mt19937_64& random, Moves& game) {
    constexpr std::size_t openingPlies = 12;
    constexpr int patience = 90;
    Position position;
    std::set<std::string> seen{position.identity()};
    while (std::ssize(game) < plies) {
        std::multimap<std::uint64_t, Move> preferred;
        for (const Move move : position.legalMoves()) {
            const int loss = position.isCapture(move)                                           ? 2
                             : position.manAt(move.from) == pawn && game.size() >= openingPlies ? 1
                                                                                                : 0;
            const std::uint64_t rank = loss == 0 && position.quietPlies() >= patience ? 3 : loss;
            preferred.emplace(rank << 32 | random() >> 32, move);
        }
        const auto chosen = std::ranges::find_if(preferred, [&](const std::pair<const std::uint64_t, Move>& entry) {
            const Position next = position.after(entry.second);
            return !next.legalMoves().empty() && seen.insert(next.identity()).second;
        });
        if (chosen == preferred.end() || position.lacksMaterial()) return std::nullopt;
        game.push_back(chosen->second);
        position = position.after(chosen->second);
    }
    return position;
}

void addCensus(const Position& position, int ply, Census& sum) {
    const Moves moves = position.legalMoves();
    if (ply > 1) {
        for (const Move move : moves) addCensus(position.after(move), ply - 1, sum);
    } else {
        sum = {sum.moves + std::ssize(moves), std::max(sum.most, std::int64_t{std::ssize(moves)})};
    }
}

}  // namespace

std::optional<Witness> replay(const Moves& game) {
    constexpr int fivefold = 5;
    constexpr int seventyFiveMoves = 150;
    Position position;
    std::map<std::string, int> occurrences;
    for (std::size_t ply = 0;; ++ply) {
        const Moves moves = position.legalMoves();
        if (moves.empty() || position.lacksMaterial() || position.quietPlies() >= seventyFiveMoves ||
            ++occurrences[position.identity()] >= fivefold)
            return std::nullopt;
        if (ply == game.size()) return Witness{game, position, moves};
        if (std::ranges::find(moves, game[ply]) == moves.end()) return std::nullopt;
        position = position.after(game[ply]);
    }
}

Witness fewestMoves(std::int64_t ply) {
    const std::int64_t searched = std::min(ply - 1, searchedPlies);
    const bool exhaustive = searched == ply - 1;
    std::mt19937_64 random(ply);
    for (int attempt = 0; attempt < attempts; ++attempt) {
        Moves game;
        std::optional<Witness> best;
        if (const std::optional<Position> start = wander(ply - 1 - searched, random, game))
            tryEndings(*start, game, searched, best);
        if (best && (exhaustive || best->choices.size() == 1)) return *best;
    }
    throw SearchEnded(fmt::format("unknown: no game was found that leaves exactly one move at ply {}", ply));
}

Census census(const Position& start, int ply, const Execution& execution) {
    Census total;
    if (ply == 1) addCensus(start, 1, total);
    const Moves moves = ply == 1 ? Moves{} : start.legalMoves();
    Progress progress(execution, "counting");
    parallelInOrder(std::ssize(moves), threadCount(execution), [&](std::int64_t i, int) -> Sequel {
        Census part;
        addCensus(start.after(moves[i]), ply - 1, part);
        return [&, i, part] {
            total = {total.moves + part.moves, std::max(total.most, part.most)};
            progress.reach(static_cast<double>(i + 1) / static_cast<double>(moves.size()));
        };
    });
    return total;
}

}  // namespace whorl::chess
