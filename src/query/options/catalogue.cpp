#include "query/options/catalogue.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>

#include "core/support/text.hpp"
#include "text/built_in.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

std::vector<CatalogueEntry> load(std::string_view kind) {
    const toml::table file = toml::parse(builtInFile(fmt::format("data/{}s.toml", kind)));
    std::vector<CatalogueEntry> entries;
    for (const toml::node& node : *file[kind].as_array()) {
        CatalogueEntry& entry = entries.emplace_back();
        for (const auto& [key, value] : *node.as_table()) entry.fields.emplace(key.str(), value.as_string()->get());
        entry.name = entry.field("name");
    }
    return entries;
}

const CatalogueEntry& find(const std::vector<CatalogueEntry>& entries, std::string_view kind, std::string_view name) {
    std::vector<std::string> names;
    for (const CatalogueEntry& entry : entries) {
        if (folded(entry.name) == folded(name)) return entry;
        names.push_back(entry.name);
    }
    if (kind == "sequence") {
        throw UsageError(
            fmt::format("unknown sequence {}; 'whorl list sequences' shows those that whorl knows, such as {}",
                        inQuotes(name), names.front()));
    }
    std::ranges::sort(names);
    throw UsageError(fmt::format("unknown {} {}; 'whorl list {}s' describes the choices: {}", kind, inQuotes(name),
                                 kind, joined(names, ", ")));
}

}  // namespace

std::multimap<std::string, std::string> CatalogueEntry::gameOptions() const {
    std::multimap<std::string, std::string> options;
    for (const char* const key : {"pieces", "attacks", "board", "rule", "number-from"}) {
        if (fields.contains(key)) options.emplace(key, field(key));
    }
    return options;
}

const std::vector<CatalogueEntry>& presets() {
    static const std::vector<CatalogueEntry> entries = load("preset");
    return entries;
}

const std::vector<CatalogueEntry>& sequences() {
    static const std::vector<CatalogueEntry> entries = load("sequence");
    return entries;
}

const CatalogueEntry& sequenceNamed(std::string_view aNumber) { return find(sequences(), "sequence", aNumber); }

const CatalogueEntry& presetNamed(std::string_view name) {
    const std::string key = folded(name);
    if (!key.starts_with('a') || !toInteger(key.substr(1))) return find(presets(), "preset", name);
    const CatalogueEntry& entry = sequenceNamed(name);
    if (entry.gameOptions().empty())
        throw UsageError(fmt::format("{} belongs to a puzzle, not to a game on a spiral", entry.name));
    return entry;
}

}  // namespace whorl
