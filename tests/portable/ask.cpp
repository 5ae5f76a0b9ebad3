// Puts one of the explorer's questions to the query layer, with no server: whorl_portable TOPIC JSON
#include <iostream>

#include "query/explorer/explorer.hpp"
#include "whorl/error.hpp"

int main(int count, char** arguments) {
    if (count != 3) return 2;
    whorl::explorer::Explorer explorer(0, [](const auto&, auto, const auto&) -> std::string {
        throw whorl::Error("this build writes no picture files");
    });
    explorer.answer(arguments[1], arguments[2], [](std::string_view bytes) { return (std::cout << bytes).good(); });
}
