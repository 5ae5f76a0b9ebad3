#include "system/subprocess.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <utility>

#include "core/support/text.hpp"
#include "system/files.hpp"
#include "whorl/error.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS does not declare it

namespace whorl {
namespace {

bool succeeds(pid_t process) {
    int status = -1;
    while (waitpid(process, &status, 0) < 0 && errno == EINTR) {
    }
    return status == 0;
}

}  // namespace

// Unlike a pipe, a socket can be written without a SIGPIPE for the program that uses this library.
Subprocess::Subprocess(std::vector<std::string> arguments, std::filesystem::path log)
    : name_(arguments.front()), log_(std::move(log)) {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) cannot("run", name_);
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    std::vector<char*> pointers;
    for (std::string& argument : arguments) pointers.push_back(argument.data());
    pointers.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log_.c_str(), O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    const int error = posix_spawnp(&process_, name_.c_str(), &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[0]);
    input_ = ends[1];
    if (error == 0) return;
    close(input_);
    if (error == ENOENT) throw Error(fmt::format("this format needs {}, which is not on the PATH; install it", name_));
    cannot("run", name_, {error, std::generic_category()});
}

Subprocess::~Subprocess() {
    close(input_);
    if (process_ == 0) return;
    kill(process_, SIGKILL);
    succeeds(process_);
}

void Subprocess::write(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t sent = send(input_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (sent >= 0) {
            bytes.remove_prefix(sent);
        } else if (errno != EINTR) {
            finish();
            throw Error(fmt::format("{} failed: it stopped reading", name_));
        }
    }
}

void Subprocess::finish() {
    shutdown(input_, SHUT_WR);
    if (succeeds(std::exchange(process_, 0))) return;
    const std::string reason = split(trimmed(readTextFile(log_)), '\n').back();
    throw Error(fmt::format("{} failed{}", name_, reason.empty() ? "" : fmt::format(": {}", inQuotes(reason))));
}

}  // namespace whorl
