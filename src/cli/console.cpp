#include "cli/console.hpp"

#include <fmt/format.h>
#include <pthread.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <mutex>
#include <string>
#include <system_error>
#include <thread>

#include "system/output.hpp"
#include "whorl/error.hpp"

namespace whorl::cli {
namespace {

using Clock = std::chrono::steady_clock;

struct ProgressLine {
    std::recursive_mutex mutex;
    std::string stage;
    Clock::time_point began;
    Clock::time_point due = Clock::now() + std::chrono::milliseconds(500);
    bool shown = false;
};

ProgressLine& progressLine() {
    static ProgressLine line;
    return line;
}

void toStandardError(const std::string& text) { static_cast<void>(std::fputs(text.c_str(), stderr)); }

std::string timeLeft(double seconds) {
    if (seconds < 100) return fmt::format("{:.0f} s", seconds);
    return seconds < 6000 ? fmt::format("{:.0f} min", seconds / 60) : fmt::format("{:.1f} h", seconds / 3600);
}

}  // namespace

void print(std::string_view text) {
    clearProgress();
    if (std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0) return;
    if (errno == EPIPE) throw ReaderGone();
    throw Error(fmt::format("cannot write to standard output: {}", std::generic_category().message(errno)));
}

void say(std::string_view message) {
    const std::scoped_lock lock(progressLine().mutex);
    clearProgress();
    toStandardError(fmt::format("whorl: {}\n", message));
}

void showProgress(std::string_view stage, double share) {
    ProgressLine& line = progressLine();
    const std::scoped_lock lock(line.mutex);
    const Clock::time_point now = Clock::now();
    if (stage != line.stage || share == 0) {
        line.stage = stage;
        line.began = now;
    }
    if (now < line.due) return;
    line.due = now + std::chrono::milliseconds(200);
    line.shown = true;
    constexpr int width = 30;
    const std::string bar(std::clamp(static_cast<int>(share * width), 0, width), '#');
    const double spent = std::chrono::duration<double>(now - line.began).count();
    const std::string left = share > 0 ? fmt::format(", {} left", timeLeft(spent * (1 - share) / share)) : "";
    toStandardError(fmt::format("\r{} [{:<{}}] {:.0f}%{}\x1b[K", stage, bar, width, 100 * share, left));
}

void clearProgress() {
    ProgressLine& line = progressLine();
    const std::scoped_lock lock(line.mutex);
    if (line.shown) toStandardError("\r\x1b[K");
    line.shown = false;
}

// A thread waits for the signals, because a handler may not take locks or remove folders.
void handleSignals() {
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) {  // under nohup it stays ignored
        static_cast<void>(std::signal(SIGHUP, SIG_DFL));
        sigaddset(&signals, SIGHUP);
    }
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    std::thread([signals] {
        int received = 0;
        sigwait(&signals, &received);
        abandonOutputs();
        say(received == SIGINT ? "interrupted; no unfinished output is left"
                               : "terminated; no unfinished output is left");
        static_cast<void>(std::signal(received, SIG_DFL));
        pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
        static_cast<void>(std::raise(received));
    }).detach();
}

}  // namespace whorl::cli
