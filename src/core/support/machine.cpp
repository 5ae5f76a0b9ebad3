#include "core/support/machine.hpp"

#include <fmt/format.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <limits>
#include <optional>
#include <thread>

#include "core/support/text.hpp"
#include "whorl/error.hpp"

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

/// The least room left in this process's control group and those above it. File cache gives way, so it is not counted.
double controlGroupRoom() {
    double room = std::numeric_limits<double>::infinity();
    std::ifstream groups("/proc/self/cgroup");
    for (std::string line; std::getline(groups, line);) {
        const std::vector<std::string> fields = split(line, ':');
        if (fields.size() != 3 || (!fields[1].empty() && fields[1] != "memory")) continue;
        const bool unified = fields[1].empty();
        for (fs::path group = fs::path(fields[2]).relative_path();; group = group.parent_path()) {
            const fs::path folder = fs::path("/sys/fs/cgroup") / fields[1] / group;
            if (const std::optional<double> most =
                    numberIn(folder / (unified ? "memory.max" : "memory.limit_in_bytes"))) {
                room = std::min(room,
                                *most - numberIn(folder / "memory.stat", unified ? "anon" : "total_rss").value_or(0));
            }
            if (group.empty()) break;
        }
    }
    return room;
}

}  // namespace

int usableCores() {
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

double memoryBeforeKill() {
    const double physical = static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
    return std::min(1024 * numberIn("/proc/meminfo", "MemAvailable:").value_or(physical / 1024), controlGroupRoom());
}

double availableMemory() {
    double room = memoryBeforeKill();
    rlimit limit{};
    if (getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
        room = std::min(
            room, static_cast<double>(limit.rlim_cur) - 1024 * numberIn("/proc/self/status", "VmSize:").value_or(0));
    }
    return std::max(room, 0.0);
}

void requireMemory(double bytes, std::string_view what, std::string_view advice) {
    constexpr double notWorthAsking = 32e6;
    if (bytes < notWorthAsking) return;
    if (const double available = availableMemory(); bytes > available) {
        throw Error(fmt::format("{} needs {} of memory and {} is available; {}", what, byteSize(bytes),
                                byteSize(available), advice));
    }
}

}  // namespace whorl
