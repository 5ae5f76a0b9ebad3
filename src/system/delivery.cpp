#include "system/delivery.hpp"

#include <fmt/format.h>

#include <set>

#include "core/support/progress.hpp"
#include "core/support/text.hpp"
#include "system/files.hpp"

namespace whorl {
namespace {

namespace fs = std::filesystem;

/// With the folders that it leaves empty.
void removeWithin(const fs::path& folder, fs::path name) {
    std::error_code ignored;
    fs::remove(folder / name, ignored);
    for (name = name.parent_path(); !name.empty() && !fs::is_symlink(folder / name); name = name.parent_path())
        fs::remove(folder / name, ignored);
}

}  // namespace

Delivery::Delivery(fs::path folder, std::string batch, std::vector<std::string> claims, Execution execution)
    : folder_(std::move(folder)),
      batch_(std::move(batch)),
      claims_(std::move(claims)),
      execution_(std::move(execution)),
      draft_(folder_ / fs::path(batch_).filename()) {
    requireFree(folder_, batch_, claims_, execution_);
}

void Delivery::commit(const std::string& stamp) {
    std::map<std::string, Ledger::Entry> arrivals;
    for (const std::string& name : filesBelow(draft())) {
        // A job that delivered into the draft has left a ledger of its own.
        if (fs::path(name).filename() == Ledger::fileName) continue;
        arrivals[name] = {hashOfFile(draft() / name), batch_, stamp};
        claims_.push_back(name);
    }

    const FolderLock folderLock(folder_);
    Ledger ledger(folder_);
    ledger.requireFree({{batch_, claims_}}, execution_);  // again, because the work took time
    std::set<std::string> outgoing(claims_.begin(), claims_.end());
    for (const std::string& name : ledger.namesIn(batch_)) {
        if (outgoing.contains(name)) continue;
        if (ledger.owns(name)) {
            outgoing.insert(name);
        } else if (ledger.entries.erase(name) > 0 && fs::exists(folder_ / name)) {
            note(execution_, fmt::format("{} is left from an earlier run, because it has been changed",
                                         inQuotes((folder_ / name).string())));
        }
    }

    const std::unique_lock signalLock = uninterrupted();
    for (const auto& [name, entry] : arrivals) {
        makeFolder((folder_ / "." / name).parent_path());
        ledger.entries.emplace(name, Ledger::Entry{entry.hash, batch_, {}});
    }
    ledger.save();
    for (const auto& [name, entry] : arrivals) moveFile(draft() / name, folder_ / name);
    for (const std::string& name : outgoing) {
        if (!arrivals.contains(name)) removeWithin(folder_, name);
        ledger.forget(name);
    }
    ledger.entries.merge(arrivals);
    ledger.save();
}

}  // namespace whorl
