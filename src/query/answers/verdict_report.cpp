#include "query/answers/reports.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/analysis/verdict.hpp"
#include "core/support/text.hpp"
#include "query/answers/reports.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

std::string whyNoProof(const Verdict& verdict) {
    if (!verdict.notCovered.empty()) return verdict.notCovered + " by the method of proof";
    return fmt::format("no proof that the game settles was found up to shell {}", grouped(verdict.searchedThrough));
}

}  // namespace

std::string interludeInWords(const Interlude& seen) {
    const std::string start = fmt::format("period {} from shell {}", seen.period, seen.from);
    if (!seen.firstChange) return fmt::format("{} at least through shell {}", start, seen.through);
    return fmt::format("{} through shell {}; the first cell to differ is ({}, {})", start, seen.through,
                       seen.firstChange->x, seen.firstChange->y);
}

Json interludeJson(const Interlude& seen) {
    return {{"from_shell", seen.from},
            {"through_shell", seen.through},
            {"period", seen.period},
            {"first_change", seen.firstChange ? Json(*seen.firstChange) : Json()}};
}

Theorem requireTheorem(const Verdict& verdict) {
    if (!verdict.theorem) throw Error(whyNoProof(verdict));
    return *verdict.theorem;
}

std::string inWords(const Verdict& verdict, const std::vector<std::string>& names) {
    if (verdict.theorem) return theoremInWords(*verdict.theorem, names);
    return fmt::format("Not proved: {}.\n{}", whyNoProof(verdict), patternsInWords(verdict));
}

std::string patternsInWords(const Verdict& verdict) {
    if (!verdict.notCovered.empty()) return "";
    if (verdict.interludes.empty()) return "No pattern of wedges and bands was found to last.\n";
    constexpr std::int64_t mostListed = 8;
    const std::int64_t all = std::ssize(verdict.interludes);
    std::string text =
        all > mostListed
            ? fmt::format("The search saw {} patterns that hold for some shells. The last are:\n", grouped(all))
            : "The search saw patterns that hold for some shells:\n";
    for (const Interlude& seen : std::span(verdict.interludes).last(std::min(all, mostListed)))
        text += fmt::format("  {}\n", interludeInWords(seen));
    return text;
}

std::string verdictJson(const Verdict& verdict, const std::vector<std::string>& names) {
    if (verdict.theorem) return laidOut(theoremJson(*verdict.theorem, names));
    Json json{{"proved", false}, {"covered", verdict.notCovered.empty()}, {"reason", whyNoProof(verdict)}};
    if (!verdict.notCovered.empty()) return laidOut(json);
    json["searched_through_shell"] = verdict.searchedThrough;
    json["interludes"] = Json::array();
    for (const Interlude& seen : verdict.interludes) json["interludes"].push_back(interludeJson(seen));
    return laidOut(json);
}

std::string certificate(const Simulation& simulation, const std::optional<Frame>& within, const Execution& execution) {
    const Rules& rules = simulation.history().rules();
    const Shell from = requireTheorem(simulation.prove(within, execution)).fromShell;
    ProofSearch search(simulation.history(), lastCellOf(rules, within), ProofSearch::Needs::all);
    search.finish(execution);
    return certificateOf(rules, search.formulas(), from);
}

}  // namespace whorl
