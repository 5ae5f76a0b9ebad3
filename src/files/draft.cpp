#include "files/draft.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <set>

#include "core/support/text.hpp"
#include "files/files.hpp"

namespace whorl {
namespace {

namespace fs = std::filesystem;

/// Drafts are made and removed under the lock, so a signal misses none.
struct Drafts {
    std::recursive_mutex mutex;
    std::set<fs::path> paths;
    std::set<fs::path> sweptFolders;
    std::int64_t made = 0;
};

Drafts& drafts() {
    static Drafts instance;
    return instance;
}

std::string draftName(std::int64_t process, std::int64_t number) {
    return fmt::format(".whorl-{}-{}.part", process, number);
}

/// The process that made it, if that is the name of a draft.
std::optional<pid_t> makerOf(const fs::path& name) {
    const std::vector<std::string> parts = split(name.stem().string(), '-');
    if (parts.size() != 3) return std::nullopt;
    const pid_t process = static_cast<pid_t>(toInteger(parts[1]).value_or(0));
    return name == draftName(process, toInteger(parts[2]).value_or(0)) ? std::optional(process) : std::nullopt;
}

/// A process on another machine or in another container cannot be seen, but its lock on the draft can.
bool isAbandoned(const fs::path& path) {
    const std::optional<pid_t> maker = makerOf(path.filename());
    if (!maker || (*maker != getpid() && (kill(*maker, 0) == 0 || errno != ESRCH))) return false;
    const int descriptor = open(path.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) return false;
    const bool unlocked = flock(descriptor, LOCK_SH | LOCK_NB) == 0;
    close(descriptor);
    return unlocked;
}

int create(const fs::path& path, Draft::Kind kind) {
    if (kind == Draft::Kind::file) return open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    return mkdir(path.c_str(), 0777) == 0 ? open(path.c_str(), O_RDONLY | O_CLOEXEC) : -1;
}

}  // namespace

void removeAbandonedDrafts(const fs::path& folder) {
    if (std::ranges::any_of(folder, [](const fs::path& name) { return makerOf(name).has_value(); })) return;
    const std::scoped_lock lock(drafts().mutex);
    if (!drafts().sweptFolders.insert(folder).second) return;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder / ".", ignored)) {
        if (isAbandoned(entry.path())) fs::remove_all(entry.path(), ignored);
    }
}

Draft::Draft(const fs::path& destination, Kind kind) {
    const std::scoped_lock lock(drafts().mutex);
    removeAbandonedDrafts(destination.parent_path());
    while (descriptor_ < 0) {
        path_ = destination.parent_path() / draftName(getpid(), ++drafts().made);
        descriptor_ = create(path_, kind);
        if (descriptor_ < 0 && errno != EEXIST) cannot("write", destination);
    }
    flock(descriptor_, LOCK_EX);
    drafts().paths.insert(path_);
}

Draft::~Draft() {
    const std::scoped_lock lock(drafts().mutex);
    std::error_code ignored;
    fs::remove_all(path_, ignored);
    drafts().paths.erase(path_);
    close(descriptor_);
}

void abandonOutputs() {
    drafts().mutex.lock();
    for (const fs::path& draft : drafts().paths) {
        std::error_code ignored;
        fs::remove_all(draft, ignored);
    }
}

std::unique_lock<std::recursive_mutex> uninterrupted() { return std::unique_lock(drafts().mutex); }

}  // namespace whorl
