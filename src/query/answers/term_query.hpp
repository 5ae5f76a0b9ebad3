#pragma once

#include "query/options/arguments.hpp"
#include "query/options/catalogue.hpp"
#include "whorl/jobs.hpp"

namespace whorl {

/// How the arguments ask to read a game. Throws a UsageError if it cannot be read that way.
TermQuery termQuery(const Arguments& arguments, const Subject& subject);

/// The entry of the OEIS that has those terms, or null if the catalogue lacks it.
const CatalogueEntry* entryOf(const Subject& subject, const TermQuery& query);

}  // namespace whorl
