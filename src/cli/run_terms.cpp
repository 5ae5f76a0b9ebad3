#include <fmt/format.h>

#include <utility>

#include "cli/command.hpp"
#include "core/analysis/readings.hpp"
#include "core/support/background_queue.hpp"
#include "core/support/text.hpp"
#include "core/support/threads.hpp"
#include "puzzles/puzzle_terms.hpp"
#include "query/answers/b_file.hpp"
#include "query/answers/term_query.hpp"
#include "query/options/catalogue.hpp"
#include "whorl/error.hpp"

namespace whorl::cli {
namespace {

constexpr std::int64_t usualCount = 100;

/// Writes terms as b-file lines, or as one line of data.
class TermPrinter {
public:
    TermPrinter(const Request& request, std::int64_t offset, std::int64_t count)
        : results_(request), lines_(offset), data_(request.data), room_(request.count ? unbounded : dataLine) {
        if (count > 1'000'000 && threadCount(request.execution) > 1)
            queue_.emplace([this](const std::string& text) { results_.write(text); });
    }

    /// False once the line of data is full.
    bool add(std::span<const std::int64_t> terms) {
        if (data_) return addData(terms);
        const std::string_view text = lines_.format(terms);
        if (!queue_) {
            results_.write(text);
        } else if (pending_.append(text).size() > batchBytes) {
            queue_->send(pending_);
            pending_.clear();
        }
        return true;
    }

    /// After a failure the terms so far are still printed, but no file is kept.
    void finish(bool complete) {
        if (queue_) queue_->finish();
        results_.write(data_ ? "\n" : pending_);
        if (complete) results_.commit();
    }

private:
    static constexpr std::int64_t dataLine = 260;  // the OEIS asks for about this many characters
    static constexpr std::size_t batchBytes = 256 << 10;

    bool addData(std::span<const std::int64_t> terms) {
        std::string text;
        for (const std::int64_t term : terms) {
            const bool first = std::exchange(first_, false);
            const std::string item = fmt::format("{}{}", first ? "" : ",", term);
            room_ -= std::ssize(item) + (first ? 0 : 1);  // the OEIS counts a space after each comma
            if (room_ >= 0) text += item;
        }
        results_.write(text);
        return room_ > 0;
    }

    Results results_;
    BFileFormatter lines_;
    bool data_;
    std::int64_t room_;
    bool first_ = true;
    std::string pending_;
    std::optional<BackgroundQueue<std::string>> queue_;
};

/// The index of the first term, and how many are left out before the first that is printed.
struct Numbering {
    std::int64_t offset = 0;
    std::int64_t skipped = 0;

    Numbering(const Request& request, std::int64_t usual)
        : offset(request.offset.value_or(usual)), skipped(request.from.value_or(offset) - offset) {
        if (skipped < 0) throw UsageError(fmt::format("--from: the first term has the index {}", offset));
    }
};

void printTerms(const Request& request, Numbering numbering, std::int64_t count,
                const std::function<void(TermPrinter&)>& produce) {
    TermPrinter printer(request, numbering.offset + numbering.skipped, count);
    try {
        produce(printer);
    } catch (const SearchEnded&) {
        printer.finish(false);
        throw;
    }
    printer.finish(true);
}

void printPuzzleTerms(const Request& request, const CatalogueEntry& entry) {
    const PuzzleSequence& puzzle = puzzleSequence(entry.field("puzzle"));
    const Numbering numbering(request, parseSigned(entry.field("offset")));
    const std::int64_t offset = parseSigned(entry.field("offset")) + numbering.skipped;
    const std::int64_t reach = std::max<std::int64_t>(puzzle.lastIndex - offset + 1, 0);
    const std::int64_t count = request.count.value_or(std::clamp<std::int64_t>(reach, 1, usualCount));
    printTerms(request, numbering, 0, [&](TermPrinter& printer) {
        for (std::int64_t i = 0; i < count; ++i) {
            if (i == reach)
                throw SearchEnded(
                    fmt::format("the search for {} reaches only {}", entry.name,
                                counted(puzzle.lastIndex - parseSigned(entry.field("offset")) + 1, "term")));
            const std::int64_t term = puzzle.term(offset + i, request.execution);
            if (!printer.add({&term, 1})) return;
        }
    });
}

}  // namespace

void runTerms(const Request& request) {
    const CatalogueEntry* const entry = request.operand ? &sequenceNamed(*request.operand) : nullptr;
    if (entry != nullptr &&
        (!request.recipe.options.empty() || request.reading || request.player || request.value || request.valuesFrom)) {
        throw UsageError(fmt::format(
            "{0} fixes the game, its numbering and the reading; to vary them, give --preset {0} instead", entry->name));
    }
    if (entry != nullptr && !entry->field("puzzle").empty()) return printPuzzleTerms(request, *entry);

    const Recipe recipe = entry != nullptr ? Recipe{"terms", entry->gameOptions()} : request.recipe;
    const Subject subject = readSubject(recipe);
    TermQuery query = termQuery(
        entry != nullptr ? readArguments("terms", entry->fields) : static_cast<const Arguments&>(request), subject);
    const std::int64_t count = request.count.value_or(request.data ? 130 : usualCount);
    const CatalogueEntry* const known = entry != nullptr ? entry : entryOf(subject, query);
    if (known != entry) note(request.execution, fmt::format("this is already {} in the OEIS", known->name));
    const ReadingInfo& info = infoOf(query.reading);
    const Numbering numbering(request, known != nullptr ? parseSigned(known->field("offset"))
                                                        : info.offset + (info.byCell ? query.firstNumber : 0));
    const Simulation simulation = readSubject(recipe, request.simulator({recipe})).simulation;
    query.skipped = numbering.skipped;
    printTerms(request, numbering, count, [&](TermPrinter& printer) {
        terms(
            simulation, query, count, [&](std::span<const std::int64_t> batch) { return printer.add(batch); },
            request.execution);
    });
}

}  // namespace whorl::cli
