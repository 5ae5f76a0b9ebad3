#pragma once

#include <cstdint>
#include <filesystem>
#include <mutex>

namespace whorl {

/// A hidden file or folder, in which output takes shape. Unless it is renamed, it is removed: by the
/// destructor, by abandonOutputs(), or, if the process is killed, by the next one on the same machine that writes
/// to the same folder.
class Draft {
public:
    enum class Kind : std::uint8_t { file, folder };

    /// It lies in the same folder as the destination.
    Draft(const std::filesystem::path& destination, Kind kind);
    ~Draft();
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    /// Open for as long as the draft lives, and for a file open to write.
    [[nodiscard]] int descriptor() const { return descriptor_; }

private:
    std::filesystem::path path_;
    int descriptor_ = -1;
};

/// Those of processes that have died. A folder is searched once in the life of this one.
void removeAbandonedDrafts(const std::filesystem::path& folder);

/// Removes every draft, and blocks all further output. For a process about to end on a signal.
void abandonOutputs();

/// While this is held, abandonOutputs() waits.
[[nodiscard]] std::unique_lock<std::recursive_mutex> uninterrupted();

}  // namespace whorl
