#pragma once

#include "whorl/terms.hpp"

namespace whorl {

struct ReadingInfo {
    std::string_view name;
    std::string_view description;
    std::int64_t offset;  ///< The usual index of the first term.
    bool ofPlayer = false;
    bool isSigned = false;
    bool byCell = false;  ///< Whether the index of a term is a cell number.
};

/// In the order of Reading.
std::span<const ReadingInfo> readings();
const ReadingInfo& infoOf(Reading reading);
Reading readingNamed(std::string_view name);

/// Throws a UsageError if the game cannot be read that way.
void checkQuery(const Game& game, const TermQuery& query);

}  // namespace whorl
