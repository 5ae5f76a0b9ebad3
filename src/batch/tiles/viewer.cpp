#include "batch/tiles/viewer.hpp"

#include <fmt/format.h>

#include "batch/tiles/pyramid.hpp"
#include "core/support/text.hpp"
#include "text/built_in.hpp"
#include "text/escape.hpp"

namespace whorl {

bool hasViewer() { return !builtInFile("openseadragon/script").empty(); }

std::string viewerPage(const ColourGrid& grid, const ColourTable& colours, const ViewerText& text) {
    const ColourGrid::Storage& cells = grid.storage();
    const Window& bounds = cells.region.bounds;
    std::vector<std::string> meanings;
    std::vector<std::string> shades;
    for (int index = 0; index < cells.scheme.indices; ++index) {
        meanings.push_back(quoteString(describeIndex(cells.scheme, text.names, index)));
        shades.push_back(quoteString(toText(colours[index])));
    }
    // A window would otherwise spread the colours over its own values.
    const std::string scale =
        cells.scheme.openEnded ? fmt::format(" --largest-value {}", cells.scheme.indices - 1) : "";
    const std::string picture = fmt::format(
        R"({{"board": "{}", "left": {}, "top": {}, "width": {}, "height": {}, )"
        R"("tileSide": {}, "depth": {}, "folder": {}, "command": {}, "meanings": [{}], "colours": [{}]}})",
        boardNames().at(static_cast<std::size_t>(cells.region.kind)), bounds.left, bounds.top, bounds.width(),
        bounds.height(), tileSide, cells.depth(), quoteString(percentEncoded(text.tilesFolder)),
        quoteString(text.command + scale), joined(meanings, ", "), joined(shades, ", "));
    return filledIn(builtInFile("data/viewer.html"),
                    {{"title", escapeMarkup(text.title)},
                     {"key", keyAsHtml(cells.scheme, colours, text.names)},
                     {"picture", picture},
                     {"licence", std::string(builtInFile("openseadragon/licence"))},
                     {"openseadragon", std::string(builtInFile("openseadragon/script"))},
                     {"viewer", std::string(builtInFile("data/viewer.js"))},
                     {"page", std::string(builtInFile("data/viewer-page.js"))}});
}

}  // namespace whorl
