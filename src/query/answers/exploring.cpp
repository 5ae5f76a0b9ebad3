#include "query/answers/exploring.hpp"

#include <cmath>

#include "query/answers/pixels.hpp"
#include "query/options/job.hpp"
#include "query/options/options.hpp"
#include "query/options/recipe_text.hpp"
#include "query/options/spelling.hpp"

namespace whorl {
namespace {

/// The cells that a zoomed or cropped picture shows of its frame.
std::optional<Window> partShownBy(const Job& job) {
    const Animation* const animation = partOf<Animation>(job);
    const Render* const render = partOf<Render>(job);
    const Render still = animation != nullptr ? stillOf(*animation) : render != nullptr ? *render : Render{};
    if (!still.fit || (!still.fit->crops && still.zoom == 1)) return std::nullopt;
    const Region region = sceneOf(still.subject).region;
    const Extent extent = viewportOf(region, *still.fit, still.zoom).extent;
    const double rise = rowPitch(region.board());
    constexpr double inset = 0.01;
    return Window{std::max<Coordinate>(std::llround(extent.left + inset), region.bounds.left),
                  std::max<Coordinate>(std::llround(extent.bottom / rise + inset), region.bounds.bottom),
                  std::min<Coordinate>(std::llround(extent.right - inset), region.bounds.right),
                  std::min<Coordinate>(std::llround(extent.top / rise - inset), region.bounds.top)};
}

}  // namespace

std::optional<Recipe> exploring(const Recipe& picture) {
    const Job job = readJob(picture);
    const Subject* const subject = partOf<Subject>(job);
    if (subject == nullptr) return std::nullopt;
    Recipe recipe{"explore"};
    for (const auto& [name, value] : standalone(picture).options) {
        if (findOption("explore", name) != nullptr) recipe.options.emplace(name, value);
    }
    if (const std::optional<Window> part = partShownBy(job))
        return with(without(recipe, {"cells", "shells"}), "window", spelt(*part));
    // Each command has a usual frame of its own.
    const Frame frame = frameOf(*subject);
    if (frame.kind() == Frame::Kind::window) return recipe;
    const char* const name = frame.kind() == Frame::Kind::cells ? "cells" : "shells";
    return recipe.options.contains(name) ? recipe : with(recipe, name, spelt(frame.size()));
}

}  // namespace whorl
