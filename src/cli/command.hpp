#pragma once

#include <vector>

#include "picture/options.hpp"

namespace whorl::cli {

/// What the user asked of a command.
struct Request {
    Recipe recipe;                           ///< The options that describe a picture or a game.
    std::map<std::string, std::string> own;  ///< The command's own options.
    Execution execution;

    [[nodiscard]] bool has(const std::string& name) const { return own.contains(name); }
    [[nodiscard]] std::string value(const std::string& name, const std::string& otherwise = {}) const {
        return has(name) ? own.at(name) : otherwise;
    }
    [[nodiscard]] std::int64_t count(const std::string& name, std::int64_t otherwise, std::int64_t least,
                                     std::int64_t most) const;
};

struct Command {
    std::string_view name;
    std::string_view summary;
    std::string_view examples;
    std::vector<Option> own;  ///< Their `apply` is null.
    void (*run)(const Request& request);
};

const std::vector<Command>& commands();

/// Draws the request's recipe to -o, or else to a new file, whose name it reports.
void runDraw(const Request& request);
void runList(const Request& request);

/// Rows as aligned columns. Numbers go to the right.
std::string table(const std::vector<std::vector<std::string>>& rows);

}  // namespace whorl::cli
