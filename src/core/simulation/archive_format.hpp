#pragma once

#include <array>
#include <optional>
#include <string>

#include "core/engine/checkpoint.hpp"
#include "core/simulation/search_stage.hpp"
#include "whorl/statistics.hpp"

/// What a history knows, as the bytes that an archive keeps. Each reader returns nothing for bytes that do not fit.
namespace whorl {

/// The counts of whole shells from cell 0: in the four quadrants, and on the axes.
struct Census {
    Cell end = 0;
    std::array<Counts, 5> parts;
};

/// Says what an entry is, and for a checkpoint enough to choose it without reading it.
struct EntryKey {
    enum class Kind : std::uint8_t { checkpoint, census, formula, stage };

    Kind kind = Kind::checkpoint;
    Cell cell = 0;
    std::vector<Cell> before = {};
};

std::string bytesOf(const Rules& rules);
std::string bytesOf(const EntryKey& key);
std::string bytesOf(const Checkpoint& checkpoint);
std::string bytesOf(const Census& census);
std::string bytesOf(const SearchStage& stage);
std::string bytesOf(const Formula& formula, const Rules& rules);

std::optional<EntryKey> readKey(std::string_view bytes, const Rules& rules);
std::optional<Checkpoint> readCheckpoint(const EntryKey& key, std::string_view bytes, const Rules& rules);
/// It is proved again from its first shells.
SharedFormula readFormula(const EntryKey& key, std::string_view bytes, const Rules& rules);
std::optional<SearchStage> readStage(std::string_view bytes, const Rules& rules);
std::optional<Census> readCensus(const EntryKey& key, std::string_view bytes, const Rules& rules);

}  // namespace whorl
