#pragma once

#include <cstdio>
#include <filesystem>
#include <string_view>

namespace whorl {

/// A file that appears whole or not at all. It is written beside its destination and renamed by commit().
/// A symbolic link is followed, a replaced file keeps its permissions, and a pipe or device is written directly.
class OutputFile {
public:
    explicit OutputFile(std::filesystem::path path);
    ~OutputFile();
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;

    void write(std::string_view bytes);
    void commit();

private:
    std::filesystem::path name_;
    std::filesystem::path destination_;
    std::filesystem::path draft_;  // empty when writing directly
    std::FILE* stream_ = nullptr;
};

/// A folder that is filled out of sight and then takes the place of its destination, with all that it held.
class OutputFolder {
public:
    explicit OutputFolder(std::filesystem::path destination);
    ~OutputFolder();
    OutputFolder(const OutputFolder&) = delete;
    OutputFolder& operator=(const OutputFolder&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return draft_; }
    void commit();

private:
    std::filesystem::path destination_;
    std::filesystem::path draft_;
};

/// Removes every unfinished file and folder, and blocks all further output. For a process about to end on a signal.
void abandonOutputs();

/// True for a pipe or a device, such as /dev/stdout, whose name cannot be expected to have an extension.
bool isStream(const std::filesystem::path& path);

void writeFile(const std::filesystem::path& path, std::string_view bytes);

}  // namespace whorl
