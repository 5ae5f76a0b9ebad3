#include "query/explorer/explorer.hpp"

#include <fmt/format.h>

#include "core/support/text.hpp"
#include "query/explorer/exchange.hpp"
#include "query/options/job.hpp"
#include "query/options/options.hpp"
#include "query/options/recipe_text.hpp"
#include "text/built_in.hpp"
#include "text/escape.hpp"
#include "whorl/error.hpp"

namespace whorl::explorer {
namespace {

void dispatch(std::string_view topic, Exchange& exchange) {
    static const std::map<std::string_view, void (*)(Exchange&)> topics{
        {"catalogue", answerCatalogue}, {"game", answerGame},         {"shuffle", answerShuffle},
        {"mutate", answerMutate},       {"overview", answerOverview}, {"cells", answerCells},
        {"reach", answerReach},         {"place", answerPlace},       {"cell", answerCell},
        {"counts", answerCounts},       {"theorem", answerTheorem},   {"command", answerCommand},
        {"picture", answerPicture},     {"recipe", answerRecipe},     {"turn", answerTurn}};
    if (!topics.contains(topic)) throw UsageError(fmt::format("there is no topic {}", inQuotes(topic)));
    topics.at(topic)(exchange);
}

}  // namespace

void Explorer::answer(std::string_view topic, std::string_view question, const Send& send) {
    Exchange exchange(*this, question, send, threads_);
    try {
        dispatch(topic, exchange);
    } catch (const Exchange::Abandoned&) {
        return;
    } catch (const Json::exception& error) {
        exchange.send("error", fmt::format("the request is not valid: {}", error.what()));
    } catch (const std::bad_alloc&) {
        simulations_.clear();
        painter_.forget();
        exchange.send("error", "this needs more memory than there is; zoom in, or stay nearer to the first cell");
    } catch (const std::exception& error) {
        exchange.send("error", error.what());
    }
}

std::string fragmentFor(const Recipe& recipe) {
    const Subject subject = readSubject(recipe);
    std::vector<std::string> entries;
    for (const auto& [name, value] : without(standalone(recipe), {"cells", "shells", "window"}).options)
        entries.push_back(fmt::format("{}={}", name, percentEncoded(value, ",:/+")));
    if (subject.frame) {
        // The middle is in the coordinates of cells, which on the hex board lean.
        const Region region = sceneOf(subject).region;
        const Extent extent = extentOf(region);
        const double y = (extent.bottom + extent.top) / 2 / rowPitch(region.board());
        const double x =
            (extent.left + extent.right) / 2 - y * static_cast<double>(region.board().doubledX({0, 1})) / 2;
        entries.push_back(fmt::format("x={}&y={}&width={}&height={}", x, y, extent.width(), extent.height()));
    }
    return entries.empty() ? "" : '#' + joined(entries, "&");
}

std::string_view pageFile(std::string_view name) { return builtInFile(fmt::format("src/web/{}", name)); }

std::string gameKey(const Recipe& recipe) {
    std::string key;
    for (const auto& [name, value] : recipe.options) {
        if (isGameOption(name)) key += fmt::format("{}={};", name, percentEncoded(value));
    }
    return key;
}

}  // namespace whorl::explorer
