#include "system/png_writer.hpp"

#include <fmt/format.h>
#include <isa-l/crc.h>
#include <png.h>

#include <cmath>

#include "raster/grid_raster.hpp"
#include "system/deflate.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

std::string bigEndian(std::initializer_list<std::int64_t> numbers) {
    std::string bytes;
    for (const std::int64_t number : numbers) {
        for (int shift = 24; shift >= 0; shift -= 8) bytes += static_cast<char>(number >> shift);
    }
    return bytes;
}

}  // namespace

/// Exceptions must not pass through libpng, which is C. Its callbacks leave them here and jump back.
template <typename Calls>
void PngWriter::withLibpng(const Calls& calls) {
    if (setjmp(png_jmpbuf(png_)) != 0) std::rethrow_exception(failure_);
    calls();
}

void PngWriter::onError(png_struct_def* png, const char* message) {
    PngWriter& writer = *static_cast<PngWriter*>(png_get_error_ptr(png));
    if (!writer.failure_) writer.failure_ = std::make_exception_ptr(Error(fmt::format("libpng: {}", message)));
    png_longjmp(png, 1);
}

void PngWriter::onWrite(png_struct_def* png, unsigned char* data, std::size_t size) {
    PngWriter& writer = *static_cast<PngWriter*>(png_get_io_ptr(png));
    try {
        writer.file_.write({reinterpret_cast<const char*>(data), size});
    } catch (...) {
        writer.failure_ = std::current_exception();
    }
    if (writer.failure_) png_error(png, "cannot write");
}

PngWriter::PngWriter(OutputFile& file, PngSettings settings, Execution execution, std::int64_t animationFrames)
    : file_(file),
      settings_(std::move(settings)),
      execution_(std::move(execution)),
      animationFrames_(animationFrames),
      png_(png_create_write_struct(PNG_LIBPNG_VER_STRING, this, onError, [](png_structp, png_const_charp) {})),
      info_(png_create_info_struct(png_)) {
    if (info_ == nullptr) {
        png_destroy_write_struct(&png_, nullptr);
        throw Error("libpng could not be started");
    }
    png_set_write_fn(png_, this, onWrite, [](png_structp) {});
}

PngWriter::~PngWriter() { png_destroy_write_struct(&png_, &info_); }

// The colours are sRGB, but no chunk says so, because readers assume it.
void PngWriter::writeHeader(const Raster& raster) {
    checkSize(raster.size);
    const PixelFormat& format = raster.format;
    const int trueColour = format.bits == 32 ? PNG_COLOR_TYPE_RGB_ALPHA : PNG_COLOR_TYPE_RGB;
    std::vector<png_color> colours;
    std::vector<png_byte> opacities;
    for (const Colour colour : format.table) {
        colours.push_back({colour.red, colour.green, colour.blue});
        opacities.push_back(colour.alpha);
    }
    withLibpng([&] {
        png_set_IHDR(png_, info_, raster.size.width, raster.size.height, std::min(format.bits, 8),
                     format.indexed() ? PNG_COLOR_TYPE_PALETTE : trueColour, PNG_INTERLACE_NONE,
                     PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
        if (format.indexed()) png_set_PLTE(png_, info_, colours.data(), static_cast<int>(colours.size()));
        if (!isOpaque(format.table))
            png_set_tRNS(png_, info_, opacities.data(), static_cast<int>(opacities.size()), nullptr);
        if (settings_.dpi) {
            const png_uint_32 perMetre = std::lround(*settings_.dpi / 0.0254);
            png_set_pHYs(png_, info_, perMetre, perMetre, PNG_RESOLUTION_METER);
        }
        png_write_info(png_, info_);
    });
    if (!settings_.comment.empty()) writeChunk("tEXt", std::string("Comment") + '\0' + settings_.comment);
    if (animationFrames_ > 0) writeChunk("acTL", bigEndian({animationFrames_, 0}));
}

void PngWriter::add(const Raster& frame, int milliseconds) {
    const bool first = !started_;
    if (first) writeHeader(frame);
    started_ = true;
    if (animationFrames_ > 0) {
        const std::int64_t delay = std::int64_t{milliseconds} << 16 | 1000;
        const std::string keepAndReplace(2, '\0');
        writeChunk("fcTL", bigEndian({sequence_++, frame.size.width, frame.size.height, 0, 0, delay}) + keepAndReplace);
    }
    deflateRows(frame, settings_.compression, execution_, [&](std::string_view data) {
        if (first) {
            writeChunk("IDAT", data);
        } else {
            writeChunk("fdAT", bigEndian({sequence_++}).append(data));
        }
    });
}

// png_write_end refuses a file whose rows libpng did not compress itself.
void PngWriter::finish() {
    writeChunk("IEND", {});
    file_.commit();
}

// ISA-L's checksum is many times as fast as the one that libpng would use.
void PngWriter::writeChunk(std::string_view type, std::string_view data) {
    const auto checksum = [](std::uint32_t before, std::string_view bytes) {
        return crc32_gzip_refl(before, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
    };
    file_.write(bigEndian({std::ssize(data)}).append(type));
    file_.write(data);
    file_.write(bigEndian({checksum(checksum(0, type), data)}));
}

void writePng(const Raster& raster, OutputFile& file, const PngSettings& settings, const Execution& execution) {
    PngWriter writer(file, settings, execution);
    writer.add(raster);
    writer.finish();
}

void writePng(const ColourGrid& grid, const Palette& palette, const std::filesystem::path& path,
              const PngOptions& options, const Execution& execution) {
    const Raster raster =
        gridRaster(grid, colourTable(grid.storage().scheme, palette), options.scale, options.outlines);
    OutputFile file(path);
    writePng(raster, file, {.compression = options.compression, .dpi = options.dpi}, execution);
}

}  // namespace whorl
