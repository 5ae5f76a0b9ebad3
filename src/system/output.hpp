#pragma once

#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "system/draft.hpp"

namespace whorl {

/// A file that appears whole or not at all. It is written beside its destination and renamed by commit().
/// A symbolic link is followed, a replaced file keeps its permissions, and a pipe or device is written directly.
/// It replaces whatever is there, so it is for the file that the user named; others come by Delivery.
class OutputFile {
public:
    explicit OutputFile(std::filesystem::path path);
    /// Appends to the string and touches no file.
    explicit OutputFile(std::string* memory) : memory_(memory) {}
    ~OutputFile();
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;

    void write(std::string_view bytes);
    /// Writes all that another file holds.
    void copy(const std::filesystem::path& source);
    void commit();

private:
    std::filesystem::path name_;
    std::optional<Draft> draft_;  // none when writing directly
    std::FILE* stream_ = nullptr;
    std::string* memory_ = nullptr;
};

/// A hidden folder to work in, beside a destination. It is removed with all that it still holds.
class OutputFolder {
public:
    explicit OutputFolder(const std::filesystem::path& destination);

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    Draft draft_;
    std::filesystem::path path_;  // within the draft, beside its lock
};

/// True for a pipe or a device, such as /dev/stdout, whose name cannot be expected to have an extension.
bool isStream(const std::filesystem::path& path);

void writeFile(const std::filesystem::path& path, std::string_view bytes);

/// Puts a finished file in another's place, as OutputFile would.
void moveFile(const std::filesystem::path& source, const std::filesystem::path& destination);

}  // namespace whorl
