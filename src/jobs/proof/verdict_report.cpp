#include "jobs/proof/verdict_report.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/simulation/history.hpp"
#include "core/support/text.hpp"
#include "jobs/proof/certificate.hpp"
#include "jobs/proof/json_layout.hpp"
#include "jobs/proof/theorem_report.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

std::string whyNoProof(const Verdict& verdict) {
    if (!verdict.notCovered.empty()) return verdict.notCovered + " by the method of proof";
    return fmt::format("no proof that the game settles was found up to shell {}", grouped(verdict.searchedThrough));
}

}  // namespace

Theorem requireTheorem(const Verdict& verdict) {
    if (!verdict.theorem) throw Error(whyNoProof(verdict));
    return *verdict.theorem;
}

std::string inWords(const Verdict& verdict, const std::vector<std::string>& names) {
    if (verdict.theorem) return theoremInWords(*verdict.theorem, names);
    std::string text = fmt::format("Not proved: {}.\n", whyNoProof(verdict));
    if (!verdict.notCovered.empty()) return text;
    if (verdict.interludes.empty()) return text + "No pattern of wedges and bands was found to last.\n";
    constexpr std::int64_t mostListed = 8;
    const std::int64_t all = std::ssize(verdict.interludes);
    text += all > mostListed ? fmt::format("It saw {} patterns that end. The last are:\n", grouped(all))
                             : "It saw patterns that end:\n";
    for (const Interlude& seen : std::span(verdict.interludes).last(std::min(all, mostListed)))
        text += fmt::format("  period {}, proved from shell {} through shell {}\n", seen.period, grouped(seen.from),
                            grouped(seen.through));
    return text;
}

std::string verdictJson(const Verdict& verdict, const std::vector<std::string>& names) {
    if (verdict.theorem) return theoremJson(*verdict.theorem, names);
    Json json{{"proved", false}, {"covered", verdict.notCovered.empty()}, {"reason", whyNoProof(verdict)}};
    if (!verdict.notCovered.empty()) return laidOut(json);
    json["searched_through_shell"] = verdict.searchedThrough;
    json["interludes"] = Json::array();
    for (const Interlude& seen : verdict.interludes)
        json["interludes"].push_back(
            {{"from_shell", seen.from}, {"through_shell", seen.through}, {"period", seen.period}});
    return laidOut(json);
}

std::string certificate(const Simulation& simulation, const std::optional<Frame>& within, const Execution& execution) {
    const Shell from = requireTheorem(simulation.prove(within, execution)).fromShell;
    return certificateOf(simulation.history().rules(), simulation.history().formulas(), from);
}

}  // namespace whorl
