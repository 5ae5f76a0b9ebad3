#include "support/files.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <fstream>
#include <mutex>
#include <set>
#include <system_error>
#include <utility>

#include "support/text.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

namespace fs = std::filesystem;

/// The unfinished outputs of the process. Drafts are made and renamed under the lock, so a signal misses none.
struct Drafts {
    std::mutex mutex;
    std::set<fs::path> paths;
    int made = 0;

    fs::path add(const fs::path& destination) {
        return *paths.insert(destination.parent_path() / fmt::format(".whorl-{}-{}.part", getpid(), ++made)).first;
    }
    void discard(const fs::path& draft) {
        const std::scoped_lock lock(mutex);
        std::error_code ignored;
        fs::remove_all(draft, ignored);
        paths.erase(draft);
    }
};

Drafts& drafts() {
    static Drafts instance;
    return instance;
}

[[noreturn]] void cannot(std::string_view verb, const fs::path& path, std::error_code cause) {
    const bool noFolder = verb == "write" && cause == std::errc::no_such_file_or_directory;
    throw Error(fmt::format("cannot {} {}: {}", verb, inQuotes(path.string()),
                            noFolder ? "its folder does not exist" : cause.message()));
}

std::error_code lastError() { return {errno, std::generic_category()}; }

/// Follows links even to a file that does not exist yet.
fs::path behindLinks(fs::path path) {
    std::error_code error;
    for (int hops = 0; hops < 40 && fs::is_symlink(path, error); ++hops)
        path = path.parent_path() / fs::read_symlink(path);
    return path;
}

bool isDescriptor(const fs::path& path) {
    return path == "/dev/stdout" || path == "/dev/stderr" || path.parent_path() == "/dev/fd";
}

}  // namespace

OutputFile::OutputFile(fs::path path) : name_(std::move(path)), destination_(behindLinks(name_)) {
    std::error_code ignored;
    const fs::file_status earlier = fs::status(name_, ignored);
    if (isStream(name_) || fs::is_directory(earlier)) {
        stream_ = std::fopen(name_.c_str(), "ab");  // appending respects a shell's >>
        if (stream_ == nullptr) failToWrite(name_);
        return;
    }
    if (fs::exists(earlier) && access(name_.c_str(), W_OK) != 0) failToWrite(name_);
    const std::scoped_lock lock(drafts().mutex);
    draft_ = drafts().add(destination_);
    stream_ = std::fopen(draft_.c_str(), "wbx");
    if (stream_ == nullptr) {
        const std::error_code cause = lastError();
        drafts().paths.erase(draft_);
        cannot("write", name_, cause);
    }
    if (fs::exists(earlier)) fs::permissions(draft_, earlier.permissions(), ignored);
}

OutputFile::~OutputFile() {
    if (stream_ != nullptr) static_cast<void>(std::fclose(stream_));
    if (!draft_.empty()) drafts().discard(draft_);
}

void OutputFile::write(std::string_view bytes) {
    if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), stream_) != bytes.size()) failToWrite(name_);
}

void OutputFile::commit() {
    if (std::fclose(std::exchange(stream_, nullptr)) != 0) failToWrite(name_);
    if (draft_.empty()) return;
    const std::scoped_lock lock(drafts().mutex);
    if (std::rename(draft_.c_str(), destination_.c_str()) != 0) failToWrite(name_);
    drafts().paths.erase(std::exchange(draft_, {}));
}

OutputFolder::OutputFolder(fs::path destination) : destination_(behindLinks(std::move(destination))) {
    const std::scoped_lock lock(drafts().mutex);
    draft_ = drafts().add(destination_);
    if (std::error_code error; !fs::create_directory(draft_, error)) {
        drafts().paths.erase(draft_);
        cannot("write", destination_, error);
    }
}

OutputFolder::~OutputFolder() { drafts().discard(draft_); }

void OutputFolder::commit() {
    const std::scoped_lock lock(drafts().mutex);
    const fs::path earlier = drafts().add(destination_);
    std::error_code error;
    if (fs::exists(destination_)) fs::rename(destination_, earlier, error);
    if (!error) fs::rename(draft_, destination_, error);
    if (error) cannot("write", destination_, error);
    drafts().paths.erase(std::exchange(draft_, earlier));  // the destructor removes the earlier folder
}

void abandonOutputs() {
    drafts().mutex.lock();
    for (const fs::path& draft : drafts().paths) {
        std::error_code ignored;
        fs::remove_all(draft, ignored);
    }
}

bool isStream(const fs::path& path) {
    std::error_code ignored;
    return isDescriptor(path) || fs::is_other(path, ignored);
}

std::string extensionOf(const fs::path& path) {
    const std::string extension = folded(path.extension().string());
    return extension.empty() ? extension : extension.substr(1);
}

void writeFile(const fs::path& path, std::string_view bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

void makeFolder(const fs::path& path) {
    std::error_code error;
    fs::create_directories(path, error);
    if (error) cannot("make the folder", path, error);
}

void failToWrite(const fs::path& path) { cannot("write", path, lastError()); }

void failToRead(const fs::path& path) { cannot("read", path, lastError()); }

std::string readTextFile(const fs::path& path) {
    constexpr std::size_t largest = 16'000'000;
    std::ifstream in(path, std::ios::binary);
    std::string text;
    for (std::array<char, 4096> block{}; in && text.size() <= largest;) {
        in.read(block.data(), block.size());
        text.append(block.data(), in.gcount());
    }
    if (text.size() > largest)
        throw UsageError(fmt::format("{} is larger than {}", inQuotes(path.string()), byteSize(largest)));
    if (!in.eof()) failToRead(path);
    if (text.find('\0') != std::string::npos)
        throw UsageError(fmt::format("{} is not UTF-8 text; save it as UTF-8", inQuotes(path.string())));
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    return text.starts_with(byteOrderMark) ? text.substr(byteOrderMark.size()) : text;
}

}  // namespace whorl
