#include "query/answers/term_query.hpp"

#include <fmt/format.h>

#include "core/analysis/readings.hpp"
#include "core/game/rules.hpp"
#include "query/options/options.hpp"
#include "whorl/error.hpp"

namespace whorl {

TermQuery termQuery(const Arguments& arguments, const Subject& subject) {
    const Game& game = subject.simulation.game();
    const Reading usual = !hasPlayers(game) && !arguments.value ? Reading::value : Reading::cells;
    const TermQuery query{.reading = arguments.reading.value_or(usual),
                          .player = arguments.player.value_or(1),
                          .firstNumber = subject.firstNumber,
                          .firstValue = arguments.valuesFrom.value_or(0),
                          .value = arguments.value};
    if (arguments.player && !infoOf(query.reading).ofPlayer)
        throw UsageError(fmt::format("the reading '{}' takes no player", infoOf(query.reading).name));
    checkQuery(game, query);
    return query;
}

const CatalogueEntry* entryOf(const Subject& subject, const TermQuery& query) {
    const auto essence = [](const TermQuery& of) {
        return std::tuple(of.player, of.firstNumber, of.value ? *of.value - of.firstValue : of.firstValue);
    };
    for (const CatalogueEntry& entry : sequences()) {
        if (entry.field("reading") != infoOf(query.reading).name) continue;
        const Subject known = readSubject({"terms", entry.gameOptions()});
        if (essence(termQuery(readArguments("terms", entry.fields), known)) == essence(query) &&
            Rules(known.simulation.game()) == Rules(subject.simulation.game()))
            return &entry;
    }
    return nullptr;
}

}  // namespace whorl
