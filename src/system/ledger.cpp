#include "system/ledger.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <isa-l/crc64.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <set>

#include "core/support/text.hpp"
#include "system/files.hpp"
#include "system/output.hpp"
#include "text/escape.hpp"

namespace whorl {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view heading =
    "# The files that whorl wrote here. It replaces them only while they are unchanged.";

/// It has to notice edits, not forgeries.
class Hash {
public:
    void add(std::string_view bytes) {
        sum_ = crc64_ecma_refl(sum_, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
        size_ += bytes.size();
    }
    [[nodiscard]] std::string text() const { return fmt::format("{:016x}-{}", sum_, size_); }

private:
    std::uint64_t sum_ = 0;
    std::uint64_t size_ = 0;
};

}  // namespace

std::string hashOfText(std::string_view text) {
    Hash hash;
    hash.add(text);
    return hash.text();
}

std::string hashOfFile(const fs::path& path) {
    if (std::error_code ignored; !fs::is_regular_file(path, ignored)) return {};
    Hash hash;
    readBlocks(path, [&](std::string_view block) {
        hash.add(block);
        return true;
    });
    return hash.text();
}

Ledger::Ledger(fs::path folder) : folder_(std::move(folder)) {
    std::ifstream in(folder_ / fileName);
    for (std::string line; std::getline(in, line);) {
        const std::vector<std::string> fields = words(line);
        if (fields.size() != 3 && fields.size() != 4) continue;
        const std::string name = percentDecoded(fields[0]);
        if (liesWithin(name))
            entries.emplace(name, Entry{fields[1], percentDecoded(fields[2]), fields.size() == 4 ? fields[3] : ""});
    }
}

void Ledger::save() const {
    std::string text = fmt::format("{}\n", heading);
    for (const auto& [name, entry] : entries) {
        text += trimmed(fmt::format("{} {} {} {}", percentEncoded(name, "/"), entry.hash,
                                    percentEncoded(entry.batch, "/"), entry.stamp));
        text += '\n';
    }
    writeFile(folder_ / fileName, text);
}

bool Ledger::owns(const std::string& name) const {
    if (!entries.contains(name)) return false;
    const std::string hash = hashOfFile(folder_ / name);
    for (auto [entry, last] = entries.equal_range(name); entry != last; ++entry) {
        if (entry->second.hash == hash) return true;
    }
    return false;
}

std::vector<std::string> Ledger::namesIn(const std::string& batch) const {
    std::vector<std::string> names;
    for (const auto& [name, entry] : entries) {
        if (entry.batch == batch) names.push_back(name);
    }
    return names;
}

std::string Ledger::stampOf(const std::string& batch) const {
    std::set<std::string> stamps;
    for (const auto& [name, entry] : entries) {
        if (entry.batch == batch) stamps.insert(entries.count(name) == 1 ? entry.stamp : "");
    }
    return stamps.size() == 1 ? *stamps.begin() : "";
}

bool Ledger::isCurrent(const std::string& batch, const std::string& stamp) const {
    return stampOf(batch) == stamp &&
           std::ranges::all_of(namesIn(batch), [&](const std::string& name) { return owns(name); });
}

void Ledger::forget(const std::string& name) {
    const auto found = entries.find(name);
    if (found == entries.end()) return;
    const Entry gone = found->second;
    entries.erase(name);
    if (gone.stamp.empty()) return;
    for (auto& [other, entry] : entries) {
        if (entry.batch == gone.batch) entry.stamp.clear();
    }
}

std::optional<std::string_view> Ledger::objection(const std::string& name, const std::string& batch) const {
    const auto [first, last] = entries.equal_range(name);
    if (first == last) return "whorl has no record of writing it";
    if (!owns(name)) return "changed since whorl wrote it";
    if (std::prev(last)->second.batch != batch) return "part of what another whorl command wrote";
    return std::nullopt;
}

void Ledger::requireFree(const std::map<std::string, std::vector<std::string>>& claims,
                         const Execution& execution) const {
    constexpr std::size_t mostListed = 5;
    std::vector<std::string> obstacles;
    for (const auto& [batch, names] : claims) {
        for (const std::string& name : std::set(names.begin(), names.end())) {
            const fs::path path = folder_ / name;
            if (std::error_code ignored; !fs::exists(fs::symlink_status(path, ignored))) continue;
            requireWritable(path);
            if (const std::optional<std::string_view> why = execution.force ? std::nullopt : objection(name, batch))
                obstacles.push_back(fmt::format("{} ({})", inQuotes(path.string()), *why));
        }
    }
    const std::size_t count = obstacles.size();
    if (count == 0) return;
    obstacles.resize(std::min(count, mostListed));
    throw InTheWay(fmt::format("{}{} {} in the way; move {}", joined(obstacles, ", "),
                               count > mostListed ? fmt::format(" and {} more", count - mostListed) : "",
                               count == 1 ? "is" : "are", count == 1 ? "it" : "them"));
}

void requireFree(const fs::path& folder, const std::string& batch, const std::vector<std::string>& names,
                 const Execution& execution) {
    if (names.empty()) return;
    const FolderLock lock(folder);
    Ledger(folder).requireFree({{batch, names}}, execution);
}

// Where a file system has no such locks, a race can only make whorl forget a file, and so refuse to replace it.
FolderLock::FolderLock(const fs::path& folder) : descriptor_(open((folder / ".").c_str(), O_RDONLY | O_CLOEXEC)) {
    flock(descriptor_, LOCK_EX);
}

FolderLock::~FolderLock() {
    flock(descriptor_, LOCK_UN);  // closing is not enough if a forked child has the descriptor too
    close(descriptor_);
}

}  // namespace whorl
