// Four 16-bit values fit a word, and one multiplication spreads four bits over them or gathers them back.
#include "bits/planes.hpp"

#include <array>
#include <cstring>

namespace whorl {
namespace {

constexpr Word lowestOfEach = 0x0001000100010001;
constexpr Word spreader = 0x0000200040008001;
constexpr Word gatherer = 0x0001000200040008;
constexpr std::size_t quads = wordBits / 4;

}  // namespace

void addPlane(const Word* line, std::int64_t first, int plane, std::span<Value> values) {
    std::size_t done = 0;
    for (; done + wordBits <= values.size(); done += wordBits) {
        Word bits = bitsAt(line, first + static_cast<std::int64_t>(done));
        for (Value* at = &values[done]; bits != 0; bits >>= 4, at += 4) {
            Word quad = 0;
            std::memcpy(&quad, at, sizeof quad);
            quad |= ((bits & 15) * spreader & lowestOfEach) << plane;
            std::memcpy(at, &quad, sizeof quad);
        }
    }
    for (; done < values.size(); ++done) {
        if (testBit(line, first + static_cast<std::int64_t>(done))) values[done] |= 1U << plane;
    }
}

void Planes::read(std::int64_t first, std::span<Value> values) const {
    std::fill(values.begin(), values.end(), 0);
    for (int plane = 0; plane < depth_; ++plane) addPlane((*this)[plane], first, plane, values);
}

void Planes::write(std::int64_t first, std::span<const Value> values) {
    std::size_t done = 0;
    for (; done + wordBits <= values.size(); done += wordBits) {
        std::array<Word, quads> block{};
        std::memcpy(block.data(), &values[done], sizeof block);
        for (int plane = 0; plane < depth_; ++plane) {
            Word bits = 0;
            for (std::size_t i = 0; i < quads; ++i)
                bits |= ((block[i] >> plane & lowestOfEach) * gatherer >> 48) << 4 * i;
            flipBitsAt((*this)[plane], first + static_cast<std::int64_t>(done), bits);
        }
    }
    for (; done < values.size(); ++done) put(first + static_cast<std::int64_t>(done), values[done]);
}

}  // namespace whorl
