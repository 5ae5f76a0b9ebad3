#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "whorl/execution.hpp"

namespace whorl {

/// Any picture that the program can draw, as a command and its options, named as on the command line:
/// {"diagram", {{"shells", "8"}, {"style", "filled"}}}. A switch has the value "true" or "false".
struct Recipe {
    std::string command;
    std::multimap<std::string, std::string> options = {};

    friend bool operator==(const Recipe&, const Recipe&) = default;
};

/// Checks the recipe and draws it. The extension picks the format. The file appears whole or not at all.
void draw(const Recipe& recipe, const std::filesystem::path& path, const Execution& execution = {});

/// The recipe that a picture carries. Throws if it has none, or one that is not valid.
Recipe readRecipe(const std::filesystem::path& path);

}  // namespace whorl
