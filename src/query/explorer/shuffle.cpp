#include "query/explorer/shuffle.hpp"

#include <algorithm>
#include <mutex>
#include <random>

#include "core/analysis/interest.hpp"
#include "core/game/rules.hpp"
#include "core/support/progress.hpp"
#include "core/support/text.hpp"
#include "core/support/threads.hpp"
#include "whorl/simulation.hpp"

namespace whorl::explorer {
namespace {

// Few enough that the choice seems instant.
constexpr int shuffleCandidates = 16;
constexpr int mutateCandidates = 5;
constexpr Cell judgedCells = 1 << 20;

class Dice {
public:
    explicit Dice(std::uint64_t seed) : engine_(seed) {}

    /// Unlike the standard distributions, this is the same everywhere.
    std::size_t below(std::size_t end) { return engine_() % end; }

    /// A named piece that is one leap.
    Piece leaper() {
        for (;;) {
            const NamedPiece& named = namedPieces()[below(namedPieces().size())];
            Piece found = piece(split(named.names, ',').front());
            const Movement& first = found.movements.front();
            if (found.movements.size() == 1 && first.symmetric && !first.rides) return found;
        }
    }

private:
    std::mt19937_64 engine_;
};

AttackMatrix allAgainstAll(std::size_t players) {
    AttackMatrix matrix(players, std::vector<bool>(players, true));
    for (std::size_t player = 0; player < players; ++player) matrix[player][player] = players == 1;
    return matrix;
}

Game anyArmy(const Game& like, Dice& dice) {
    Game game{.pieces = {dice.leaper()}, .board = like.board, .rule = like.rule};
    if (!hasPlayers(game)) {
        if (const Piece other = dice.leaper(); other.name != game.pieces[0].name)
            game.pieces[0] = piece(game.pieces[0].name + '+' + other.name);
        return game;
    }
    const std::size_t players = 2 + dice.below(3);
    while (game.pieces.size() < players) game.pieces.push_back(dice.leaper());
    if (players == 2 || dice.below(2) == 0) return game;
    game.attacks = allAgainstAll(players);
    for (std::vector<bool>& row : game.attacks) {
        for (std::vector<bool>::reference attacks : row) attacks = attacks && dice.below(3) != 0;
    }
    return game;
}

Game neighbourOf(Game game, Dice& dice) {
    const std::size_t players = game.players();
    if (players > 2 && dice.below(2) == 0) {
        if (game.attacks.empty()) game.attacks = allAgainstAll(players);
        const std::size_t attacker = dice.below(players);
        game.attacks[attacker][(attacker + 1 + dice.below(players - 1)) % players].flip();
        return game;
    }
    Piece& changed = game.pieces[dice.below(game.pieces.size())];
    const Point leap = changed.movements.front().leap;
    // The nearest of a few, so that a knight is likelier to become a camel than an eland.
    Coordinate nearest = unbounded;
    for (int tries = 0; tries < 3 || nearest == unbounded; ++tries) {
        const Piece other = dice.leaper();
        const Point step = other.movements.front().leap - leap;
        if (step == Point{} || dot(step, step) >= nearest) continue;
        nearest = dot(step, step);
        changed = other;
    }
    return game;
}

Recipe optionsOf(const Game& game) {
    std::vector<std::string> names;
    for (const Piece& each : game.pieces) names.push_back(each.name);
    Recipe recipe{"render", {{"pieces", joined(names, ",")}}};
    std::vector<std::string> rows;
    for (const std::vector<bool>& row : game.attacks) {
        rows.emplace_back();
        for (const bool attacks : row) rows.back() += attacks ? '1' : '0';
    }
    if (!rows.empty()) recipe.options.emplace("attacks", joined(rows, ","));
    return recipe;
}

Recipe bestOf(int count, const std::function<Game()>& invent, const Execution& execution) {
    std::vector<Game> games(count);
    std::ranges::generate(games, invent);
    std::vector<double> interest(count);
    std::mutex mutex;
    const Execution alone{1, [&](std::string_view, double) {
                              const std::scoped_lock lock(mutex);
                              if (execution.progress) execution.progress("trying armies", 0);
                          }};
    parallelFor(count, threadCount(execution), [&](std::int64_t i, int) {
        // The mex rule is played a cell at a time.
        const Cell cells = hasPlayers(games[i]) ? judgedCells : judgedCells / 16;
        interest[i] = visualInterest(Simulation(games[i]).grid(Frame::cells(cells), {}, alone));
    });
    return optionsOf(games[std::ranges::max_element(interest) - interest.begin()]);
}

}  // namespace

Recipe shuffled(const Game& game, std::uint64_t seed, const Execution& execution) {
    Dice dice(seed);
    return bestOf(
        shuffleCandidates, [&] { return anyArmy(game, dice); }, execution);
}

Recipe mutated(const Game& game, std::uint64_t seed, const Execution& execution) {
    Dice dice(seed);
    return bestOf(
        mutateCandidates, [&] { return neighbourOf(game, dice); }, execution);
}

}  // namespace whorl::explorer
