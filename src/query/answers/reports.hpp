#pragma once

#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <span>
#include <string>
#include <vector>

#include "core/board/board.hpp"
#include "core/proof/formula.hpp"
#include "query/options/job.hpp"
#include "whorl/jobs.hpp"
#include "whorl/statistics.hpp"
#include "whorl/theorem.hpp"

/// The JSON form and the wording of each answer. Where names are given, they are the players'.
namespace whorl {

using Json = nlohmann::ordered_json;

// The library finds these by their names.
void to_json(Json& json, Point point);               // NOLINT(readability-identifier-naming)
void to_json(Json& json, const Fraction& fraction);  // NOLINT(readability-identifier-naming)

/// Indented for a reader, with each short list or object on one line.
std::string laidOut(const Json& json);

/// Cells are numbered from the subject's first number.
CellInfo cellAt(Place place, const Subject& subject, const Execution& execution);

/// For an empty cell, it finds the pieces that kept each player off.
std::string inWords(const CellInfo& cell, const Subject& subject, const Execution& execution);
Json cellJson(const CellInfo& cell, const Subject& subject);

std::string statisticsTable(const Statistics& statistics, const std::vector<std::string>& names);
std::string statisticsJson(const Statistics& statistics, const std::vector<std::string>& names);
/// One line per shell.
std::string statisticsCsv(const Statistics& statistics);

/// What the players' shares leave.
Fraction emptyShare(const std::vector<Fraction>& shares);

/// The normals of the one or two sides of a shell that a band lies on: dot(normal, cell) is the cell's shell there.
std::vector<Point> sidesOf(const Theorem::Band& band, const Board& board);

std::string theoremInWords(const Theorem& theorem, const std::vector<std::string>& names);
Json theoremJson(const Theorem& theorem, const std::vector<std::string>& names);

/// A phrase such as "all Red", and then on indented lines the lattice and the unit cell, unless that is one cell.
std::string textureInWords(const Texture& texture, const std::vector<std::string>& names);
Json textureJson(const Texture& texture, int players);

/// A phrase such as "period 2 from shell 5 at least through shell 90".
std::string interludeInWords(const Interlude& seen);
Json interludeJson(const Interlude& seen);

/// What a search that found no theorem saw instead.
std::string patternsInWords(const Verdict& verdict);

/// Throws, with the reason, if there is none.
Theorem requireTheorem(const Verdict& verdict);

std::string verdictJson(const Verdict& verdict, const std::vector<std::string>& names);

/// The file that whorl-check verifies; see docs/proofs.md. The formulas are in order. The last holds for ever, and is
/// claimed from `fromShell`; the others only spare the checker some play.
std::string certificateOf(const Rules& rules, std::span<const std::shared_ptr<const Formula>> formulas,
                          Shell fromShell);

}  // namespace whorl
