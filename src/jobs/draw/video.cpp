#include "jobs/draw/video.hpp"

#include <fmt/format.h>

#include "core/support/text.hpp"
#include "files/files.hpp"
#include "render/colour/colour.hpp"

namespace whorl {
namespace {

/// Browsers slow a faster GIF right down.
constexpr int fastestGif = 50;

// Players need even sides and 4:2:0 colour, and guess the colour space unless they are told.
constexpr std::string_view mp4Options =
    "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2:color=white,scale=out_color_matrix=bt709,format=yuv420p -colorspace bt709 "
    "-color_primaries bt709 -color_trc iec61966-2-1 -crf 16 -movflags +faststart";
// With a palette for each frame, ffmpeg need not hold them all. Dithering would add a pattern that the board lacks.
constexpr std::string_view gifOptions =
    "-vf fps={},split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1:dither=none";

std::vector<std::string> commandFor(const std::filesystem::path& path, Size size, int rate,
                                    const std::string& comment) {
    const bool gif = extensionOf(path) == "gif";
    std::vector<std::string> command = words(fmt::format(
        "ffmpeg -v error -f rawvideo -pix_fmt rgb24 -s {}x{} -r {} -i pipe:0 {} -fflags +bitexact", size.width,
        size.height, rate, gif ? fmt::format(gifOptions, std::min(rate, fastestGif)) : mp4Options));
    command.insert(command.end(), {"-metadata", "comment=" + comment, "file:" + path.string()});
    return command;
}

}  // namespace

VideoWriter::VideoWriter(OutputFile& file, const std::filesystem::path& path, Size size, int framesPerSecond,
                         const std::string& comment)
    : file_(file),
      scratch_(path),
      encoded_(scratch_.path() / ("video." + extensionOf(path))),
      ffmpeg_(commandFor(encoded_, size, framesPerSecond, comment), scratch_.path() / "log") {}

void VideoWriter::add(const Raster& frame, std::int64_t times) {
    std::string bytes;
    forEachRow(frame, [&](std::int64_t, std::span<const Colour> row) {
        for (Colour pixel : row) {
            if (pixel.alpha != 255) pixel = blend(white, pixel, pixel.alpha / 255.0);
            for (const std::uint8_t level : {pixel.red, pixel.green, pixel.blue}) bytes += static_cast<char>(level);
        }
    });
    for (; times > 0; --times) ffmpeg_.write(bytes);
}

void VideoWriter::finish() {
    ffmpeg_.finish();
    file_.copy(encoded_);
    file_.commit();
}

}  // namespace whorl
