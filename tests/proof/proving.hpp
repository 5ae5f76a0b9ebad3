#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/engine/engine.hpp"
#include "core/proof/formula.hpp"
#include "core/proof/search.hpp"
#include "core/support/text.hpp"
#include "helpers/games.hpp"

namespace proving {

using namespace whorl;

inline Game gameOf(const std::string& pieces, BoardKind board = BoardKind::square) {
    Game game{.pieces = {}, .board = board};
    for (const std::string& name : split(pieces, ',')) game.pieces.push_back(piece(name));
    return game;
}

/// Plays every shell up to `last` with a bare engine, while visit(number, shell) is true.
template <typename Visit>
void playShells(const Rules& rules, Shell last, const Visit& visit) {
    Progress progress({}, "playing");
    const std::unique_ptr<Engine> engine = makeEngine(rules, rules.board().firstCell(last + 1), progress);
    for (Shell shell = 0; shell <= last && visit(shell, engine->next());) ++shell;
}

inline std::vector<Value> valuesOf(const Segment& segment) {
    std::vector<Value> values(segment.size);
    segment.values.read(0, values);
    return values;
}

/// The formulas that a search finds up to a shell.
struct Search {
    Search(const Game& game, Shell last) : rules(game) {
        FormulaSearch search(rules, unbounded);
        playShells(rules, last, [&](Shell number, const Segment& shell) {
            if (formulas.empty() || number >= formula().shells().end) {
                if (std::shared_ptr<const Formula> found = search.add(shell)) formulas.push_back(std::move(found));
            }
            reached = number;
            return !proved();
        });
    }

    [[nodiscard]] const Formula& formula() const { return *formulas.at(formulas.size() - 1); }
    [[nodiscard]] bool proved() const { return !formulas.empty() && formula().shells().end == unbounded; }
    [[nodiscard]] Shell fromShell() const {
        return firstTrueShell(rules, formula(), [&](Interval shells, const std::function<void(const Segment&)>& visit) {
            playShells(rules, shells.end - 1, [&](Shell number, const Segment& shell) {
                if (shells.contains(number)) visit(shell);
                return true;
            });
        });
    }
    [[nodiscard]] Theorem theorem() const { return theoremOf(rules, formula(), fromShell()); }

    Rules rules;
    std::vector<std::shared_ptr<const Formula>> formulas;
    Shell reached = 0;
};

struct RandomGame {
    Game game;
    std::string description;
};

/// Any covered game, with teams or a starting position now and then.
inline RandomGame randomGame(std::uint64_t seed) {
    constexpr std::array boards{BoardKind::square, BoardKind::square, BoardKind::quadrant, BoardKind::hex,
                                BoardKind::antidiagonal};
    helpers::Dice dice(seed);
    const helpers::TwinGame twin =
        helpers::randomGame(dice, {boards[dice.between(0, 4)], dice.between(2, 4), dice.between(2, 4)});
    Game game = twin.game;
    std::string text = fmt::format("seed {}, {}", seed, twin.description);
    if (dice.oneIn(4)) {
        // The first player leaves gaps, and one more, whom nobody attacks, falls behind in filling them.
        game.attacks = twin.literal.attacks;
        game.attacks[0][0] = true;
        for (std::vector<bool>& row : game.attacks) row.push_back(false);
        game.attacks.emplace_back(game.attacks.size() + 1, dice.oneIn(2)).back() = false;
        game.pieces.push_back(piece(dice.oneIn(2) ? "wazir" : "knight"));
        text += fmt::format(", and a straggling {}", game.pieces.back().name);
    }
    const int players = game.players();
    if (dice.oneIn(5)) {
        game.teams.resize(players);
        std::iota(game.teams.begin(), game.teams.end(), 1);
        game.teams.insert(game.teams.begin() + dice.between(0, players), dice.between(1, players));
        game.pieces.push_back(game.pieces[dice.between(0, players - 1)]);
        text += fmt::format(", and {}, teams {}", game.pieces.back().name, fmt::join(game.teams, ","));
    }
    for (Cell cell = -1; dice.oneIn(cell < 0 ? 4 : 2);) {
        cell += dice.between(1, dice.oneIn(3) ? 200'000 : 60);
        const int player = dice.between(0, players);
        if (player == 0) game.holes.emplace_back(cell);
        if (player != 0) game.puts.push_back({cell, player});
        text += fmt::format(", {}:{}", cell, player);
    }
    return {game, text};
}

}  // namespace proving
