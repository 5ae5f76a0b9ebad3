#pragma once

#include "system/ledger.hpp"
#include "system/output.hpp"

namespace whorl {

/// A batch of files that whorl names itself, such as frames or tiles. They are written in a hidden folder, and then
/// move into place together, under the rule of the Ledger.
class Delivery {
public:
    /// The claims are the names to be replaced or deleted. It throws at once if one is somebody else's.
    Delivery(std::filesystem::path folder, std::string batch, std::vector<std::string> claims, Execution execution);

    /// Stands for the folder until commit().
    [[nodiscard]] const std::filesystem::path& draft() const { return draft_.path(); }

    /// Also deletes what is left of the claims, and whorl's own files from the earlier batch. A stamp has no spaces.
    void commit(const std::string& stamp = {});

private:
    std::filesystem::path folder_;
    std::string batch_;
    std::vector<std::string> claims_;
    Execution execution_;
    OutputFolder draft_;
};

/// One file beside the one that the user named. Make it before the work, write and commit file(), and then commit it.
class CompanionFile {
public:
    CompanionFile(const std::filesystem::path& path, const Execution& execution)
        : delivery_(path.parent_path(), path.filename().string(), {path.filename().string()}, execution),
          file_(delivery_.draft() / path.filename()) {}

    [[nodiscard]] OutputFile& file() { return file_; }
    void commit() { delivery_.commit(); }

private:
    Delivery delivery_;
    OutputFile file_;
};

}  // namespace whorl
