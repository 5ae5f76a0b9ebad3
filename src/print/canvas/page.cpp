// Cairo writes into memory, and what it leaves to chance or to the clock is then put right.
#include "print/canvas/page.hpp"

#include <cairo-pdf.h>
#include <cairo-ps.h>
#include <cairo-svg.h>
#include <fmt/format.h>

#include <cmath>

#include "core/support/progress.hpp"
#include "core/support/text.hpp"
#include "print/canvas/cairo_handle.hpp"

namespace whorl {
namespace {

constexpr std::int64_t longestCairoSide = 32'767;

/// Takes what Cairo writes. Cairo does most of its work only as it finishes the page, which can take seconds.
class Sink {
public:
    explicit Sink(Execution execution) : execution_(std::move(execution)) {}

    static cairo_status_t append(void* self, const unsigned char* data, unsigned length) {
        Sink& sink = *static_cast<Sink*>(self);
        try {
            sink.bytes_.append(reinterpret_cast<const char*>(data), length);
            if (sink.progress_) sink.progress_->tick();
            return CAIRO_STATUS_SUCCESS;
        } catch (...) {
            sink.failure_ = std::current_exception();
            return CAIRO_STATUS_WRITE_ERROR;
        }
    }

    std::string finish(const Surface& surface) {
        progress_.emplace(execution_, "writing the page");
        cairo_surface_finish(surface.get());
        if (failure_) std::rethrow_exception(failure_);
        check(cairo_surface_status(surface.get()));
        return std::move(bytes_);
    }

private:
    Execution execution_;
    std::optional<Progress> progress_;
    std::string bytes_;
    std::exception_ptr failure_;
};

/// Returns the text that is left to LaTeX.
std::vector<Lettering> drawOn(const Surface& surface, const Page& page, bool opaque, const Execution& execution,
                              double unitsPerPoint = 1) {
    const double scale = unitsPerPoint * page.settings.scale;
    const Handle<cairo_t, cairo_destroy> context(cairo_create(surface.get()));
    cairo_scale(context.get(), scale, scale);
    Colour paper = page.settings.paper;
    paper.alpha = 255;
    Canvas canvas(context.get(), page.settings.font, paper, page.settings.scale, execution);
    if (opaque) canvas.rectangle(Rect{0, 0, page.figure.width, page.figure.height}.grown(1)).fill(paper);
    page.figure.draw(canvas);
    check(cairo_status(context.get()));
    return canvas.lettering();
}

/// Cairo gives every page a transparency group, and pdfTeX warns when two figures with one share a page.
/// Spaces take its place, so that the file's offsets stay right.
void blankPageGroup(std::string& pdf) {
    const std::size_t page = pdf.find("/MediaBox");
    const std::size_t group = pdf.find("/Group <<", page);
    if (group >= pdf.find("endobj", page)) return;
    const std::size_t length = pdf.find(">>", group) + 2 - group;
    pdf.replace(group, length, length, ' ');
}

struct Pdf {
    std::string bytes;
    std::vector<Lettering> lettering;
};

Pdf asPdf(const Page& page, const std::string& comment, const Execution& execution) {
    Sink sink(execution);
    const Surface surface(cairo_pdf_surface_create_for_stream(Sink::append, &sink, page.width(), page.height()));
    // Later versions may compress the keywords, which hold the recipe.
    cairo_pdf_surface_restrict_to_version(surface.get(), CAIRO_PDF_VERSION_1_4);
    cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATE_DATE, "1970-01-01T00:00:00Z");
    cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATOR, "whorl");
    cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_KEYWORDS, comment.c_str());
    std::vector<Lettering> lettering = drawOn(surface, page, page.opaque, execution);
    std::string bytes = sink.finish(surface);
    blankPageGroup(bytes);
    return {std::move(bytes), std::move(lettering)};
}

std::string asEps(const Page& page, const std::string& comment, const Execution& execution) {
    Sink sink(execution);
    const Surface surface(cairo_ps_surface_create_for_stream(Sink::append, &sink, page.width(), page.height()));
    cairo_ps_surface_set_eps(surface.get(), 1);
    constexpr std::size_t perLine = 200;  // comment lines may have 255 characters
    for (std::size_t at = 0; at < comment.size(); at += perLine) {
        cairo_ps_surface_dsc_comment(
            surface.get(), fmt::format("{} {}", at == 0 ? "%%Keywords:" : "%%+", comment.substr(at, perLine)).c_str());
    }
    drawOn(surface, page, true, execution);  // EPS has no transparency, and its bounding box would shrink to the ink
    std::string bytes = sink.finish(surface);
    if (const std::size_t date = bytes.find("%%CreationDate"); date != std::string::npos)
        bytes.erase(date, bytes.find('\n', date) + 1 - date);
    return bytes;
}

std::string asSvg(const Page& page, const std::string& comment, const Execution& execution) {
    Sink sink(execution);
    const Surface surface(cairo_svg_surface_create_for_stream(Sink::append, &sink, page.width(), page.height()));
    cairo_svg_surface_set_document_unit(surface.get(), CAIRO_SVG_UNIT_PT);
    drawOn(surface, page, page.opaque, execution);
    return mendedSvg(sink.finish(surface), comment, page.title);
}

Colour straightened(std::uint32_t pixel) {
    const unsigned alpha = pixel >> 24;
    if (alpha == 0) return transparent;
    const auto level = [&](int shift) {
        return static_cast<std::uint8_t>(alpha == 255 ? pixel >> shift
                                                      : ((pixel >> shift & 255) * 255 + alpha / 2) / alpha);
    };
    return {level(16), level(8), level(0), static_cast<std::uint8_t>(alpha)};
}

}  // namespace

Image asImage(const Page& page, double dpi, const Execution& execution) {
    const Size size{std::max(std::llround(page.width() * dpi / pointsPerInch), 1LL),
                    std::max(std::llround(page.height() * dpi / pointsPerInch), 1LL)};
    if (std::max(size.width, size.height) > longestCairoSide) {
        throw UsageError(fmt::format("a diagram as PNG may have {} pixels on a side; lower the dpi or the width",
                                     grouped(longestCairoSide)));
    }
    requireMemory(8.0 * static_cast<double>(size.width * size.height), "the diagram", "lower the dpi or the width");
    const Surface surface(
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, static_cast<int>(size.width), static_cast<int>(size.height)));
    drawOn(surface, page, page.opaque, execution, static_cast<double>(size.width) / page.width());
    cairo_surface_flush(surface.get());
    Image image(size);
    for (std::int64_t y = 0; y < size.height; ++y)
        std::transform(rowOf(surface, y), rowOf(surface, y) + size.width, &image.at(0, y), straightened);
    return image;
}

void writePage(const Page& page, std::string_view format, OutputFile& file, const PngSettings& settings,
               const Execution& execution) {
    if (format == "png") {
        PngSettings withDpi = settings;
        withDpi.dpi = settings.dpi.value_or(defaultDpi);
        writePng(toRaster(asImage(page, settings.dpi.value_or(defaultDpi), execution)), file, withDpi, execution);
        return;
    }
    file.write(format == "pdf" ? asPdf(page, settings.comment, execution).bytes
                               : (format == "eps" ? asEps : asSvg)(page, settings.comment, execution));
    file.commit();
}

LatexPage asLatex(const Page& page, const std::string& pdfName, const std::string& comment,
                  const Execution& execution) {
    Pdf pdf = asPdf(page, comment, execution);
    return {std::move(pdf.bytes), latexOverlay(pdf.lettering, page.width(), page.height(), pdfName, comment)};
}

}  // namespace whorl
