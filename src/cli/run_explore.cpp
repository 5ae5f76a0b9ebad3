#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

#include <array>
#include <csignal>
#include <thread>

#include "cli/command.hpp"
#include "core/support/progress.hpp"
#include "core/support/text.hpp"
#include "query/answers/exploring.hpp"
#include "query/explorer/explorer.hpp"
#include "query/options/recipe_text.hpp"
#include "whorl/error.hpp"

extern char** environ;  // NOLINT(*-redundant-declaration): macOS has it in no header

namespace whorl::cli {
namespace {

/// The same each time, so that bookmarks last.
constexpr int usualPort = 8177;

#ifdef __APPLE__
constexpr const char* opener = "open";
#else
constexpr const char* opener = "xdg-open";
#endif

/// Options on the command line override the picture's.
Recipe recipeToExplore(const Request& request) {
    if (!request.operand) return request.recipe;
    std::optional<Recipe> recipe = exploring(readRecipe(*request.operand));
    if (!recipe) throw Error(fmt::format("{} is not a picture of one game", inQuotes(*request.operand)));
    for (const auto& [name, value] : request.recipe.options) {
        recipe->options.erase(name);
        if (name == "palette") recipe = without(*recipe, {"colours", "background"});
        if (contains(exclusiveOptions().front(), name)) recipe = without(*recipe, {"cells", "shells", "window"});
    }
    recipe->options.insert(request.recipe.options.begin(), request.recipe.options.end());
    return *recipe;
}

/// The browser gets a process group of its own, so that Ctrl-C stops only whorl.
bool openBrowser(std::string address) {
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_RDWR, 0);
    std::string program = opener;
    const std::array<char*, 3> arguments{program.data(), address.data(), nullptr};
    pid_t process = 0;
    int status = posix_spawnp(&process, opener, &files, &attributes, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    posix_spawnattr_destroy(&attributes);
    return status == 0 && waitpid(process, &status, 0) == process && status == 0;
}

}  // namespace

void runExplore(const Request& request) {
    const int port = request.port.value_or(usualPort);
    const std::string fragment = explorer::fragmentFor(recipeToExplore(request));
#ifdef M_ARENA_MAX
    // Requests come on many threads in turn, and each would keep its own freed memory.
    mallopt(M_ARENA_MAX, 2);
#endif
    explorer::Explorer answerer(request.execution.threads, drawToMemory);
    const explorer::Site site{explorer::pageFile, std::bind_front(&explorer::Explorer::answer, &answerer),
                              [&](int bound) {
                                  const std::string address = fmt::format("http://127.0.0.1:{}/{}", bound, fragment);
                                  print(address + '\n');
                                  note(request.execution, "the explorer is at that address until you press Ctrl-C");
                                  if (request.noOpen) return;
                                  std::thread([address, execution = request.execution] {
                                      if (!openBrowser(address))
                                          note(execution, "could not start a browser; open the address in one");
                                  }).detach();
                              }};
    const decltype(&whorlServe) serve = reinterpret_cast<decltype(&whorlServe)>(loadFromModule("http", "whorlServe"));
    int failure = serve(site, port);
    if (failure == EADDRINUSE && !request.port) {
        note(request.execution, fmt::format("port {} is taken, perhaps by another explorer; using a free one", port));
        failure = serve(site, 0);
    }
    if (failure == EADDRINUSE) throw Error(fmt::format("port {} is taken; give another, or --port 0 for any", port));
    throw Error(fmt::format("cannot listen on port {}: {}", port, std::generic_category().message(failure)));
}

}  // namespace whorl::cli
