#pragma once

#include <cmath>

#include "core/simulation/scene.hpp"
#include "jobs/recipe/editing.hpp"
#include "puzzles/friendly/friendly.hpp"
#include "render/colour/colour_table.hpp"
#include "render/diagram/style.hpp"
#include "whorl/recipe.hpp"

namespace whorl {

/// The size of an overview.
struct Fit {
    Size size;
    bool crops = false;  ///< If not, the size is that of the longer side.
};

struct Animation {
    enum class Motion : std::uint8_t { turns, zoom };

    Motion motion = Motion::turns;
    double seconds = 6;
    int framesPerSecond = 20;
    bool follows = true;  ///< Whether the view grows with the pieces.

    [[nodiscard]] std::int64_t frames() const { return std::max(std::llround(seconds * framesPerSecond), 2LL); }
};

struct Picture;

struct Plate {
    std::vector<Picture> panels;
    std::optional<int> columns;
    bool boxesWindows = false;
};

/// A recipe, read and checked.
struct Picture {
    /// The recipe in a form that stands on its own: with a preset's game and a palette file's colours spelt out.
    Recipe recipe;

    Game game;
    Frame frame = Frame::cells(1'000'000);
    View view;

    Palette palette;
    std::vector<std::string> names;  ///< One per player.

    PngOptions png;
    std::optional<Fit> fit;
    double zoom = 1;
    bool tiles = false;
    DiagramStyle style;
    Animation animation;
    Plate plate;

    friendly::Problem friendlyProblem;
    friendly::Look friendlyLook;
    std::int64_t ply = 0;

    [[nodiscard]] Scene scene() const { return {game, frame, view}; }
    [[nodiscard]] bool showsGame() const {
        return recipe.command != "plate" && recipe.command != "friendly" && recipe.command != "plies";
    }
};

/// Throws a UsageError that names the option at fault.
Picture readPicture(const Recipe& recipe);

/// The commands that draw.
const std::vector<std::string>& drawingCommands();

}  // namespace whorl
