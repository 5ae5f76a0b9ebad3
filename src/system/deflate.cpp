// Bands of rows are drawn and deflated in parallel. Each ends on a byte boundary with a sync flush, so they can
// simply be joined. Their size depends on the picture alone, and so the bytes do not depend on the threads.
#include "system/deflate.hpp"

#include <isa-l/igzip_lib.h>
#include <zlib.h>

#include <array>
#include <memory>
#include <span>

#include "core/support/progress.hpp"
#include "core/support/threads.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

constexpr std::int64_t fastBandBytes = 256 << 10;  // stays in the second-level cache
constexpr std::int64_t bestBandBytes = 4 << 20;    // long, because each band starts without history

constexpr std::int64_t leastBandRows = 96;  // the first has no row above it to match

enum RowFilter : std::uint8_t { none = 0, up = 2 };

struct Band {
    std::string deflated;
    std::uint32_t checksum = 0;
    std::int64_t rawBytes = 0;
};

struct IsalState {
    isal_zstream stream;
    std::array<std::uint8_t, ISAL_DEF_LVL1_DEFAULT> levelBuffer;
};

/// One thread's scratch space.
class Deflater {
public:
    Band compress(const Raster& raster, Interval rows, Compression compression) {
        const std::int64_t stride = 1 + raster.format.bytesFor(raster.size.width);
        // The row above the band comes first, for the filter to refer to.
        const std::int64_t above = rows.begin > 0 ? 1 : 0;
        pixels_.resize(stride * (rows.size() + 1) + Raster::overrun);
        raster.draw({rows.begin - above, rows.end}, &pixels_[stride * (1 - above) + 1], stride);
        const std::span<std::uint8_t> band(&pixels_[stride], stride * rows.size());
        if (above == 0) std::fill_n(pixels_.begin(), stride, 0);
        const unsigned spareBits = 8 * (stride - 1) - raster.size.width * raster.format.bits;
        for (std::int64_t row = 0; row <= rows.size(); ++row) {
            pixels_[row * stride] = none;
            pixels_[(row + 1) * stride - 1] &= 0xFFU << spareBits;
        }

        if (compression == Compression::fast) {
            if (raster.repeatsRows || !raster.format.indexed())
                subtractRowsAbove(band, stride, raster.format.indexed());
            return finish(band, deflateFast(band));
        }
        Band plain = finish(band, deflateBest(band));
        const bool noisy = raster.format.indexed() && plain.deflated.size() > band.size() / 8;
        if (noisy) return plain;  // a filter only helps rows that resemble each other
        subtractRowsAbove(band, stride, false);
        Band filtered = finish(band, deflateBest(band));
        return filtered.deflated.size() < plain.deflated.size() ? filtered : plain;
    }

private:
    static void subtractRowsAbove(std::span<std::uint8_t> band, std::int64_t stride, bool onlyRepeats) {
        for (std::int64_t start = std::ssize(band) - stride; start >= 0; start -= stride) {
            std::uint8_t* const row = band.data() + start;
            const std::uint8_t* const above = row - stride;
            if (onlyRepeats && !std::equal(row + 1, row + stride, above + 1)) continue;
            row[0] = up;
            for (std::int64_t i = 1; i < stride; ++i) row[i] -= above[i];
        }
    }

    Band finish(std::span<const std::uint8_t> band, std::size_t deflatedBytes) const {
        return {std::string(out_.get(), out_.get() + deflatedBytes), isal_adler32(1, band.data(), band.size()),
                std::ssize(band)};
    }

    /// Room for any band of that size, left unwritten so that unused pages cost nothing.
    std::uint32_t reserve(std::size_t rawBytes) {
        const std::size_t bytes = rawBytes + rawBytes / 8 + 1024;
        if (bytes > outBytes_) out_ = std::make_unique_for_overwrite<std::uint8_t[]>(outBytes_ = bytes);
        return bytes;
    }

    std::size_t deflateFast(std::span<std::uint8_t> band) {
        if (!isal_) isal_ = std::make_unique_for_overwrite<IsalState>();
        isal_zstream& stream = isal_->stream;
        isal_deflate_init(&stream);
        stream.level = 1;
        stream.level_buf = isal_->levelBuffer.data();
        stream.level_buf_size = isal_->levelBuffer.size();
        stream.flush = SYNC_FLUSH;
        // Without history ISA-L hashes its own address, and now and then gives other bytes. So the first byte
        // goes ahead in a stored block, and is its dictionary.
        const std::array<std::uint8_t, 6> stored{0, 1, 0, 0xFE, 0xFF, band[0]};
        stream.avail_out = reserve(band.size()) - stored.size();
        stream.next_out = std::ranges::copy(stored, out_.get()).out;
        const int primed = isal_deflate_set_dict(&stream, band.data(), 1);
        stream.next_in = band.data() + 1;
        stream.avail_in = band.size() - 1;
        if (primed != COMP_OK || isal_deflate(&stream) != COMP_OK || stream.avail_in != 0 || stream.avail_out == 0)
            throw Error("ISA-L could not compress the picture");
        return stream.next_out - out_.get();
    }

    std::size_t deflateBest(std::span<const std::uint8_t> band) {
        constexpr int memoryLevel = 8;  // 9 makes longer blocks, which suit these pictures less
        z_stream stream{};
        stream.avail_out = reserve(band.size());
        if (deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, -MAX_WBITS, memoryLevel, Z_DEFAULT_STRATEGY) != Z_OK)
            throw std::bad_alloc();
        stream.next_in = band.data();
        stream.avail_in = band.size();
        stream.next_out = out_.get();
        const int status = deflate(&stream, Z_SYNC_FLUSH);
        deflateEnd(&stream);
        if (status != Z_OK || stream.avail_out == 0) throw Error("zlib could not compress the picture");
        return stream.total_out;
    }

    std::vector<std::uint8_t> pixels_;
    std::unique_ptr<IsalState> isal_;
    std::unique_ptr<std::uint8_t[]> out_;
    std::size_t outBytes_ = 0;
};

}  // namespace

void deflateRows(const Raster& raster, Compression compression, const Execution& execution,
                 const std::function<void(std::string_view)>& emit) {
    const std::int64_t bandBytes = compression == Compression::fast ? fastBandBytes : bestBandBytes;
    const std::int64_t bandRows =
        std::max<std::int64_t>(bandBytes / raster.format.bytesFor(raster.size.width), leastBandRows);
    const std::int64_t bands = ceilDiv(raster.size.height, bandRows);
    const int threads = threadCount(execution);
    std::vector<Deflater> deflaters(threads);
    Progress progress(execution, "writing");
    uLong checksum = 1;

    parallelInOrder(bands, threads, [&](std::int64_t index, int thread) -> Sequel {
        const Interval rows{index * bandRows, std::min((index + 1) * bandRows, raster.size.height)};
        return [&, index, band = deflaters[thread].compress(raster, rows, compression)]() mutable {
            checksum = adler32_combine(checksum, band.checksum, band.rawBytes);
            if (index == 0) band.deflated.insert(0, compression == Compression::fast ? "\x78\x01" : "\x78\xDA");
            if (index == bands - 1) {
                band.deflated.append({'\x03', '\0'});  // an empty final block
                for (int shift = 24; shift >= 0; shift -= 8) band.deflated += static_cast<char>(checksum >> shift);
            }
            emit(band.deflated);
            progress.reach(static_cast<double>(index + 1) / static_cast<double>(bands));
        };
    });
}

}  // namespace whorl
