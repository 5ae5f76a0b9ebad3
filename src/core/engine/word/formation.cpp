#include "core/engine/word/formation.hpp"

#include <algorithm>

namespace whorl {

Formation::Formation(std::uint64_t identity, std::vector<std::vector<Strike>> strikesByLane)
    : id(identity), strikes(std::move(strikesByLane)) {
    for (const std::vector<Strike>& own : strikes) {
        for (const Strike strike : own) {
            behind = std::max(behind, -strike.along);
            ahead = std::max(ahead, strike.along);
        }
    }
    partingDistance = (3 * wordBits + std::max(behind, ahead)) * (std::ssize(strikes) - 1);

    const std::size_t size = strikes.size();
    const auto forEachStrike = [&](const auto& visit) {
        for (std::size_t from = 0; from < size; ++from) {
            visit(from, Strike{static_cast<int>(from), 0});
            for (const Strike strike : strikes[from]) visit(from, strike);
        }
    };
    singleFile = behind + ahead == 0 &&
                 std::ranges::all_of(strikes, [&](const std::vector<Strike>& own) { return own.size() + 1 == size; });
    if (size <= (singleFile ? mostWindows / 2 : mostWindows)) {
        patterns.resize(size * size);
        spared.assign(size * size, allBits);
        forEachStrike([&](std::size_t from, Strike strike) {
            setBit(patterns[from * size + strike.lane].data(), farApart + wordBits + strike.along);
            spared[from * size + strike.lane] &= std::rotl(~Word{1}, strike.along);
        });
        return;
    }
    pitch = ceilDiv(std::ssize(strikes), vectorWords / 2) * (vectorWords / 2);
    span = wordsFor(behind + ahead + 1);
    struck.resize(size * span * pitch);
    forEachStrike([&](std::size_t from, Strike strike) {
        struck[(from * span + wordOf(behind + strike.along)) * pitch + strike.lane] |=
            Word{1} << placeOf(behind + strike.along);
    });
}

}  // namespace whorl
