#include <fmt/format.h>

#include <set>

#include "render/diagram/diagram.hpp"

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

}  // namespace

std::string textDiagram(const DiagramContent& content, const Region& region, Labels labels, const std::string& title) {
    const Window& bounds = region.bounds;
    const std::vector<std::string> tags = tagsOf(content.names);
    std::vector<std::string> cells(content.notes.places());
    std::size_t width = 0;
    for (Coordinate y = bounds.bottom; y <= bounds.top; ++y) {
        for (Coordinate column = bounds.left; column <= bounds.right; ++column) {
            const Point point = region.pointAt(column, y);
            const int index = content.indexAt(point);
            if (index < 0) continue;
            std::string& cell = cells[content.notes.placeOf(column, y)];
            cell = labelOf(labels, region.board(), point, index, content.notes);
            if (!tags.empty()) cell += index == 0 ? std::string(tags[0].size(), '.') : tags[index - 1];
            width = std::max(width, cell.size());
        }
    }
    const bool hexagonal = region.board().hexagonal();
    const std::size_t pitch = width + 1 + (hexagonal && width % 2 == 0 ? 1 : 0);

    std::string text = title.empty() ? "" : title + "\n\n";
    for (Coordinate y = bounds.top; y >= bounds.bottom; --y) {
        std::string line(hexagonal && (y & 1) != 0 ? pitch / 2 : 0, ' ');
        for (Coordinate column = bounds.left; column <= bounds.right; ++column) {
            line +=
                fmt::format("{:>{}}", cells[content.notes.placeOf(column, y)], column == bounds.left ? width : pitch);
        }
        text += line.erase(line.find_last_not_of(' ') + 1) + '\n';
    }
    for (std::size_t player = 0; player < tags.size(); ++player)
        text += fmt::format("{}{} = {}\n", player == 0 ? "\n" : "", tags[player], content.names[player]);
    return tags.empty() ? text : text + ". = empty\n";
}

}  // namespace whorl
