#pragma once

#include "colour/colour_table.hpp"
#include "simulation/scene.hpp"
#include "whorl/png.hpp"
#include "whorl/recipe.hpp"

namespace whorl {

/// A recipe, read and checked.
struct Picture {
    Game game;
    Frame frame = Frame::cells(1'000'000);
    View view;

    Palette palette;
    PngOptions png;

    [[nodiscard]] Scene scene() const { return {game, frame, view}; }
};

/// Throws a UsageError that names the option at fault.
Picture readPicture(const Recipe& recipe);

}  // namespace whorl
