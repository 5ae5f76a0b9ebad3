#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "whorl/error.hpp"
#include "whorl/execution.hpp"

namespace whorl {

/// Somebody else's files would be lost. Execution::force overrules that.
class InTheWay : public Error {
public:
    using Error::Error;
};

/// The record, in a folder, of the files that whorl has named and written there and below. It decides the one rule:
/// a file that the user did not name is replaced or deleted only if whorl wrote it, for the same
/// kind of job, and it is unchanged.
/// Names are relative to the folder.
class Ledger {
public:
    static constexpr std::string_view fileName = ".whorl-files";

    struct Entry {
        std::string hash;
        std::string batch;  ///< Names the files that are written together, and replace the batch before.
        std::string stamp;  ///< What they were made from, for a caller that skips what is up to date.
    };

    /// While a file is being replaced it has two entries, so that it is whorl's wherever the process dies.
    std::multimap<std::string, Entry> entries;

    /// As it stands now; empty if the folder has none.
    explicit Ledger(std::filesystem::path folder);

    [[nodiscard]] bool owns(const std::string& name) const;
    [[nodiscard]] std::vector<std::string> namesIn(const std::string& batch) const;
    /// Empty unless the batch was delivered whole.
    [[nodiscard]] std::string stampOf(const std::string& batch) const;
    /// Whether every file of the batch is as whorl left it, and has that stamp.
    [[nodiscard]] bool isCurrent(const std::string& batch, const std::string& stamp) const;

    /// Takes the names that each batch would write. Throws, and lists them, if any are somebody else's files.
    void requireFree(const std::map<std::string, std::vector<std::string>>& claims, const Execution& execution) const;
    /// Forgets a file. The batch that had it is then no longer whole.
    void forget(const std::string& name);

    /// Hold a FolderLock from reading it to saving it, or to refusing a file.
    void save() const;

private:
    /// Why a batch may not replace a file that exists, or nothing if it may.
    [[nodiscard]] std::optional<std::string_view> objection(const std::string& name, const std::string& batch) const;

    std::filesystem::path folder_;
};

/// Makes other threads and processes wait that lock the same folder.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

private:
    int descriptor_;
};

/// The same as Ledger::requireFree for one batch, under the folder's lock.
void requireFree(const std::filesystem::path& folder, const std::string& batch, const std::vector<std::string>& names,
                 const Execution& execution);

std::string hashOfText(std::string_view text);
/// Empty unless it is a regular file.
std::string hashOfFile(const std::filesystem::path& path);

}  // namespace whorl
