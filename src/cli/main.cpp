// Sets the process up, and turns whatever goes wrong into one line and an exit status.
#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

#include "cli/command.hpp"
#include "whorl/error.hpp"

namespace {

/// Shells are allocated and freed at a great rate. Handing their pages back to the system each time would take
/// a third of a long job.
void keepFreedMemory() {
#ifdef M_TRIM_THRESHOLD
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
    mallopt(M_TOP_PAD, 1 << 20);
#endif
}

}  // namespace

int main(int argc, char** argv) {
    using namespace whorl;
    try {
        keepFreedMemory();
        cli::handleSignals();
        cli::run(argc, argv);
        return 0;
    } catch (const cli::ReaderGone&) {
        return 0;
    } catch (const UsageError& error) {
        cli::say(error.what());
        return 2;
    } catch (const std::bad_alloc&) {
        cli::say("out of memory");
    } catch (const std::system_error& error) {
        const bool noThread = error.code() == std::errc::resource_unavailable_try_again;
        cli::say(noThread ? "cannot start a thread: out of memory or past the limit on processes; try --threads 1"
                          : error.what());
    } catch (const std::exception& error) {
        cli::say(error.what());
    }
    return 1;
}
