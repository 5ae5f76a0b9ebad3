#pragma once

#include <map>
#include <string>
#include <vector>

namespace whorl {

/// A named game or an OEIS entry, as its data file has it.
struct CatalogueEntry {
    std::string name;
    std::map<std::string, std::string> fields;

    /// Empty if the entry has no such field.
    [[nodiscard]] std::string field(const std::string& key) const { return fields.contains(key) ? fields.at(key) : ""; }
    /// The fields that make up its game.
    [[nodiscard]] std::multimap<std::string, std::string> gameOptions() const;
};

const std::vector<CatalogueEntry>& presets();
const std::vector<CatalogueEntry>& sequences();

/// Throws a UsageError that lists the choices.
const CatalogueEntry& sequenceNamed(std::string_view aNumber);
/// A preset, or the game of an A-number. Throws a UsageError that lists the choices.
const CatalogueEntry& presetNamed(std::string_view name);

}  // namespace whorl
