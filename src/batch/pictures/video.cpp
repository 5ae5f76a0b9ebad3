#include "batch/pictures/video.hpp"

#include <fmt/format.h>

#include "core/support/text.hpp"
#include "raster/colour.hpp"
#include "system/files.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

/// Browsers slow a faster GIF right down.
constexpr int fastestGif = 50;

// Players need even sides and 4:2:0 colour, and guess the colour space unless they are told.
constexpr std::string_view mp4Options =
    "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2:color=white,scale=out_color_matrix=bt709,format=yuv420p,"
    "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1 -movflags +faststart -c:v {}";

// With a palette for each frame, ffmpeg need not hold them all. Dithering would add a pattern that the board lacks.
constexpr std::string_view gifOptions =
    "-vf fps={},split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1:dither=none";

/// Browsers play H.264, but an ffmpeg that lacks it would silently take another codec.
std::string h264Encoder(const std::filesystem::path& scratch, Size size, int rate) {
    const std::filesystem::path list = scratch / "encoders";
    Subprocess({"ffmpeg", "-hide_banner", "-encoders"}, list).finish();
    const std::vector<std::string> names = words(readTextFile(list));
    if (contains(names, "libx264")) return "libx264 -crf 16";
    for (const char* const name : {"libopenh264", "h264_videotoolbox"}) {
        if (contains(names, name))
            return fmt::format("{} -b:v {}", name,
                               std::min<std::int64_t>(size.width * size.height * rate, 200'000'000));
    }
    throw Error(
        "this ffmpeg has no H.264 encoder, which an MP4 for browsers needs; install one with libx264, or write a .gif "
        "or .png");
}

/// The comment goes through a file, because it may be longer than an argument can be.
std::vector<std::string> commandFor(const std::filesystem::path& path, Size size, int rate,
                                    const std::string& comment) {
    const std::filesystem::path metadata = path.parent_path() / "metadata";
    writeFile(metadata,
              fmt::format(";FFMETADATA1\ncomment={}\n", replaced(comment, {{'=', "\\="}, {';', "\\;"}, {'#', "\\#"}})));
    const std::string encoding = extensionOf(path) == "gif"
                                     ? fmt::format(gifOptions, std::min(rate, fastestGif))
                                     : fmt::format(mp4Options, h264Encoder(path.parent_path(), size, rate));
    std::vector<std::string> command =
        words(fmt::format("ffmpeg -v error -f rawvideo -pix_fmt rgb24 -s {}x{} -r {} -i pipe:0 -f ffmetadata -i",
                          size.width, size.height, rate));
    command.push_back("file:" + metadata.string());
    std::ranges::copy(words("-map_metadata 1 -fflags +bitexact " + encoding), std::back_inserter(command));
    command.push_back("file:" + path.string());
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
