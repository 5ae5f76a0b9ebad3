#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "whorl/theorem.hpp"

namespace whorl {

using Json = nlohmann::ordered_json;

// The library finds these by their names.
void to_json(Json& json, Point point);               // NOLINT(readability-identifier-naming)
void to_json(Json& json, const Fraction& fraction);  // NOLINT(readability-identifier-naming)

/// Indented for a reader, with each short list or object on one line.
std::string laidOut(const Json& json);

}  // namespace whorl
