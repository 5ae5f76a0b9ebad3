#include "cli/command.hpp"

namespace whorl::cli {
namespace {

Option own(std::string_view name, std::string_view argument, std::string_view help) {
    return {name, argument, help, nullptr, argument.empty() ? Option::Kind::toggle : Option::Kind::value};
}

Option operand(std::string_view name, std::string_view argument, std::string_view help) {
    return {name, argument, help, nullptr, Option::Kind::positional};
}

}  // namespace

const std::vector<Command>& commands() {
    static const std::vector<Command> all{
        {"render",
         "Draw a game as a PNG",
         "whorl render --cells 64e6 -o knights.png\n"
         "whorl render --pieces knight,zebra --shells 2000 -o zebra.png",
         {own("output", "FILE", "A .png file")},
         runDraw},
        {"list", "List the named pieces", "whorl list pieces", {operand("what", "WHAT", "pieces")}, runList},
    };
    return all;
}

}  // namespace whorl::cli
