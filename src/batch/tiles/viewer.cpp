#include "batch/tiles/pyramid.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "batch/tiles/pyramid.hpp"
#include "core/support/text.hpp"
#include "text/built_in.hpp"
#include "text/escape.hpp"

namespace whorl {

namespace {

/// A page on disk cannot load modules from files. So it carries a module and all that it imports in an import map.
void addModule(const std::string& name, nlohmann::json& imports) {
    if (imports.contains(name)) return;
    imports[name] = "";
    constexpr std::string_view relative = R"(from "./)";
    std::string text;
    for (std::string line : split(builtInFile("src/web/" + name), '\n')) {
        if (const std::size_t at = line.find(relative); at != std::string::npos && line.ends_with("\";")) {
            const std::size_t start = at + relative.size();
            addModule(line.substr(start, line.size() - 2 - start), imports);
            line.erase(start - 2, 2);
        }
        text += line + '\n';
    }
    imports[name] = "data:text/javascript," + percentEncoded(text, " ,:;=(){}[]*/");
}

}  // namespace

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
        R"({{"board": "{}", "left": {}, "top": {}, "width": {}, "height": {}, "firstNumber": {}, )"
        R"("tileSide": {}, "depth": {}, "folder": {}, "command": {}, "meanings": [{}], "colours": [{}]}})",
        boardNames().at(static_cast<std::size_t>(cells.region.kind)), bounds.left, bounds.top, bounds.width(),
        bounds.height(), text.firstNumber, tileSide, cells.depth(), quoteString(percentEncoded(text.tilesFolder)),
        quoteString(text.command + scale), joined(meanings, ", "), joined(shades, ", "));
    nlohmann::json imports;
    addModule("tiles-page.js", imports);
    return filledIn(builtInFile("src/web/tiles.html"), {{"title", escapeMarkup(text.title)},
                                                        {"key", keyAsHtml(cells.scheme, colours, text.names)},
                                                        {"picture", picture},
                                                        {"imports", imports.dump()}});
}

}  // namespace whorl
