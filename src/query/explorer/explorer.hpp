#pragma once

#include "query/explorer/overview_painter.hpp"
#include "query/explorer/site.hpp"
#include "query/options/simulations.hpp"
#include "whorl/jobs.hpp"

namespace whorl::explorer {

/// Answers the page's questions, and remembers the games that it has played. It knows nothing of HTTP.
/// docs/explorer.md lists the topics.
class Explorer {
public:
    /// As drawToMemory(). Writing picture files takes libraries that only some hosts have.
    using Draw = std::string (*)(const Job& job, Format format, const Execution& execution);

    Explorer(int threads, Draw drawing) : draw(drawing), threads_(threads) {}

    const Draw draw;

    /// As Site::answer. Whatever goes wrong is told to the page.
    void answer(std::string_view topic, std::string_view question, const Send& send);

    Subject open(const Recipe& recipe) {
        return readSubject(recipe, std::bind_front(&Simulations::open, &simulations_));
    }
    Simulator borrow() { return std::bind_front(&Simulations::borrow, &simulations_); }

    [[nodiscard]] OverviewPainter& painter() { return painter_; }

private:
    int threads_;
    Simulations simulations_{{}, 4};
    OverviewPainter painter_;
};

/// The end of the address that shows a recipe's game and frame, from its #. Throws a UsageError if it is not valid.
std::string fragmentFor(const Recipe& recipe);

/// As Site::file.
std::string_view pageFile(std::string_view name);

/// The recipe's options that say what is played, as one text.
std::string gameKey(const Recipe& recipe);

}  // namespace whorl::explorer
