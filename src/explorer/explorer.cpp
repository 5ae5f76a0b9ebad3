#include "explorer/explorer.hpp"

#include <fmt/format.h>

#include "core/support/text.hpp"
#include "explorer/exchange.hpp"
#include "files/built_in.hpp"
#include "files/escape.hpp"
#include "jobs/recipe/options.hpp"
#include "jobs/recipe/reading.hpp"
#include "whorl/error.hpp"

namespace whorl::explorer {
namespace {

void dispatch(std::string_view topic, Exchange& exchange) {
    static const std::map<std::string_view, void (*)(Exchange&)> topics{
        {"catalogue", answerCatalogue}, {"game", answerGame},         {"shuffle", answerShuffle},
        {"mutate", answerMutate},       {"overview", answerOverview}, {"cells", answerCells},
        {"reach", answerReach},         {"place", answerPlace},       {"cell", answerCell},
        {"counts", answerCounts},       {"theorem", answerTheorem},   {"command", answerCommand},
        {"picture", answerPicture},     {"recipe", answerRecipe}};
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

Subject Explorer::open(const Recipe& recipe) {
    Subject subject = readSubject(recipe, borrow(recipe));
    simulations_.keep(gameKey(recipe), subject.simulation);
    return subject;
}

Simulator Explorer::borrow(const Recipe& recipe) {
    return [known = simulations_.find(gameKey(recipe))](const Game& game) { return known ? *known : Simulation(game); };
}

std::string fragmentFor(const Recipe& recipe) {
    readSubject(recipe);
    std::string fragment;
    for (const auto& [name, value] : standalone(recipe).options)
        fragment += fmt::format("{}{}={}", fragment.empty() ? '#' : '&', name, percentEncoded(value, ",:/+"));
    return fragment;
}

std::string_view pageFile(std::string_view name) {
    return builtInFile(name == "viewer.js" ? "data/viewer.js" : fmt::format("data/explorer/{}", name));
}

std::string gameKey(const Recipe& recipe) {
    std::string key;
    for (const auto& [name, value] : recipe.options) {
        if (isGameOption(name)) key += fmt::format("{}={};", name, percentEncoded(value));
    }
    return key;
}

}  // namespace whorl::explorer
