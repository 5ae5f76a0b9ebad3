#pragma once

#include "jobs/recipe/picture.hpp"

namespace whorl {

/// What render would be told to draw an animation's last frame.
Recipe stillOf(const Picture& picture);
void animate(const Picture& picture, const std::filesystem::path& path, const Execution& execution);
/// The names of the frames. Throws if somebody else's files have them.
std::vector<std::string> claimFrames(const Picture& picture, const std::filesystem::path& folder,
                                     const Execution& execution);
/// As frame-0001.png and so on, each with its own recipe. Later frames that an earlier run left are removed.
void animateToFrames(const Picture& picture, const std::filesystem::path& folder, const Execution& execution);

}  // namespace whorl
