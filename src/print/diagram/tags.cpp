// Each tag in turn takes the cheapest of some places around its target. What it would hide makes a place dear,
// and so does its distance.
#include <cmath>

#include "print/diagram/plan.hpp"

namespace whorl {
namespace {

constexpr double clearance = 2;

// The costs of hiding one square point, and of one point of distance.
constexpr double pointerCost = 1000;
constexpr double axisCost = 30;
constexpr double cellLabelCost = 3;
constexpr double growthCost = 0.15;
constexpr double distanceCost = 1;

Spot nearestIn(const Rect& rect, Spot spot) {
    return {std::clamp(spot.x, rect.x, rect.x + rect.width), std::clamp(spot.y, rect.y, rect.y + rect.height)};
}

/// How much of a stretch lies in bands of that width, one centred on each multiple of the pitch from 0 to `last`.
double inBands(double from, double length, double pitch, double band, double last) {
    const auto upTo = [&](double end) {
        const double shifted = std::clamp(end + band / 2, 0.0, last + band);
        return std::floor(shifted / pitch) * band + std::min(std::fmod(shifted, pitch), band);
    };
    return upTo(from + length) - upTo(from);
}

class TagPlacer {
public:
    explicit TagPlacer(const DiagramPlan& plan) : plan_(plan) {
        for (const Mark& mark : plan.style.marks) taken_.push_back(placeOf(plan, mark).grown(1));
        for (const Box& box : plan.style.boxes) {
            const Rect rect = placeOf(plan, box);
            const Spot far{rect.x + rect.width, rect.y + rect.height};
            for (const Spot corner : {Spot{rect.x, far.y}, Spot{far.x, rect.y}}) {
                keepClear({{{rect.x, rect.y}, corner}});
                keepClear({corner, far});
            }
        }
        for (const Arrow& arrow : plan.style.arrows) {
            const std::array<Spot, 2> shaft = shaftOf(plan, arrow);
            keepClear(shaft);
            taken_.push_back(Rect{shaft[1].x, shaft[1].y}.grown(4));
        }
    }

    /// A target without size is best covered if `onTop`, since the text then names the place itself.
    void add(const std::string& text, const Rect& target, bool onTop = false) {
        if (text.empty()) return;
        const double size = plan_.labels == Labels::none ? PageSettings::textSize : plan_.settings.smallSize();
        const double padding = 2 * Lines::padding * size;
        const Lines lines = plan_.settings.font.lines(text, size, plan_.width - padding);
        const Spot half{(lines.width + padding) / 2, lines.height() / 2};
        std::vector<Tag> candidates;
        for (const Spot centre : placesAround(target, half, onTop)) {
            const Rect place{std::clamp(centre.x - half.x, 0.0, std::max(plan_.width - 2 * half.x, 0.0)),
                             centre.y - half.y, 2 * half.x, 2 * half.y};
            candidates.push_back(tagAt(lines, place, target));
        }
        std::vector<double> costs;
        for (const Tag& tag : candidates) costs.push_back(costOf(tag, target, onTop));
        const Tag& best = tags.emplace_back(candidates[std::ranges::min_element(costs) - costs.begin()]);
        taken_.push_back(best.place.grown(1));
        if (best.leader) keepClear(*best.leader);
    }

    std::vector<Tag> tags;

private:
    /// A line, as a row of small squares.
    void keepClear(const std::array<Spot, 2>& line) {
        const int steps = 1 + static_cast<int>(std::hypot(line[1].x - line[0].x, line[1].y - line[0].y) / 3);
        for (int step = 0; step <= steps; ++step) {
            const Spot spot = between(line[0], line[1], static_cast<double>(step) / steps);
            taken_.push_back(Rect{spot.x, spot.y}.grown(1));
        }
    }

    [[nodiscard]] double rowStep() const { return plan_.pitch * rowPitch(plan_.region.board()); }

    /// Centres, in the order of preference.
    [[nodiscard]] std::vector<Spot> placesAround(const Rect& target, Spot half, bool onTop) const {
        const Spot middle = target.centre();
        std::vector<Spot> centres;
        if (onTop) centres.push_back(middle);
        // The last gap reaches the next grid line, where a tag stands between two rows of labels.
        for (const double gap : {clearance, 8.0, 16.0, 28.0, std::max(rowStep() - half.y, clearance)}) {
            const Spot reach{target.width / 2 + gap + half.x, target.height / 2 + gap + half.y};
            for (const double side : {-1.0, 1.0}) {
                for (const double aside : {0.0, -target.width / 2, target.width / 2, -reach.x, reach.x})
                    centres.push_back({middle.x + aside, middle.y + side * reach.y});
                for (const double aside : {0.0, -target.height / 2, target.height / 2})
                    centres.push_back({middle.x - side * reach.x, middle.y + aside});
            }
        }
        for (const double y : {-half.y, plan_.height + half.y}) centres.push_back({middle.x, y});
        return centres;
    }

    /// Text that comes out narrower than it was measured stays next to its target.
    static Tag tagAt(const Lines& lines, const Rect& place, const Rect& target) {
        const Spot start = nearestIn(target, place.centre());
        const Spot end = nearestIn(place, start);
        Tag tag{lines, place,
                end.x <= place.x                 ? Align::left
                : end.x >= place.x + place.width ? Align::right
                                                 : Align::centre};
        if (std::hypot(end.x - start.x, end.y - start.y) > 2 * clearance) tag.leader = {start, end};
        return tag;
    }

    [[nodiscard]] double hiddenLabels(const Rect& rect) const {
        if (plan_.labels == Labels::none) return 0;
        const Rect& board = plan_.board;
        const double top = plan_.centre({0, plan_.region.bounds.top}).y;
        const double across = plan_.region.board().shape().formsColumns() ? 0.7 * plan_.pitch : plan_.pitch;
        return inBands(rect.x - board.x - plan_.pitch / 2, rect.width, plan_.pitch, across, board.width - plan_.pitch) *
               inBands(rect.y - top, rect.height, rowStep(), 0.35 * plan_.pitch, board.height - 2 * (top - board.y));
    }

    [[nodiscard]] double costOf(const Tag& tag, const Rect& target, bool onTop) const {
        const Rect& place = tag.place;
        double hidden = overlap(place, target.grown(onTop ? 0 : 1));
        for (const Rect& rect : taken_) hidden += overlap(place, rect);
        const double onPage = overlap(place, {0, 0, plan_.width, plan_.height});
        double cost = pointerCost * hidden + growthCost * (place.width * place.height - onPage);
        if (plan_.axes)
            cost += axisCost * (overlap(place, {0, plan_.board.y, plan_.width, plan_.height - plan_.board.y}) -
                                overlap(place, plan_.board));
        const Spot start = nearestIn(target, place.centre());
        const Spot end = onTop ? place.centre() : nearestIn(place, start);
        const Rect way{std::min(start.x, end.x), std::min(start.y, end.y), std::abs(end.x - start.x),
                       std::abs(end.y - start.y)};
        if (!onTop) cost += cellLabelCost * (hiddenLabels(place) + hiddenLabels(way.grown(1)));
        return std::round(cost + distanceCost * std::hypot(way.width, way.height));  // so that ties go by preference
    }

    const DiagramPlan& plan_;
    std::vector<Rect> taken_;
};

}  // namespace

std::vector<Tag> placeTags(const DiagramPlan& plan) {
    TagPlacer placer(plan);
    for (const PlaceLabel& label : plan.style.placeLabels) {
        const Spot centre = plan.centre(label.point);
        placer.add(label.text, {centre.x, centre.y}, true);
    }
    for (const Arrow& arrow : plan.style.arrows) {
        const Spot tail = plan.centre(arrow.from);
        // Among labels, this puts the tag on the edge of the tail's cell.
        const double radius =
            plan.labels == Labels::none ? 0 : plan.pitch / 2 - clearance - 0.6 * PageSettings::textSize;
        placer.add(arrow.label, Rect{tail.x, tail.y}.grown(std::max(radius, 0.0)));
    }
    for (const Mark& mark : plan.style.marks) placer.add(mark.label, placeOf(plan, mark));
    for (const Box& box : plan.style.boxes) placer.add(box.label, placeOf(plan, box));
    return placer.tags;
}

}  // namespace whorl
