#include "print/pages/page_drawing.hpp"

#include <cmath>

#include "print/canvas/page.hpp"

namespace whorl {

Image bannerOf(const Animation& job, Size frame) {
    const std::string& title = job.title;
    if (title.empty()) return Image({frame.width, 0});
    constexpr double margin = 5;
    constexpr double titlesPerSide = 24;
    const double pixelsPerPoint = std::max(
        static_cast<double>(std::min(frame.width, frame.height)) / titlesPerSide / PageSettings::titleSize, 1.0);
    const double width = static_cast<double>(frame.width) / pixelsPerPoint;
    const PageSettings settings{Font("", title),
                                inkOn(job.subject.palette[0]) == white ? job.subject.palette[0] : white};
    const Figure text = paragraph(title, PageSettings::titleSize, std::max(width - 2 * margin, width / 2), settings);
    const Figure space{width, margin};
    const Image drawn =
        asImage({stacked({space, text, space}, 0), settings, {}, true}, pixelsPerPoint * pointsPerInch, {});
    Image banner({frame.width, drawn.size.height - 1});  // the last row may be only partly on the page
    for (std::int64_t y = 0; y < banner.size.height; ++y) {
        for (std::int64_t x = 0; x < frame.width; ++x) banner.at(x, y) = drawn.at(std::min(x, drawn.size.width - 1), y);
    }
    return banner;
}

Raster underBanner(const Image& banner, Raster frame) {
    if (banner.size.height == 0) return frame;
    Image whole({frame.size.width, banner.size.height + frame.size.height});
    std::ranges::copy(banner.pixels, whole.pixels.begin());
    forEachRow(frame, [&](std::int64_t y, std::span<const Colour> row) {
        std::ranges::copy(row, &whole.at(0, banner.size.height + y));
    });
    return toRaster(std::move(whole), frame.format.bits == 32);
}

}  // namespace whorl
