#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>

#include "bench.hpp"

namespace bench {
namespace {

Cost measureOnce(const std::function<double()>& job) {
    std::array<int, 2> ends{};
    if (std::fflush(stdout) != 0 || pipe(ends.data()) != 0) throw whorl::Error("cannot make a pipe");
    int status = 0;
    rusage usage{};
    const double whole = secondsFor([&] {
        const pid_t child = fork();
        if (child == 0) {
            const double own = job();
            _exit(write(ends[1], &own, sizeof own) > 0 ? 0 : 1);
        }
        wait4(child, &status, 0, &usage);
    });
    close(ends[1]);
    double own = 0;
    const bool timedItself = read(ends[0], &own, sizeof own) > 0 && own > 0;
    close(ends[0]);
    if (status != 0) throw whorl::Error("a job failed");
#ifdef __APPLE__
    usage.ru_maxrss /= 1024;
#endif
    return {timedItself ? own : whole, static_cast<double>(usage.ru_maxrss) / 1024};
}

}  // namespace

double secondsFor(const std::function<void()>& work) {
    const std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

Cost measure(int runs, const std::function<double()>& job) {
    std::vector<Cost> costs(runs);
    for (Cost& cost : costs) cost = measureOnce(job);
    std::ranges::sort(costs, {}, &Cost::seconds);
    return costs[costs.size() / 2];
}

Cost measureProgram(int runs, const std::vector<std::string>& arguments) {
    std::vector<std::string> words{WHORL_PROGRAM};
    words.insert(words.end(), arguments.begin(), arguments.end());
    words.emplace_back("--quiet");
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
    return measure(runs, [&]() -> double {
        if (std::freopen("/dev/null", "w", stdout) != nullptr) execv(pointers[0], pointers.data());
        _exit(1);
    });
}

}  // namespace bench
