#include <fmt/format.h>

#include <utility>

#include "cli/command.hpp"
#include "core/analysis/readings.hpp"
#include "core/support/background_queue.hpp"
#include "core/support/text.hpp"
#include "core/support/threads.hpp"
#include "jobs/catalogue/catalogue.hpp"
#include "jobs/report/b_file.hpp"
#include "puzzles/puzzle_terms.hpp"
#include "whorl/error.hpp"

namespace whorl::cli {
namespace {

using Terms = std::span<const std::int64_t>;

constexpr std::int64_t usualCount = 100;

/// Writes terms as b-file lines, or as one line of data.
class TermPrinter {
public:
    TermPrinter(const Request& request, std::int64_t offset, std::int64_t count)
        : results_(request),
          lines_(offset),
          data_(request.has("data")),
          room_(request.has("count") ? unbounded : dataLine) {
        if (count > 1'000'000 && threadCount(request.execution) > 1)
            queue_.emplace([this](const std::string& text) { results_.write(text); });
    }

    /// False once the line of data is full.
    bool add(Terms terms) {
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

    bool addData(Terms terms) {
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

void printTerms(const Request& request, std::int64_t usualOffset, std::int64_t count,
                const std::function<void(TermPrinter&)>& produce) {
    TermPrinter printer(request, request.has("offset") ? parseSigned(request.value("offset")) : usualOffset, count);
    try {
        produce(printer);
    } catch (const SearchEnded&) {
        printer.finish(false);
        throw;
    }
    printer.finish(true);
}

/// The options of a request or of a catalogue entry.
Sequence sequenceOf(const std::multimap<std::string, std::string>& game, const Request& request) {
    Sequence sequence{readPicture({"terms", game}).game};
    sequence.reading = readingNamed(request.value("reading", sequence.game.rule == Rule::mex ? "value" : "cells"));
    sequence.player = static_cast<int>(request.count("player", 1, 1, mostPlayers));
    if (request.has("player") && !infoOf(sequence.reading).ofPlayer)
        throw UsageError(fmt::format("the reading '{}' takes no --player", infoOf(sequence.reading).name));
    checkSequence(sequence);
    return sequence;
}

Sequence sequenceOf(const CatalogueEntry& entry) { return sequenceOf(entry.gameOptions(), {{}, entry.fields, {}}); }

/// Null if the table lacks it.
const CatalogueEntry* entryOf(const Sequence& sequence) {
    for (const CatalogueEntry& entry : sequences()) {
        if (entry.field("reading") != infoOf(sequence.reading).name) continue;
        const Sequence known = sequenceOf(entry);
        if (known.player == sequence.player && Rules(known.game) == Rules(sequence.game)) return &entry;
    }
    return nullptr;
}

void printPuzzleTerms(const Request& request, const CatalogueEntry& entry) {
    const PuzzleSequence& puzzle = puzzleSequence(entry.field("puzzle"));
    const std::int64_t offset = parseSigned(entry.field("offset"));
    const std::int64_t reach = puzzle.lastIndex - offset + 1;
    const std::int64_t count = request.count("count", std::min(usualCount, reach), 1, mostCells);
    printTerms(request, offset, 0, [&](TermPrinter& printer) {
        for (std::int64_t i = 0; i < count; ++i) {
            if (i == reach)
                throw SearchEnded(fmt::format("the search for {} reaches only {}", entry.name, counted(reach, "term")));
            const std::int64_t term = puzzle.term(offset + i, request.execution);
            if (!printer.add({&term, 1})) return;
        }
    });
}

}  // namespace

void runTerms(const Request& request) {
    const CatalogueEntry* const entry = request.has("sequence") ? &sequenceNamed(request.value("sequence")) : nullptr;
    if (entry != nullptr && (!request.recipe.options.empty() || request.has("reading") || request.has("player"))) {
        throw UsageError(
            fmt::format("{0} fixes the game and the reading; to vary them, give --preset {0} instead", entry->name));
    }
    if (entry != nullptr && !entry->field("puzzle").empty()) return printPuzzleTerms(request, *entry);

    const Sequence sequence = entry != nullptr ? sequenceOf(*entry) : sequenceOf(request.recipe.options, request);
    const std::int64_t count = request.count("count", request.has("data") ? 130 : usualCount, 1, mostCells);
    const CatalogueEntry* const known = entry != nullptr ? entry : entryOf(sequence);
    if (known != entry) note(request.execution, fmt::format("this is already {} in the OEIS", known->name));
    printTerms(request, known != nullptr ? parseSigned(known->field("offset")) : infoOf(sequence.reading).offset, count,
               [&](TermPrinter& printer) {
                   terms(
                       sequence, count, [&](Terms batch) { return printer.add(batch); }, request.execution);
               });
}

}  // namespace whorl::cli
