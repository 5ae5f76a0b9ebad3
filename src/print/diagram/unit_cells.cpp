#include "print/diagram/theorem_figure.hpp"

#include <fmt/format.h>

#include "core/support/text.hpp"
#include "print/diagram/plan.hpp"

namespace whorl {
namespace {

constexpr double usualPitch = 6;
constexpr double solidPitch = 11;
constexpr double fading = 0.55;
constexpr double smallestRuledPitch = 2.5;
constexpr double smallestReadablePitch = 2;
constexpr Coordinate longestPart = 14;
constexpr double tallestSample = 110;
constexpr double edge = 1;  // a margin for the grid's lines
constexpr double leastCaptionRoom = 62;

/// The unit cell and enough around it to show how it repeats. Points are the board's own.
Window surroundings(const Texture& texture) {
    constexpr Coordinate least = 5;
    if (texture.cells.size() == 1) return {};
    const Coordinate aside = std::max<Coordinate>(ceilDiv(least - texture.width, 2), 1);
    const Coordinate above = std::max<Coordinate>(ceilDiv(least - texture.height, 2), 1);
    return {-aside, -above, texture.width - 1 + aside, texture.height - 1 + above};
}

class Sample {
public:
    Sample(const Board& board, Texture texture, ColourTable colours, double width, PageSettings settings)
        : board_(&board),
          texture_(std::move(texture)),
          colours_(std::move(colours)),
          settings_(std::move(settings)),
          shown_(surroundings(texture_)) {
        fit(width);
        if (pitch_ * settings_.scale >= smallestReadablePitch) return;
        if (texture_.width > longestPart) shown_.right = longestPart - 1;
        if (texture_.height > longestPart) shown_.top = longestPart - 1;
        fit(width);
    }

    /// Whether the unit cell is too large to be read, so that only its bottom left corner is shown.
    [[nodiscard]] bool cut() const { return shown_ != surroundings(texture_); }

    [[nodiscard]] Figure figure() const {
        return {extent_.width() * pitch_ + 2 * edge, extent_.height() * pitch_ + 2 * edge, *this};
    }

    // The frame is drawn twice as wide and then half covered, so that it hides nothing of the unit cell. It stays open
    // where the unit cell is cut.
    void operator()(Canvas& canvas) const {
        const Window unit{0, 0, std::min(texture_.width - 1, shown_.right), std::min(texture_.height - 1, shown_.top)};
        if (!solid()) {
            drawCells(canvas, shown_, fading);
            forEachIn(unit, [&](Point point) {
                const bool inner = point.x > 0 && point.x < unit.right && point.y > 0 && point.y < unit.top;
                if (!inner && point.x < shown_.right && point.y < shown_.top) canvas.polygon(shape(point));
            });
            canvas.stroke({unitCellPen().colour, 2 * unitCellPen().width + thinLine, Pen::Ends::round});
        }
        drawCells(canvas, unit, 0);
    }

private:
    [[nodiscard]] bool solid() const { return texture_.cells.size() == 1; }

    void fit(double width) {
        const Spot low = centreOf(*board_, {shown_.left, shown_.bottom});
        const Spot high = centreOf(*board_, {shown_.right, shown_.top});
        const double overhang = board_->shape().halfHeight;
        extent_ = {low.x - 0.5, low.y - overhang, high.x + 0.5, high.y + overhang};
        pitch_ = std::min({solid() ? solidPitch : usualPitch, (width - 2 * edge) / extent_.width(),
                           tallestSample / extent_.height()});
    }

    void drawCells(Canvas& canvas, const Window& window, double faded) const {
        const Colour paper = settings_.paper;
        for (int value = 0; value < std::ssize(colours_); ++value) {
            forEachIn(window, [&](Point point) {
                if (texture_.at(point) == value) canvas.polygon(shape(point));
            });
            canvas.fill(colours_[value].alpha == 0 ? paper : blend(colours_[value], paper, faded));
        }
        if (pitch_ * settings_.scale < smallestRuledPitch) return;
        forEachIn(window, [&](Point point) { canvas.polygon(shape(point)); });
        canvas.stroke({settings_.tone(0.45 * (1 - faded)), settings_.lineAmong(pitch_), Pen::Ends::round});
    }

    static void forEachIn(const Window& window, const std::function<void(Point)>& visit) {
        for (Coordinate y = window.bottom; y <= window.top; ++y) {
            for (Coordinate x = window.left; x <= window.right; ++x) visit({x, y});
        }
    }

    [[nodiscard]] std::vector<Spot> shape(Point point) const {
        const Spot centre = centreOf(*board_, point);
        return cellShape(*board_, {edge + (centre.x - extent_.left) * pitch_, edge + (extent_.top - centre.y) * pitch_},
                         pitch_);
    }

    const Board* board_;
    Texture texture_;
    ColourTable colours_;
    PageSettings settings_;
    Window shown_;
    Extent extent_;
    double pitch_ = 0;
};

}  // namespace

std::string wedgeName(std::size_t wedge) { return fmt::format("$W_{{{}}}$", wedge + 1); }

Pen unitCellPen() { return {PageSettings::accent, 1, Pen::Ends::round}; }

Figure unitCellsFigure(const Theorem& theorem, const ColourTable& colours, double width, const PageSettings& settings) {
    const std::vector<Theorem::Wedge>& wedges = theorem.wedges;
    std::vector<Figure> samples;
    for (const Theorem::Wedge& wedge : wedges) {
        const Texture& texture = wedge.texture;
        if (&*std::ranges::find(wedges, texture, &Theorem::Wedge::texture) != &wedge) continue;
        std::vector<std::string> names;
        for (std::size_t other = 0; other < wedges.size(); ++other) {
            if (wedges[other].texture == texture) names.push_back(wedgeName(other));
        }
        std::string caption = theorem.bands.empty() ? "" : joined(names, ", ");
        const Sample sample(boardOf(theorem.board), texture, colours, width, settings);
        if (texture.cells.size() > 1)
            caption +=
                fmt::format("\n{}{}\u00A0×\u00A0{}", sample.cut() ? "Part of " : "", texture.width, texture.height);
        caption = trimmed(caption);
        samples.push_back(sample.figure());
        const double room = std::min({std::max(samples.back().width, leastCaptionRoom), width,
                                      settings.font.width(caption, PageSettings::textSize) + 1});
        samples.back() = stacked({samples.back(), paragraph(caption, PageSettings::textSize, room, settings)}, 1.5);
    }
    // A wide one among the others would break their row.
    std::ranges::stable_partition(samples, [&](const Figure& figure) { return figure.width <= width / 2; });
    return flowed(samples, width, 9);
}

}  // namespace whorl
