#include <nlohmann/json.hpp>

#include "core/board/board.hpp"
#include "query/answers/reports.hpp"

namespace whorl {

Json textureJson(const Texture& texture, int players) {
    Json rows = Json::array();
    for (Coordinate y = texture.height - 1; y >= 0; --y)
        rows.push_back(std::span(texture.cells).subspan(y * texture.width, texture.width));
    std::vector<Fraction> shares;
    for (int player = 1; player <= players; ++player) shares.push_back(texture.shareOf(player));
    return {{"lattice", texture.lattice}, {"unit_cell", rows}, {"shift", texture.shift}, {"shares", shares}};
}

Json theoremJson(const Theorem& theorem, const std::vector<std::string>& names) {
    Json counts = Json::array();
    for (const std::vector<Theorem::Count>& byRemainder : theorem.counts) {
        Json& list = counts.emplace_back(Json::array());
        for (const Theorem::Count& count : byRemainder)
            list.push_back({{"slope", count.slope}, {"offset", count.offset}});
    }
    Json wedges = Json::array();
    for (const Theorem::Wedge& wedge : theorem.wedges) {
        wedges.push_back({{"from", wedge.from}, {"to", wedge.to}, {"area", wedge.area}});
        wedges.back().update(textureJson(wedge.texture, theorem.players()));
    }
    Json bands = Json::array();
    for (const Theorem::Band& band : theorem.bands) {
        bands.push_back({{"direction", band.direction},
                         {"step", band.step},
                         {"cuts", {band.first, band.end}},
                         {"sides", sidesOf(band, boardOf(theorem.board))},
                         {"width", band.width}});
    }
    return {{"proved", true},
            {"from_shell", theorem.fromShell},
            {"period", theorem.period},
            {"shares", theorem.shares},
            {"board", boardNames()[static_cast<std::size_t>(theorem.board)]},
            {"players", names},
            {"steps", theorem.steps},
            {"counts", counts},
            {"wedges", wedges},
            {"bands", bands}};
}

}  // namespace whorl
