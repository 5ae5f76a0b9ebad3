#include "system/draft.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <set>

#include "core/support/text.hpp"
#include "system/files.hpp"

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

/// Locks and process numbers mean nothing on another machine that shares the folder, so each names its own drafts.
std::string machineName() {
    std::array<char, 256> name{};
    gethostname(name.data(), name.size() - 1);
    return fmt::format("{:x}", std::hash<std::string_view>()(name.data()));
}

std::string draftName(std::int64_t process, std::int64_t number) {
    static const std::string machine = machineName();
    return fmt::format(".whorl-{}-{}-{}.part", machine, process, number);
}

/// The process that made it, if that is the name of a draft of this machine.
std::optional<pid_t> makerOf(const fs::path& name) {
    const std::vector<std::string> parts = split(name.stem().string(), '-');
    if (parts.size() != 4) return std::nullopt;
    const pid_t process = static_cast<pid_t>(toInteger(parts[2]).value_or(0));
    return name == draftName(process, toInteger(parts[3]).value_or(0)) ? std::optional(process) : std::nullopt;
}

/// A folder is locked through a file within it, because NFS shares only the locks on files.
fs::path lockFileOf(const fs::path& folder) { return folder / "lock"; }

/// A process in another container cannot be seen, but its lock on the draft can.
bool isAbandoned(const fs::directory_entry& draft) {
    const std::optional<pid_t> maker = makerOf(draft.path().filename());
    if (!maker || (*maker != getpid() && (kill(*maker, 0) == 0 || errno != ESRCH))) return false;
    std::error_code ignored;
    const fs::path locked = draft.is_directory(ignored) ? lockFileOf(draft) : draft.path();
    const int descriptor = open(locked.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) return false;
    const bool unlocked = flock(descriptor, LOCK_SH | LOCK_NB) == 0;
    close(descriptor);
    return unlocked;
}

int create(const fs::path& path, Draft::Kind kind) {
    if (kind == Draft::Kind::file) return open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    return mkdir(path.c_str(), 0777) == 0 ? create(lockFileOf(path), Draft::Kind::file) : -1;
}

}  // namespace

void removeAbandonedDrafts(const fs::path& folder) {
    if (std::ranges::any_of(folder, [](const fs::path& name) { return makerOf(name).has_value(); })) return;
    const std::scoped_lock lock(drafts().mutex);
    if (!drafts().sweptFolders.insert(folder).second) return;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder / ".", ignored)) {
        if (isAbandoned(entry)) fs::remove_all(entry.path(), ignored);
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
    close(descriptor_);  // first, because NFS cannot remove a folder that holds an open file
    fs::remove_all(path_, ignored);
    drafts().paths.erase(path_);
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
