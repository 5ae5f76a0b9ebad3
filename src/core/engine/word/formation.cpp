#include "core/engine/word/formation.hpp"

namespace whorl {

Formation::Formation(std::uint64_t identity, std::vector<std::vector<Strike>> strikesByLane)
    : id(identity), strikes(std::move(strikesByLane)) {
    for (const std::vector<Strike>& own : strikes) {
        for (const Strike strike : own) {
            behind = std::max(behind, -strike.along);
            ahead = std::max(ahead, strike.along);
        }
    }
    partingDistance = (4 * wordBits + std::max(behind, ahead)) * (std::ssize(strikes) - 1);

    const std::size_t size = strikes.size();

    patterns.resize(size * size);
    spared.assign(size * size, allBits);
    for (std::size_t from = 0; from < size; ++from) {
        const auto add = [&](Strike strike) {
            setBit(patterns[from * size + strike.lane].data(), farApart + wordBits + strike.along);
            spared[from * size + strike.lane] &= std::rotl(~Word{1}, strike.along);
        };
        add({static_cast<int>(from), 0});
        std::ranges::for_each(strikes[from], add);
    }
}

}  // namespace whorl
