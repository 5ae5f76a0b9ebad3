#include <nlohmann/json.hpp>

#include "cli/command.hpp"
#include "query/answers/reports.hpp"
#include "query/options/option_values.hpp"

namespace whorl::cli {

void runCell(const Request& request) {
    const Place place = parsePlace(request.required(request.operand, "a cell's number, or X,Y"));
    const Subject subject = request.subject();
    const CellInfo cell = cellAt(place, subject, request.execution);
    if (!request.json) return print(inWords(cell, subject, request.execution));
    Json json = cellJson(cell, subject);
    if (!hasPlayers(subject.simulation.game())) json.erase(json.find("seat"), json.end());
    print(json.dump(2) + '\n');
}

}  // namespace whorl::cli
