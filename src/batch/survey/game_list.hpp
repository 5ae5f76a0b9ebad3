#pragma once

#include <filesystem>

#include "whorl/game.hpp"
#include "whorl/recipe.hpp"

/// Games as lines of text.
namespace whorl {

/// One game on each line: its pieces and perhaps a matrix, or a preset, then any game options. Or a whole command.
/// The board is for those that name none.
std::vector<Game> readGameList(const std::filesystem::path& path, BoardKind board);

/// Just the options that say what is played.
Recipe gameRecipe(const Game& game);

/// "knight,3:2"
std::string piecesText(const std::vector<Piece>& pieces);

}  // namespace whorl
