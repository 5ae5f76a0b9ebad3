#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "whorl/palette.hpp"

namespace helpers {

struct Outcome {
    int status = 0;
    std::string out;
    std::string err;
};

/// A PNG as libpng reads it.
struct Png {
    std::int64_t width = 0;
    std::int64_t height = 0;
    int depth = 0;
    std::vector<int> indices;  ///< Empty unless it has a palette.
    std::vector<whorl::Colour> colours;

    [[nodiscard]] int index(std::int64_t x, std::int64_t y) const { return indices.at(y * width + x); }
    [[nodiscard]] whorl::Colour colour(std::int64_t x, std::int64_t y) const { return colours.at(y * width + x); }
};

/// A temporary folder in which shell commands run, with the program on the PATH.
class Sandbox {
public:
    Sandbox();
    ~Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;

    [[nodiscard]] std::filesystem::path path(const std::string& name) const { return root_ / "work" / name; }

    Outcome run(const std::string& command) const;
    /// Fails the test unless the command succeeds. Returns its standard output.
    std::string ok(const std::string& command) const;
    /// Fails the test unless the command ends with that status and one line on standard error that holds the words.
    void refused(const std::string& command, int status, const std::string& words) const;

    void write(const std::string& name, const std::string& bytes) const;
    [[nodiscard]] std::string read(const std::string& name) const;
    [[nodiscard]] Png png(const std::string& name) const;
    /// Sorted, hidden ones included.
    [[nodiscard]] std::vector<std::string> files() const;

    /// If a program is missing, the test counts as skipped, or as failed where CI is set.
    [[nodiscard]] bool has(const std::string& programs) const;

private:
    std::filesystem::path root_;
};

/// Unless something fails, the test counts as skipped.
void skip(const std::string& reason);
bool anySkipped();

inline bool holds(const std::string& text, const std::string& part) { return text.find(part) != std::string::npos; }

/// The largest difference in any channel.
int distance(whorl::Colour a, whorl::Colour b);

std::filesystem::path sourceFile(const std::string& name);
std::string contentsOf(const std::filesystem::path& path);

}  // namespace helpers
