#include "print/canvas/figure.hpp"

#include <utility>

namespace whorl {
namespace {

std::vector<Figure> rowsOf(const std::vector<Figure>& parts, double width, double gap) {
    std::vector<Figure> rows;
    for (const Figure& part : parts) {
        if (rows.empty() || rows.back().width + gap + part.width > width) {
            rows.push_back(part);
            continue;
        }
        const Figure before = rows.back();
        rows.back() = {before.width + gap + part.width, std::max(before.height, part.height), [=](Canvas& canvas) {
                           before.draw(canvas);
                           canvas.at({before.width + gap, 0}, [&] { part.draw(canvas); });
                       }};
    }
    return rows;
}

}  // namespace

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

Figure flowed(const std::vector<Figure>& parts, double width, double gap) {
    const std::size_t fewest = rowsOf(parts, width, gap).size();
    constexpr double narrowing = 0.9;
    while (fewest > 1 && width > gap && rowsOf(parts, narrowing * width, gap).size() == fewest) width *= narrowing;
    return stacked(rowsOf(parts, width, gap), gap / 2);
}

Figure centred(Figure figure, double width, double height) {
    const double factor = std::min({1.0, width / figure.width, height / figure.height});
    const Spot origin{(width - factor * figure.width) / 2, (height - factor * figure.height) / 2};
    return {width, height, [=, draw = std::move(figure.draw)](Canvas& canvas) {
                canvas.at(origin, [&] { canvas.scaled(factor, [&] { draw(canvas); }); });
            }};
}

Figure paragraph(const std::string& text, double size, double width, const PageSettings& settings) {
    const Lines lines = settings.font.lines(text, size, width);
    return {width, lines.height(), [=, ink = settings.ink()](Canvas& canvas) {
                canvas.text(lines, {width / 2, 0}, ink, Align::centre);
            }};
}

}  // namespace whorl
