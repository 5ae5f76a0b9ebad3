#include "files/output.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <mutex>
#include <set>
#include <utility>

#include "files/files.hpp"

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
        if (stream_ == nullptr) cannot("write", name_);
        return;
    }
    if (fs::exists(earlier) && access(name_.c_str(), W_OK) != 0) cannot("write", name_);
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
    if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), stream_) != bytes.size()) cannot("write", name_);
}

void OutputFile::commit() {
    if (std::fclose(std::exchange(stream_, nullptr)) != 0) cannot("write", name_);
    if (draft_.empty()) return;
    const std::scoped_lock lock(drafts().mutex);
    if (std::rename(draft_.c_str(), destination_.c_str()) != 0) cannot("write", name_);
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

void writeFile(const fs::path& path, std::string_view bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

}  // namespace whorl
