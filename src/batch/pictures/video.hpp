#pragma once

#include "system/png_writer.hpp"
#include "system/subprocess.hpp"

namespace whorl {

/// Makes an MP4 or a GIF through ffmpeg. Neither keeps transparency, so frames are laid on white.
class VideoWriter {
public:
    /// It works beside the path, whose extension picks the format. Only an MP4 keeps the comment.
    VideoWriter(OutputFile& file, const std::filesystem::path& path, Size size, int framesPerSecond,
                const std::string& comment);

    void add(const Raster& frame, std::int64_t times);
    void finish();

private:
    OutputFile& file_;
    OutputFolder scratch_;
    std::filesystem::path encoded_;
    Subprocess ffmpeg_;
};

}  // namespace whorl
