#pragma once

#include <exception>
#include <string>

#include "raster/raster.hpp"
#include "system/output.hpp"
#include "whorl/png.hpp"
#include "whorl/recipe.hpp"
#include "whorl/style.hpp"

struct png_struct_def;
struct png_info_def;

namespace whorl {

struct PngSettings {
    Compression compression = Compression::fast;
    std::optional<double> dpi = {};
    std::string comment = {};  ///< In ASCII.
};

/// Writes a PNG, or an animated PNG if it is told the number of frames.
class PngWriter {
public:
    PngWriter(OutputFile& file, PngSettings settings, Execution execution, std::int64_t animationFrames = 0);
    ~PngWriter();
    PngWriter(const PngWriter&) = delete;
    PngWriter& operator=(const PngWriter&) = delete;

    /// Every frame must have the size and format of the first.
    void add(const Raster& frame, int milliseconds = 0);
    /// Completes the file and commits it.
    void finish();

private:
    template <typename Calls>
    void withLibpng(const Calls& calls);
    [[noreturn]] static void onError(png_struct_def* png, const char* message);
    static void onWrite(png_struct_def* png, unsigned char* data, std::size_t size);
    void writeHeader(const Raster& raster);
    void writeChunk(std::string_view type, std::string_view data);

    OutputFile& file_;
    PngSettings settings_;
    Execution execution_;
    std::int64_t animationFrames_;
    std::exception_ptr failure_;
    png_struct_def* png_ = nullptr;
    png_info_def* info_ = nullptr;
    bool started_ = false;
    std::uint32_t sequence_ = 0;
};

void writePng(const Raster& raster, OutputFile& file, const PngSettings& settings, const Execution& execution);

PngSettings pngSettings(const PngStyle& style, const Recipe& recipe);

}  // namespace whorl
