#pragma once

#include <chrono>
#include <nlohmann/json.hpp>

#include "query/explorer/explorer.hpp"

namespace whorl::explorer {

using Json = nlohmann::json;

/// One question and its answer.
///
/// An answer is a series of messages: the lengths of a JSON header and of a body, each in four bytes with the lowest
/// first, and then those two. The header's one key is "progress", "part", "result" or "error".
/// Cell numbers, counts and turns go as strings, since JavaScript's numbers would round them.
class Exchange {
public:
    Exchange(Explorer& answerer, std::string_view asked, const Send& sender, int threads);

    [[nodiscard]] const Json& field(const char* name);
    /// Throws a UsageError unless it is a number within the bounds.
    [[nodiscard]] double number(const char* name, double least, double most);
    [[nodiscard]] std::int64_t integer(const char* name, std::int64_t least, std::int64_t most);
    [[nodiscard]] std::string text(const char* name) { return field(name).get<std::string>(); }
    /// From the field "options", a list of names and values. It names no file.
    [[nodiscard]] Recipe recipe(std::string command = "render");
    /// From here on, progress says how far its game has been played.
    [[nodiscard]] Subject subject() { return subjectOf(recipe()); }
    [[nodiscard]] Subject subjectOf(const Recipe& given);

    /// Safe on any thread. Once nobody listens, the next report of progress throws Abandoned.
    void send(const char* kind, const Json& content, std::string_view body = {});
    void finish(const Json& result, std::string_view body = {}) { send("result", result, body); }

    struct Abandoned {};

    Explorer& explorer;
    const std::string_view question;
    const Execution execution;

private:
    void report(std::string_view stage, double share);

    const Send& send_;
    Json fields_;
    std::optional<Simulation> simulation_;
    std::mutex mutex_;  // guards the rest, and sending
    bool heard_ = true;
    std::chrono::steady_clock::time_point reported_ = std::chrono::steady_clock::now();
};

template <typename Item>
std::string_view asBytes(const std::vector<Item>& items) {
    return {reinterpret_cast<const char*>(items.data()), items.size() * sizeof(Item)};
}

Json toJson(Point point);
Json toJson(const Extent& extent);
Json toJson(const ColourTable& colours);
/// Its options, as Exchange::recipe reads them.
Json toJson(const Recipe& recipe);

// The topics, by their files.
void answerCatalogue(Exchange& exchange);
void answerGame(Exchange& exchange);
void answerShuffle(Exchange& exchange);
void answerMutate(Exchange& exchange);

void answerOverview(Exchange& exchange);
void answerCells(Exchange& exchange);
void answerReach(Exchange& exchange);

void answerPlace(Exchange& exchange);
void answerTurn(Exchange& exchange);
void answerCell(Exchange& exchange);
void answerCounts(Exchange& exchange);
void answerTheorem(Exchange& exchange);

void answerCommand(Exchange& exchange);
void answerPicture(Exchange& exchange);
void answerRecipe(Exchange& exchange);

}  // namespace whorl::explorer
