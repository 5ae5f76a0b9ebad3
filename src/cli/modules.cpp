// The parts of the program that are loaded only when they are needed.
#include "cli/command.hpp"

#include <dlfcn.h>
#include <fmt/format.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include <array>
#include <climits>
#include <filesystem>

#include "print/canvas/pango.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

std::filesystem::path programFile() {
#ifdef __APPLE__
    std::array<char, PATH_MAX> path{};
    std::uint32_t size = path.size();
    _NSGetExecutablePath(path.data(), &size);
    return std::filesystem::canonical(path.data());
#else
    return std::filesystem::read_symlink("/proc/self/exe");
#endif
}

const pango::Module& textModule() {
    static const void* const module = cli::loadFromModule("text", "whorlText");
    return *static_cast<const pango::Module*>(module);
}

}  // namespace

// A module lies beside the program where that was built, and among the libraries where it is installed.
void* cli::loadFromModule(std::string_view name, const char* symbol) {
    const std::filesystem::path folder = programFile().parent_path();
    const std::string file = fmt::format("whorl-{}.so", name);
    const std::filesystem::path path = exists(folder / file) ? folder / file : folder / WHORL_MODULE_FOLDER / file;
    void* const module = dlopen(path.c_str(), RTLD_LAZY);
    void* const address = module != nullptr ? dlsym(module, symbol) : nullptr;
    if (address == nullptr) throw Error(fmt::format("cannot load {}, which is part of whorl: {}", file, dlerror()));
    return address;
}

pango::Measure pango::measure(const Passage& passage) { return textModule().measure(passage); }

void pango::show(_cairo* context, const Passage& passage, double leading, double shareBefore, bool asOutlines) {
    textModule().show(context, passage, leading, shareBefore, asOutlines);
}

}  // namespace whorl
