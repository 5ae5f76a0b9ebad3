// A pack is a convoy with too many lanes for the registers. Its lanes are copied side by side into memory, word by
// word, so that a few vectors strike them all. Members that only take cells from each other are in *single file*: then
// a piece closes the same bit in every lane, and one pair of words holds all that changes.
//
// Between the two loops, a bit of `open_` is set just if its lane may still take that cell, `taken_` holds the pieces
// so far, and it is the turn of lane `mover_`. The lanes' own bits change only at the end, in handBack().
// lanes.cpp includes this file once for each SIMD target.
#include "core/bits/vectors-inl.hpp"
#include "core/engine/word/lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace whorl::HWY_NAMESPACE {

class Pack {
public:
    Pack(const Formation& formation, std::span<Lane> lanes, Words& scratch)
        : formation_(formation), lanes_(lanes), size_(std::ssize(lanes)), pitch_(formation.pitch) {
        Interval cells;
        for (const Lane& lane : lanes) cells = cells.hull({lane.cursor, lane.end + 1});
        base_ = cells.begin - formation.behind;
        words_ = wordsFor(cells.end - base_);
        const std::int64_t room = (words_ + formation.span + 1) * pitch_;
        scratch.reset(2 * room);
        open_ = scratch.data();
        taken_ = open_ + room;
        for (std::int64_t i = 0; i < size_; ++i) {
            const Lane lane = lanes[i];
            const Interval own = wordsOf(lane);
            reached_[i] = own.begin;
            const std::int64_t pitch = pitch_;
            const std::int64_t first = base_ - lane.origin;
            for (std::int64_t word = own.begin; word < own.end; ++word)
                open_[word * pitch + i] = bitsAt(lane.bits + word, first);
        }
    }

    /// Until a lane has no cell, or the lanes have drifted apart. Returns the number of turns.
    std::int64_t play() {
        constexpr std::int64_t mostDrift = 4;  // words
        const std::int64_t parting = spread().size() + mostDrift;
        do {
            if (formation_.singleFile) playInFile();
        } while (playFreely() && spread().size() <= parting);
        std::int64_t turns = 0;
        for (std::int64_t i = 0; i < size_; ++i) turns += handBack(i);
        return turns;
    }

private:
    [[nodiscard]] Interval wordsOf(const Lane& lane) const {
        return {wordOf(lane.cursor - base_), wordsFor(lane.end - base_)};
    }

    [[nodiscard]] Interval spread() const {
        const auto [least, most] = std::minmax_element(reached_.begin(), reached_.begin() + size_);
        return {*least, *most + 1};
    }

    /// Until one lane has no cell in the two words, while another has not left the first.
    HWY_NOINLINE void playInFile() {
        const std::int64_t size = size_;
        const std::int64_t pitch = pitch_;
        std::int64_t mover = mover_;
        Word left = allBits;
        Word leftNext = allBits;
        for (std::int64_t word = spread().begin;; ++word, left = std::exchange(leftNext, allBits)) {
            Word* const open = open_ + word * pitch;
            Word* const taken = taken_ + word * pitch;
            for (;; mover = mover + 1 == size ? 0 : mover + 1) {
                const Word near = open[mover] & left;
                const Word far = (near == 0 ? open[pitch + mover] : 0) & leftNext;
                if ((near | far) == 0) break;
                left ^= near & (0 - near);
                leftNext ^= far & (0 - far);
                taken[mover] |= near & (0 - near);
                taken[pitch + mover] |= far & (0 - far);
            }
            Word lagging = 0;
            for (std::int64_t i = 0; i < size; ++i) lagging |= open[i];
            if ((lagging & left) == 0 && word + 1 < words_) continue;
            for (std::int64_t i = 0; i < size; ++i) {
                open[i] &= left;
                open[pitch + i] &= leftNext;
                reached_[i] = std::max(reached_[i], word);
            }
            mover_ = mover;
            return;
        }
    }

    /// A few rounds. Says whether every lane found its cells.
    HWY_NOINLINE bool playFreely() {
        constexpr std::int64_t rounds = 8;
        const std::int64_t size = size_;
        const std::int64_t pitch = pitch_;
        for (std::int64_t turns = rounds * size, mover = mover_; turns > 0;
             --turns, mover = mover + 1 == size ? 0 : mover + 1) {
            std::int64_t word = reached_[mover];
            while ((open_[word * pitch + mover] | open_[(word + 1) * pitch + mover]) == 0) {
                if (++word >= words_) return false;
            }
            const Word near = open_[word * pitch + mover];
            const Word passed = 0 - static_cast<Word>(near == 0);
            const Word cells = near | (open_[(word + 1) * pitch + mover] & passed);
            reached_[mover] = word -= static_cast<std::int64_t>(passed);
            taken_[word * pitch + mover] |= cells & (0 - cells);
            strike(mover, word * wordBits + std::countr_zero(cells) - formation_.behind);
        }
        return true;
    }

    HWY_INLINE void strike(std::int64_t mover, std::int64_t first) {
        namespace vectors = kernels::HWY_NAMESPACE;
        namespace hn = hwy::HWY_NAMESPACE;
        const std::int64_t pitch = pitch_;
        const std::int64_t length = formation_.span * pitch;
        const Word* const struck = &formation_.struck[mover * length];
        Word* const open = open_ + wordOf(first) * pitch;
        for (std::int64_t i = 0; i < length; i += vectors::lanes()) {
            const vectors::WordVector cells = vectors::load(struck + i);
            const vectors::WordVector carried = hn::ShiftRightSame(hn::ShiftRight<1>(cells), 63 - placeOf(first));
            vectors::store(hn::AndNot(hn::ShiftLeftSame(cells, placeOf(first)), vectors::load(open + i)), open + i);
            vectors::store(hn::AndNot(carried, vectors::load(open + pitch + i)), open + pitch + i);
        }
    }

    /// Only the cells before a lane's new cursor are put right. Returns its pieces.
    std::int64_t handBack(std::int64_t i) {
        Lane& lane = lanes_[i];
        Interval own = wordsOf(lane);
        while (!own.empty() && taken_[(own.end - 1) * pitch_ + i] == 0) --own.end;
        if (own.empty()) return 0;
        Word* const bits = lane.bits;
        const std::int64_t first = base_ + own.begin * wordBits - lane.origin;
        const int place = placeOf(first);
        Word before = 0;
        std::int64_t pieces = 0;
        for (std::int64_t word = own.begin; word <= own.end; ++word) {
            const Word taken = taken_[word * pitch_ + i];
            pieces += kernels::HWY_NAMESPACE::ones(taken);
            bits[wordOf(first) + word - own.begin] = taken << place | std::exchange(before, taken) >> 1 >> (63 - place);
        }
        lane.cursor = base_ + own.end * wordBits - std::countl_zero(taken_[(own.end - 1) * pitch_ + i]);
        return pieces;
    }

    const Formation& formation_;
    std::span<Lane> lanes_;
    std::int64_t size_;
    std::int64_t pitch_;
    std::int64_t base_ = 0;  // the position of the first word's bit 0
    std::int64_t words_ = 0;
    std::int64_t mover_ = 0;
    std::array<std::int64_t, mostSeats> reached_{};  // by lane: no earlier word has an open cell
    // By word, and then by lane:
    Word* open_ = nullptr;
    Word* taken_ = nullptr;
};

}  // namespace whorl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
