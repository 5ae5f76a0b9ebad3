#include "raster/raster.hpp"

#include "core/overview/light_canvas.hpp"

namespace whorl {

std::vector<Light> lightsOf(const ColourTable& colours) {
    std::vector<Light> lights(colours.size());
    std::ranges::transform(colours, lights.begin(), toLight);
    return lights;
}

TakePixels painterOf(Image& image, bool opaque) {
    // Where sides of different slants meet, the weights add up to 1 only within about 1%.
    const int leastOpaque = opaque ? 251 : 255;
    return [&image, leastOpaque](std::int64_t x, std::int64_t y, std::span<const Light> pixels) {
        fromLight(pixels, &image.at(x, y), leastOpaque);
    };
}

Image resampled(const Raster& raster, Size size, double pixelsPerCell) {
    Image image(size);
    // The raster's rows come from the top, so it is filtered upside down.
    const Filter filter(raster.size, size, pixelsPerCell);
    TileSink sink(size, [&](std::int64_t x, std::int64_t y, std::span<const Light> pixels) {
        fromLight(pixels, &image.at(x, size.height - 1 - y));
    });
    LightCanvas canvas(filter, sink);
    const PixelFormat& format = raster.format;
    const std::vector<Light> lights = lightsOf(format.table);
    std::vector<Light> knots(raster.size.width);
    forEachPackedRow(raster, [&](std::int64_t y, const std::uint8_t* row, bool repeated) {
        for (std::int64_t x = 0; !repeated && x < raster.size.width; ++x)
            knots[x] = format.indexed() ? lights[format.indexAt(row, x)] : toLight(format.colourAt(row, x));
        canvas.draw({0, y}, {1, 0}, knots);
        canvas.finishBelow(y + 1);
    });
    return image;
}

}  // namespace whorl
