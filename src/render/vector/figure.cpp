#include "render/vector/figure.hpp"

#include <utility>

#include "core/support/text.hpp"

namespace whorl {

Figure stacked(std::vector<Figure> parts, double gap) {
    std::erase_if(parts, [](const Figure& part) { return part.height <= 0; });
    return tiled(std::move(parts), 1, gap);
}

Figure tiled(std::vector<Figure> parts, int columns, double gap) {
    double pitch = 0;
    for (const Figure& part : parts) pitch = std::max(pitch, part.width + gap);
    Figure whole{pitch * columns - gap, -gap};
    std::vector<Spot> origins;
    double top = 0;
    for (int i = 0; i < std::ssize(parts); ++i) {
        if (i % columns == 0) top = whole.height + gap;
        origins.push_back({pitch * (i % columns) + (pitch - gap - parts[i].width) / 2, top});
        whole.height = std::max(whole.height, top + parts[i].height);
    }
    whole.draw = [parts = std::move(parts), origins](Canvas& canvas) {
        for (std::size_t i = 0; i < parts.size(); ++i) canvas.at(origins[i], [&] { parts[i].draw(canvas); });
    };
    return whole;
}

Lines brokenToFit(const std::string& text, double size, double width, const Font& font) {
    Lines broken{{}, size, 0};
    std::vector<std::string>& lines = broken.lines;
    for (const std::string& given : split(text, '\n')) {
        const std::size_t first = lines.size();
        for (const std::string& word : split(given, ' ')) {
            if (word.empty()) continue;
            if (lines.size() > first && font.width(joined({lines.back(), word}, " "), size) <= width) {
                lines.back().append(" ").append(word);
            } else {
                lines.push_back(word);
            }
            broken.width = std::max(broken.width, font.width(lines.back(), size));
        }
    }
    if (broken.width > width) broken.size *= width / std::exchange(broken.width, width);
    return broken;
}

void Lines::draw(Canvas& canvas, Spot top, Colour ink, Align align) const {
    for (std::size_t i = 0; i < lines.size(); ++i)
        canvas.text(lines[i], {top.x, top.y + leading() * (static_cast<double>(i) + 0.5)}, size, ink, align);
}

Figure paragraph(const std::string& text, double size, double width, const Stationery& stationery) {
    const Lines lines = brokenToFit(text, size, width, stationery.font);
    return {width, lines.height(), [=, ink = stationery.ink()](Canvas& canvas) {
                lines.draw(canvas, {width / 2, 0}, ink, Align::centre);
            }};
}

}  // namespace whorl
