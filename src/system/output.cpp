#include "system/output.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <utility>

#include "system/files.hpp"

namespace whorl {
namespace {

namespace fs = std::filesystem;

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

void keepPermissions(const fs::path& earlier, const fs::path& successor) {
    std::error_code ignored;
    if (const fs::file_status status = fs::status(earlier, ignored); fs::exists(status))
        fs::permissions(successor, status.permissions(), ignored);
}

}  // namespace

OutputFile::OutputFile(fs::path path) : name_(std::move(path)) {
    if (std::error_code ignored; isStream(name_) || fs::is_directory(name_, ignored)) {
        stream_ = std::fopen(name_.c_str(), "abe");  // appending respects a shell's >>
    } else {
        requireWritable(name_);
        draft_.emplace(behindLinks(name_), Draft::Kind::file);
        keepPermissions(name_, draft_->path());
        stream_ = fdopen(fcntl(draft_->descriptor(), F_DUPFD_CLOEXEC, 0), "wb");
    }
    if (stream_ == nullptr) cannot("write", name_);
}

OutputFile::~OutputFile() {
    if (stream_ != nullptr) static_cast<void>(std::fclose(stream_));
}

void OutputFile::write(std::string_view bytes) {
    if (memory_ != nullptr) {
        memory_->append(bytes);
    } else if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), stream_) != bytes.size()) {
        cannot("write", name_);
    }
}

void OutputFile::copy(const fs::path& source) {
    readBlocks(source, [&](std::string_view block) {
        write(block);
        return true;
    });
}

void OutputFile::commit() {
    if (memory_ != nullptr) return;
    if (std::fclose(std::exchange(stream_, nullptr)) != 0) cannot("write", name_);
    if (!draft_) return;
    const std::unique_lock lock = uninterrupted();
    if (std::rename(draft_->path().c_str(), behindLinks(name_).c_str()) != 0) cannot("write", name_);
    draft_.reset();
}

OutputFolder::OutputFolder(const fs::path& destination)
    : draft_(destination, Draft::Kind::folder), path_(draft_.path() / "new") {
    makeFolder(path_);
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

void moveFile(const fs::path& source, const fs::path& destination) {
    keepPermissions(destination, source);
    if (!isStream(destination) && std::rename(source.c_str(), behindLinks(destination).c_str()) == 0) return;
    OutputFile file(destination);  // a link may lead to another file system
    file.copy(source);
    file.commit();
}

}  // namespace whorl
