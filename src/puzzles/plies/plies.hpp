#pragma once

#include <optional>

#include "puzzles/plies/position.hpp"
#include "whorl/execution.hpp"

/// M. F. Hasler's problem: the fewest legal moves that the player to move can have at ply n of a game that is not over.
namespace whorl::chess {

/// No game can last this long under the 75-move rule.
constexpr std::int64_t lastPly = 20'000;
/// Every game is tried up to this ply; the next would take a minute.
constexpr int lastExhaustivePly = 6;

struct Witness {
    Moves game;  ///< The plies before the one in question.
    Position position;
    Moves choices;
};

/// Throws SearchEnded if it finds no game that settles the matter.
Witness fewestMoves(std::int64_t ply);

/// Plays a game from the start. Nothing if a move is illegal, or if the game ends on the way or at its last position.
std::optional<Witness> replay(const Moves& game);

/// What all the games that reach a ply have in store there.
struct Census {
    std::int64_t moves = 0;  ///< In all: the number of games that are one ply longer.
    std::int64_t most = 0;
};

Census census(const Position& start, int ply, const Execution& execution);

/// In standard algebraic notation.
std::string notation(const Position& position, Move move);
/// The movetext of a PGN game, with its unknown result.
std::string movetext(const Moves& game);
/// The whole game in PGN's export format, with the seven tags that archives require.
std::string exportedGame(const Moves& game);

}  // namespace whorl::chess
