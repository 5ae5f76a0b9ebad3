#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace whorl {

/// Where a simulation keeps what it learns beyond the life of the process: bytes under short keys.
/// A simulation makes one call at a time.
class Archive {
public:
    virtual ~Archive() = default;

    /// Returns the keys. Throws if the archive belongs to a game with other bytes than these.
    virtual std::vector<std::string> open(const std::string& game) = 0;
    /// Nothing if the entry is damaged.
    virtual std::optional<std::string> read(const std::string& key) = 0;
    virtual void write(const std::string& key, const std::string& body) = 0;
};

/// An archive in a file, which is made if it is missing. Several processes may share it. Not in whorl::core.
std::shared_ptr<Archive> checkpointFile(const std::filesystem::path& path);

/// One such file for any number of games: each call gives an archive for one of them.
std::function<std::shared_ptr<Archive>()> sharedCheckpointFile(const std::filesystem::path& path);

}  // namespace whorl
