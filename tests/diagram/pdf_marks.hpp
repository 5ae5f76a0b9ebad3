#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <sstream>
#include <stdexcept>

#include "helpers/sandbox.hpp"

namespace helpers {

struct PdfLetter {
    std::string text;
    double x = 0;
    double y = 0;
    double size = 0;
};

struct PdfShape {
    std::string colour;
    double left = 1e9;
    double top = 1e9;
    double right = -1e9;
    double bottom = -1e9;
};

/// What MuPDF finds on a page, in points from the top left corner.
struct PdfMarks {
    std::vector<double> lineWidths;
    std::vector<PdfShape> strokes;
    std::vector<PdfShape> fills;
    std::vector<PdfLetter> letters;

    /// The first letter of the first place where these ASCII letters follow each other on one line.
    [[nodiscard]] PdfLetter find(const std::string& word) const {
        for (std::size_t at = 0; at + word.size() <= letters.size(); ++at) {
            std::size_t i = 0;
            while (i < word.size() && letters[at + i].text == word.substr(i, 1) &&
                   std::abs(letters[at + i].x - letters[at].x) <= static_cast<double>(i) * letters[at].size)
                ++i;
            if (i == word.size()) return letters[at];
        }
        throw std::runtime_error("the page lacks " + word);
    }
};

inline PdfMarks marksIn(const Sandbox& box, const std::string& name) {
    PdfMarks marks;
    std::array<double, 6> matrix{};
    PdfShape ignored;
    PdfShape* shape = &ignored;
    double fontSize = 0;
    std::istringstream trace(box.ok("mutool trace " + name));
    for (std::string line; std::getline(trace, line);) {
        const auto attribute = [&](const std::string& key) {
            const std::size_t at = line.find(' ' + key + "=\"") + key.size() + 3;
            return line.substr(at, line.find('"', at) - at);
        };
        const auto place = [&](const std::string& suffix) {
            const double x = std::stod(attribute("x" + suffix));
            const double y = std::stod(attribute("y" + suffix));
            return std::pair{matrix[0] * x + matrix[2] * y + matrix[4], matrix[1] * x + matrix[3] * y + matrix[5]};
        };
        if (holds(line, " transform=")) {
            std::istringstream numbers(attribute("transform"));
            for (double& number : matrix) numbers >> number;
            shape = &ignored;
        }
        const double scale = std::hypot(matrix[0], matrix[1]);
        if (holds(line, "<stroke_path")) {
            marks.lineWidths.push_back(scale * std::stod(attribute("linewidth")));
            shape = &marks.strokes.emplace_back(PdfShape{attribute("color")});
        } else if (holds(line, "<fill_path")) {
            shape = &marks.fills.emplace_back(PdfShape{attribute("color")});
        } else if (holds(line, "<moveto") || holds(line, "<lineto") || holds(line, "<curveto")) {
            const auto [x, y] = place(holds(line, "<curveto") ? "3" : "");
            *shape = {shape->colour, std::min(shape->left, x), std::min(shape->top, y), std::max(shape->right, x),
                      std::max(shape->bottom, y)};
        } else if (holds(line, "<span")) {
            std::array<double, 2> across{};
            std::istringstream(attribute("trm")) >> across[0] >> across[1];
            fontSize = scale * std::hypot(across[0], across[1]);
        } else if (holds(line, "<g ")) {
            marks.letters.push_back({attribute("unicode"), place("").first, place("").second, fontSize});
        }
    }
    return marks;
}

}  // namespace helpers
