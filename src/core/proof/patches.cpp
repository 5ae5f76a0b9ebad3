#include "core/proof/formula.hpp"

#include "core/proof/texture.hpp"

namespace whorl {
namespace {

Slab slabAlong(const Band& band, Interval across) { return {{-band.step.y, band.step.x}, across}; }

}  // namespace

std::vector<Patch> patchesOf(const Pattern& pattern, Interval shells, std::span<const Value> owners) {
    const Outline& outline = pattern.outline();
    const auto shellsOn = [&](const Side& side) { return Slab{pattern.board().normals()[side.index], shells}; };
    std::vector<Patch> patches;
    for (std::size_t i = 0; i < outline.wedges.size(); ++i) {
        const Band& before = outline.bands[i];
        const Band& after = outline.bandAfter(i);
        patches.push_back(
            {shellsOn(outline.wedges[i].side),
             {slabAlong(before, {before.across.end, unbounded}), slabAlong(after, {-unbounded, after.across.begin})},
             textureOfWedge(pattern, i, owners)});
    }
    for (std::size_t i = 0; i < outline.bands.size(); ++i) {
        const Band& band = outline.bands[i];
        const Texture texture = textureOfBand(pattern, i, owners);
        const auto add = [&](const Side& side, Interval part) {
            if (part.meet(band.across).empty()) return;
            patches.push_back({shellsOn(side), {slabAlong(band, band.across), slabAlong(band, part)}, texture});
        };
        // The cells on a corner go with the run that holds them.
        const std::vector<Side> sides = outline.sidesOf(i);
        const Coordinate corner = sides.back().row(shells.begin).places.contains(0) ? 0 : 1;
        const Coordinate cut = sides.size() == 1 ? unbounded : corner;
        add(sides.front(), {-unbounded, cut});
        add(sides.back(), {cut, unbounded});
    }
    return patches;
}

}  // namespace whorl
