#pragma once

#include <fmt/format.h>
#include <pybind11/stl.h>

#include <nlohmann/json.hpp>

#include "core/analysis/readings.hpp"
#include "core/support/progress.hpp"
#include "core/support/text.hpp"
#include "python/interruptible.hpp"
#include "query/answers/reports.hpp"
#include "query/answers/term_query.hpp"
#include "query/options/option_values.hpp"
#include "query/options/options.hpp"
#include "query/options/recipe_text.hpp"

namespace whorl::python {

namespace py = pybind11;
using namespace py::literals;

using Options = std::vector<std::pair<std::string, std::string>>;

inline Recipe recipeFrom(const std::string& command, const Options& options) {
    return {command, {options.begin(), options.end()}};
}

/// A new NumPy array that `fill` writes into. The buffer protocol ties the module to no version of NumPy.
template <typename Element, typename Fill>
py::object arrayOf(const std::vector<std::int64_t>& shape, const Fill& fill) {
    py::buffer array = py::module_::import("numpy").attr("empty")(shape, py::format_descriptor<Element>::format());
    const py::buffer_info memory = array.request(true);
    {
        const py::gil_scoped_release released;
        fill(std::span(static_cast<Element*>(memory.ptr), memory.size));
    }
    return array;
}

struct Figure {
    Job job;
    int threads = 0;
};

struct TermBatches {
    TermBatches(const Simulation& simulation, const TermQuery& query, int threads)
        : skipped(query.skipped),
          run(threads),
          terms(run([&](const Execution& execution) { return simulation.terms(query, execution); })) {}

    std::vector<std::int64_t> next() {
        const std::span<const std::int64_t> batch = run([&](const Execution&) { return terms.take(1 << 14); });
        return {batch.begin(), batch.end()};
    }

    std::int64_t skipped;
    Interruptible run;
    Terms terms;
};

/// A simulation, with the options that every question about it shares.
class Play {
public:
    Play(const Options& options, const std::optional<std::filesystem::path>& keep, bool skip,
         const std::string& threads)
        : threads_(static_cast<int>(parseCount(threads, 0, mostThreads))) {
        const Recipe recipe = recipeFrom("render", options);
        for (const auto& [name, value] : recipe.options) {
            if (!isGameOption(name) && findOption("render", name) != nullptr)
                throw UsageError(fmt::format("{} is no option of a game; give it to a method", inQuotes(name)));
        }
        game_ = Interruptible()([&](const Execution&) {
            Subject subject = readSubject(recipe);  // first, so that a bad game makes no file
            subject.simulation = {subject.simulation.game(),
                                  {.skip = skip, .archive = keep ? checkpointFile(*keep) : nullptr}};
            return subject;
        });
        // The simulation has the starting position, which would be slow to read for every question.
        shared_ = without(recipe, {"put", "hole"});
    }

    [[nodiscard]] std::vector<std::string> names() const { return namesOf(game_); }

    [[nodiscard]] py::object grid(const Options& options) const {
        const Subject subject = subjectOf("render", options);
        const Window bounds = sceneOf(subject).region.bounds;
        const std::vector<std::int64_t> shape{bounds.height(), bounds.width()};
        requireMemory(static_cast<double>(shape[0]) * static_cast<double>(shape[1]), "the array",
                      "ask for fewer cells");
        const ColourGrid grid = run([&](const Execution& execution) { return simulate(sceneOf(subject), execution); });
        const auto copy = [&](auto indices) { grid.copyTo(indices, {.threads = threads_}); };
        return grid.indices() <= UINT8_MAX ? arrayOf<std::uint8_t>(shape, copy) : arrayOf<std::uint16_t>(shape, copy);
    }

    [[nodiscard]] py::object overview(const std::string& pixels, const Options& options) const {
        const Subject subject = subjectOf("render", options);
        const Overview seen = run([&](const Execution& execution) {
            return subject.simulation.overview(frameOf(subject), parseCount(pixels), subject.view, execution);
        });
        return arrayOf<float>({seen.size.height, seen.size.width, seen.indices},
                              [&](std::span<float> shares) { std::ranges::copy(seen.shares, shares.begin()); });
    }

    [[nodiscard]] std::string statistics(const Options& options) const {
        const Subject subject = subjectOf("stats", options);
        return statisticsJson(counted(subject, false), namesOf(subject));
    }

    [[nodiscard]] py::object shellCounts(const Options& options) const {
        const Statistics statistics = counted(subjectOf("stats", options), true);
        return arrayOf<Cell>({std::ssize(statistics.shells), std::ssize(statistics.total)}, [&](std::span<Cell> all) {
            Cell* row = all.data();
            for (const Counts& counts : statistics.shells) row = std::ranges::copy(counts, row).out;
        });
    }

    [[nodiscard]] std::string cell(const std::string& place) const {
        const auto find = [&](const Execution& execution) { return cellAt(parsePlace(place), game_, execution); };
        return cellJson(run(find), game_).dump();
    }

    /// As JSON and in words.
    [[nodiscard]] std::pair<std::string, std::string> prove(const Options& options) const {
        const Subject subject = subjectOf("prove", options);
        const Verdict verdict =
            run([&](const Execution& execution) { return subject.simulation.prove(subject.frame, execution); });
        return {verdictJson(verdict, namesOf(subject)), inWords(verdict, namesOf(subject))};
    }

    [[nodiscard]] std::string certificate(const Options& options) const {
        const Subject subject = subjectOf("prove", options);
        return run([&](const Execution& execution) {
            return whorl::certificate(subject.simulation, subject.frame, execution);
        });
    }

    [[nodiscard]] std::unique_ptr<TermBatches> terms(const std::optional<std::string>& reading,
                                                     const std::string& player, const std::string& start,
                                                     std::optional<int> value, int firstValue) const {
        Arguments arguments;
        if (reading) arguments.reading = readingNamed(*reading);
        if (const std::int64_t number = parseCount(player, 1, mostPlayers); number != 1) arguments.player = number;
        arguments.value = value;
        arguments.valuesFrom = firstValue;
        TermQuery query = termQuery(arguments, game_);
        query.skipped = parseCount(start);
        return std::make_unique<TermBatches>(game_.simulation, query, threads_);
    }

    [[nodiscard]] Figure figure(const std::string& command, const Options& options) const {
        if (findOption(kindNamed(command).command, "pieces") == nullptr)
            throw UsageError(fmt::format("{} is no figure of one game", inQuotes(command)));
        return {readJob(recipeFor(command, options), simulator()), threads_};
    }

private:
    template <typename Work>
    [[nodiscard]] std::invoke_result_t<Work, const Execution&> run(const Work& work) const {
        return Interruptible(threads_)(work);
    }

    [[nodiscard]] Simulator simulator() const {
        return [this](const Game&) { return game_.simulation; };
    }

    [[nodiscard]] Recipe recipeFor(const std::string& command, const Options& options) const {
        Recipe recipe{command, shared_.options};
        for (const auto& [name, value] : options) {
            if (isGameOption(name))
                throw UsageError(fmt::format("{} is an option of the game; give it to Simulation", inQuotes(name)));
            recipe.options.emplace(name, value);
        }
        return recipe;
    }

    [[nodiscard]] Subject subjectOf(const std::string& command, const Options& options) const {
        return readSubject(recipeFor(command, options), simulator());
    }

    [[nodiscard]] Statistics counted(const Subject& subject, bool byShell) const {
        return run([&](const Execution& execution) {
            return subject.simulation.statistics(frameOf(subject), {subject.view.turns, byShell}, execution);
        });
    }

    int threads_;
    Subject game_;
    Recipe shared_;
};

}  // namespace whorl::python
