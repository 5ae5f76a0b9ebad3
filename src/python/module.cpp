// whorl._core, which takes options as the command line spells them. The package in whorl/ spells Python's values so.
#include <pybind11/stl/filesystem.h>

#include "python/play.hpp"
#include "text/built_in.hpp"

namespace whorl::python {
namespace {

Figure plateOf(const std::vector<Figure>& panels, const Options& options) {
    Recipe recipe = recipeFrom("plate", options);
    // Blank panels hold the places of the figures, which keep their own simulations.
    for (std::size_t i = 0; i < panels.size(); ++i) recipe.options.emplace("panel", "diagram");
    Plate plate = std::get<Plate>(readJob(recipe));
    std::ranges::transform(panels, plate.panels.end() - std::ssize(panels), &Figure::job);
    return {completed(plate)};
}

void save(const Figure& figure, const std::filesystem::path& path, bool force) {
    Interruptible(figure.threads)([&](Execution execution) {
        execution.force = force;
        draw(figure.job, path, execution);
    });
}

py::bytes bytesOf(const Figure& figure, const std::string& name) {
    const Format format =
        static_cast<Format>(choose("format", name, {"png", "pdf", "svg", "eps", "txt", "npy", "csv", "mp4", "gif"}));
    return Interruptible(figure.threads)(
        [&](const Execution& execution) { return drawToMemory(figure.job, format, execution); });
}

/// Tiles are no single picture, so an overview stands for them.
py::bytes previewOf(Figure figure) {
    if (Render* const render = partOf<Render>(figure.job); render != nullptr && render->tiles) {
        render->tiles = false;
        render->fit = Fit{{800, 800}};
    }
    return bytesOf(figure, "png");
}

bool isRepeated(const std::string& name) {
    return std::ranges::any_of(optionGroups(), [&](const OptionGroup& group) {
        const auto option = std::ranges::find(group.options, name, &Option::name);
        return option != group.options.end() && option->kind == Option::Kind::repeated;
    });
}

}  // namespace

PYBIND11_MODULE(_core, module) {
    const py::handle error = py::register_local_exception<Error>(module, "Error", PyExc_RuntimeError);
    py::register_local_exception<SearchEnded>(module, "SearchEnded", error);
    py::register_local_exception<UsageError>(module, "UsageError", PyExc_ValueError);

    module.attr("version") = version();
    module.def("is_repeated", isRepeated);
    module.def("plate", plateOf);
    module.def("figure", [](const std::string& command, const Options& options) {
        return Figure{readJob(recipeFrom(command, options))};
    });
    py::class_<Figure>(module, "Figure").def("save", save).def("to_bytes", bytesOf).def("preview", previewOf);
    py::class_<TermBatches>(module, "TermBatches")
        .def("next", &TermBatches::next)
        .def_readonly("skipped", &TermBatches::skipped);
    py::class_<Play>(module, "Play")
        .def(py::init<const Options&, const std::optional<std::filesystem::path>&, bool, const std::string&>())
        .def("names", &Play::names)
        .def("grid", &Play::grid)
        .def("overview", &Play::overview)
        .def("statistics", &Play::statistics)
        .def("shell_counts", &Play::shellCounts)
        .def("cell", &Play::cell)
        .def("prove", &Play::prove)
        .def("certificate", &Play::certificate)
        .def("terms", &Play::terms)
        .def("figure", &Play::figure);
}

}  // namespace whorl::python
