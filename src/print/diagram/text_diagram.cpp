#include <fmt/format.h>

#include <set>

#include "core/support/text.hpp"
#include "print/diagram/diagram.hpp"

namespace whorl {
namespace {

/// The players' initials if they tell them apart, and otherwise letters in turn order.
std::vector<std::string> tagsOf(const std::vector<std::string>& names) {
    std::vector<std::string> tags;
    for (const std::string& name : names) tags.push_back(name.substr(0, 1));
    const bool letters = std::ranges::all_of(tags, [](const std::string& tag) { return tag >= "A" && tag <= "Z"; });
    if (letters && std::set(tags.begin(), tags.end()).size() == tags.size()) return tags;
    for (std::size_t i = 0; i < tags.size(); ++i) {
        tags[i] = std::string(1, static_cast<char>('a' + i % 26));
        if (tags.size() > 26) tags[i].insert(0, 1, static_cast<char>('a' + i / 26));
    }
    return tags;
}

/// What follows a player's tag: a star if the piece was put, or from 2 the number of a further kind of piece.
std::string signAt(const DiagramContent& content, const Region& region, Point point) {
    if (std::ranges::binary_search(content.puts, point)) return "*";
    const FurtherPiece* const piece = content.furtherPieceAt(region, point);
    return piece == nullptr ? "" : std::to_string(piece->rank + 1);
}

std::string keyOf(const DiagramContent& content, const std::vector<std::string>& tags) {
    if (tags.empty()) return {};
    std::string key = "\n";
    for (std::size_t player = 0; player < tags.size(); ++player)
        key += fmt::format("{} = {}\n", tags[player], content.names[player]);
    for (const FurtherPiece& piece : content.furtherPieces)
        key += fmt::format("{}{} = {}\n", tags[piece.player], piece.rank + 1, piece.name);
    if (!content.puts.empty()) key += fmt::format("* = {}\n", folded(putLabel));
    if (!content.holes.empty()) key += fmt::format("# = {}\n", folded(holeLabel));
    return key + ". = empty\n";
}

}  // namespace

std::string textDiagram(const DiagramContent& content, const Region& region, Labels labels, const std::string& title) {
    const Window& bounds = region.bounds;
    const std::vector<std::string> tags = tagsOf(content.names);
    std::vector<std::string> cells(content.notes.places());
    std::size_t signWidth = content.puts.empty() ? 0 : 1;
    for (const FurtherPiece& piece : content.furtherPieces)
        signWidth = std::max(signWidth, std::to_string(piece.rank + 1).size());
    std::size_t width = 0;
    for (Coordinate y = bounds.bottom; y <= bounds.top; ++y) {
        for (Coordinate column = bounds.left; column <= bounds.right; ++column) {
            const Point point = region.pointAt(column, y);
            const int index = content.indexAt(point);
            if (index < 0) continue;
            std::string& cell = cells[content.notes.placeOf(column, y)];
            cell = labelOf(labels, region.board(), point, index, content.notes);
            if (!tags.empty())
                cell += index == 0 ? std::string(tags[0].size(), content.isHole(point) ? '#' : '.') : tags[index - 1];
            cell += fmt::format("{:<{}}", signAt(content, region, point), signWidth);
            width = std::max(width, cell.size());
        }
    }
    const std::size_t stagger = region.board().shape().stagger;
    const std::size_t pitch = width + 1 + stagger * ((width + 1) % 2);  // staggered rows need half of it

    std::string text = title.empty() ? "" : title + "\n\n";
    for (Coordinate y = bounds.top; y >= bounds.bottom; --y) {
        std::string line((y & 1) * stagger * pitch / 2, ' ');
        for (Coordinate column = bounds.left; column <= bounds.right; ++column) {
            line +=
                fmt::format("{:>{}}", cells[content.notes.placeOf(column, y)], column == bounds.left ? width : pitch);
        }
        text += line.erase(line.find_last_not_of(' ') + 1) + '\n';
    }
    return text + keyOf(content, tags);
}

}  // namespace whorl
