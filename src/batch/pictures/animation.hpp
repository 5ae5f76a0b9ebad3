#pragma once

#include <filesystem>

#include "query/options/job.hpp"
#include "system/output.hpp"

namespace whorl {

/// As an animated PNG.
void animate(const Animation& job, const Recipe& recipe, OutputFile& file, const Execution& execution);
/// ffmpeg works beside the path, whose extension picks the format.
void animateToVideo(const Animation& job, const Recipe& recipe, const std::filesystem::path& beside, OutputFile& file,
                    const Execution& execution);

/// The names of the frames. Throws if somebody else's files have them.
std::vector<std::string> claimFrames(const Animation& job, const std::filesystem::path& folder,
                                     const Execution& execution);
/// As frame-0001.png and so on, each with its own recipe. Later frames that an earlier run left are removed.
void animateToFrames(const Animation& job, const std::filesystem::path& folder, const Execution& execution);

}  // namespace whorl
