#include "system/host.hpp"

#include <pthread.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <limits>
#include <optional>
#include <thread>

#include "core/support/text.hpp"

namespace whorl {
namespace {

namespace fs = std::filesystem;

/// The number after a key in one of Linux's status files, or the first number if the key is empty.
std::optional<double> numberIn(const fs::path& file, std::string_view key = {}) {
    std::ifstream in(file);
    for (std::string word; !key.empty() && in >> word && word != key;) {
    }
    double number = 0;
    return in >> number ? std::optional(number) : std::nullopt;
}

/// The least that `measure` finds in this process's control group for a controller, and in those above it.
double leastInControlGroups(const std::string& controller, const fs::path& root,
                            const std::function<std::optional<double>(const fs::path& folder, bool unified)>& measure) {
    double least = std::numeric_limits<double>::infinity();
    std::ifstream groups(root / "proc/self/cgroup");
    for (std::string line; std::getline(groups, line);) {
        const std::vector<std::string> fields = split(line, ':');
        if (fields.size() < 3 || (!fields[1].empty() && !contains(split(fields[1], ','), controller))) continue;
        const fs::path own = line.substr(fields[0].size() + fields[1].size() + 2);  // it may have colons too
        for (fs::path group = own.relative_path();; group = group.parent_path()) {
            least =
                std::min(least, measure(root / "sys/fs/cgroup" / fields[1] / group, fields[1].empty()).value_or(least));
            if (group.empty()) break;
        }
    }
    return least;
}

/// File cache gives way, so it is not counted.
std::optional<double> memoryRoomIn(const fs::path& folder, bool unified) {
    const std::optional<double> most = numberIn(folder / (unified ? "memory.max" : "memory.limit_in_bytes"));
    if (!most) return std::nullopt;
    return *most - numberIn(folder / "memory.stat", unified ? "anon" : "total_rss").value_or(0);
}

std::optional<double> coreQuotaIn(const fs::path& folder, bool unified) {
    double quota = 0;
    double period = 0;
    std::ifstream(folder / (unified ? "cpu.max" : "cpu.cfs_quota_us")) >> quota >> period;
    if (!unified) period = numberIn(folder / "cpu.cfs_period_us").value_or(0);
    return quota > 0 && period > 0 ? std::optional(quota / period) : std::nullopt;
}

int allowedCores() {
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

}  // namespace

double coreQuota(const fs::path& root) { return leastInControlGroups("cpu", root, coreQuotaIn); }

int threadsFor(int wanted) {
    if (wanted > 0) return wanted;
    static const double quota = std::ceil(coreQuota());
    return static_cast<int>(std::min<double>(allowedCores(), quota));
}

// Left alone, Linux may have two threads take turns on one core for 10 ms, which is as long as many jobs last. So the
// new one starts on another core.
std::function<void()> startThread(std::function<void()> task) {
    const std::shared_ptr<std::thread> thread = std::make_shared<std::thread>(std::move(task));
#ifdef __linux__
    if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        cpu_set_t others = allowed;
        CPU_CLR(sched_getcpu(), &others);
        pthread_setaffinity_np(thread->native_handle(), sizeof others, &others);
        pthread_setaffinity_np(thread->native_handle(), sizeof allowed, &allowed);
    }
#endif
    return [thread] { thread->join(); };
}

double memoryBeforeKill() {
    const double physical = static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
    return std::min(1024 * numberIn("/proc/meminfo", "MemAvailable:").value_or(physical / 1024),
                    leastInControlGroups("memory", "/", memoryRoomIn));
}

double memoryInUse() { return 1024 * numberIn("/proc/self/status", "VmRSS:").value_or(0); }

double availableMemory() {
    double room = memoryBeforeKill();
    rlimit limit{};
    if (getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
        room = std::min(
            room, static_cast<double>(limit.rlim_cur) - 1024 * numberIn("/proc/self/status", "VmSize:").value_or(0));
    }
    return std::max(room, 0.0);
}

}  // namespace whorl
