// A heading, and then entries that are only ever appended, under a lock on the file:
//
//   heading  "whorl checkpoints\n", the format version, and the checksum of the game's bytes
//   entry    Entry, its key, and its deflated body
//
// Numbers are 64-bit and little-endian. Checksums start from the game's, so that an entry is of no use in another file.
#include <fcntl.h>
#include <fmt/format.h>
#include <isa-l/crc64.h>
#include <unistd.h>
#include <zlib.h>

#include <chrono>
#include <cstring>
#include <map>
#include <mutex>

#include "core/support/progress.hpp"
#include "core/support/text.hpp"
#include "system/files.hpp"
#include "whorl/archive.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

constexpr std::string_view signature = "whorl checkpoints\n";
constexpr std::uint64_t formatVersion = 1;
constexpr std::uint64_t entryMark = 0x7972746E65FE01A5;
constexpr std::uint64_t longestKey = 4096;

struct Entry {
    std::uint64_t mark = entryMark;
    std::uint64_t keyBytes = 0;
    std::uint64_t storedBytes = 0;
    std::uint64_t bodyBytes = 0;
    std::uint64_t bodyChecksum = 0;
    std::uint64_t checksum = 0;  // of the numbers above and the key
};

template <typename Plain>
std::string rawBytes(const Plain& value) {
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

std::uint64_t checksumOf(std::string_view bytes, std::uint64_t seed) {
    return crc64_ecma_refl(seed, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
}

class CheckpointFile final : public Archive {
public:
    explicit CheckpointFile(std::filesystem::path path) : path_(std::move(path)) {}
    CheckpointFile(const CheckpointFile&) = delete;
    CheckpointFile& operator=(const CheckpointFile&) = delete;

    ~CheckpointFile() override {
        if (file_ < 0) return;
        if (unsynced_) fsync(file_);
        const std::scoped_lock lock(Lock::mutex);
        close(file_);
    }

    std::vector<std::string> open(const std::string& game) override {
        if (file_ >= 0) throw UsageError(fmt::format("{} already serves another simulation", inQuotes(path_.string())));
        file_ = ::open(path_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
        if (file_ < 0) cannot("write", path_);
        if (!std::filesystem::is_regular_file(path_)) refuse("is not a plain file");
        const Lock lock(*this);
        game_ = checksumOf(game, 0);
        const std::string versioned = std::string(signature) + rawBytes(formatVersion);
        const std::string heading = versioned + rawBytes(game_);
        const std::string found = bytesAt(0, heading.size());
        if (!heading.starts_with(found)) {
            refuse(!found.starts_with(signature)   ? "is not a checkpoint file of whorl"
                   : !found.starts_with(versioned) ? "has a format that needs a later whorl, or is damaged"
                                                   : "holds the checkpoints of another game, or is damaged");
        }
        if (found != heading) append(heading);
        end_ = heading.size();
        scan();
        std::vector<std::string> keys;
        for (const auto& [key, place] : entries_) keys.push_back(key);
        return keys;
    }

    std::optional<std::string> read(const std::string& key) override {
        const auto& [entry, offset] = entries_.at(key);
        const std::string stored = bytesAt(offset, entry.storedBytes);
        if (checksumOf(stored, game_) != entry.bodyChecksum) return std::nullopt;
        requireMemory(static_cast<double>(entry.bodyBytes), "a checkpoint", "free some");
        std::string body(entry.bodyBytes, '\0');
        uLongf size = body.size();
        const int status = uncompress(reinterpret_cast<Bytef*>(body.data()), &size,
                                      reinterpret_cast<const Bytef*>(stored.data()), stored.size());
        return status == Z_OK && size == body.size() ? std::optional(std::move(body)) : std::nullopt;
    }

    void write(const std::string& key, const std::string& body) override {
        uLongf size = compressBound(body.size());
        std::string stored(size, '\0');
        if (compress2(reinterpret_cast<Bytef*>(stored.data()), &size, reinterpret_cast<const Bytef*>(body.data()),
                      body.size(), Z_BEST_SPEED) != Z_OK)
            throw std::bad_alloc();
        stored.resize(size);
        Entry entry{entryMark, key.size(), stored.size(), body.size(), checksumOf(stored, game_)};
        entry.checksum = headChecksum(entry, key);
        const Lock lock(*this);
        scan();
        append(rawBytes(entry) + key + stored);
        scan();
    }

private:
    /// A record lock belongs to one process, so unlike flock() it is not shared with a forked child. But it does not
    /// keep threads apart, and closing any descriptor of the file ends it, so both wait for the mutex.
    class Lock {
    public:
        explicit Lock(const CheckpointFile& owner) : file_(owner.file_) {
            while (set(F_WRLCK) != 0) {
                if (errno != EINTR) cannot("lock", owner.path_);
            }
        }
        Lock(const Lock&) = delete;
        Lock& operator=(const Lock&) = delete;
        ~Lock() { set(F_UNLCK); }

        static inline std::mutex mutex;

    private:
        int set(short type) const {  // NOLINT(modernize-use-nodiscard)
            struct flock wholeFile {};
            wholeFile.l_type = type;
            wholeFile.l_whence = SEEK_SET;
            return fcntl(file_, F_SETLKW, &wholeFile);
        }

        std::scoped_lock<std::mutex> threads_{mutex};
        int file_;
    };

    [[noreturn]] void refuse(std::string_view why) const {
        throw Error(fmt::format("{} {}; it was left alone, so choose another file", inQuotes(path_.string()), why));
    }

    [[nodiscard]] std::uint64_t headChecksum(Entry entry, const std::string& key) const {
        entry.checksum = 0;
        return checksumOf(rawBytes(entry) + key, game_);
    }

    /// Fewer at the end of the file.
    [[nodiscard]] std::string bytesAt(std::uint64_t offset, std::uint64_t count) const {
        std::string bytes(count, '\0');
        std::size_t done = 0;
        for (ssize_t more = 1; more > 0 && done < count; done += more) {
            more = pread(file_, bytes.data() + done, count - done, static_cast<off_t>(offset + done));
            if (more < 0) cannot("read", path_);
        }
        bytes.resize(done);
        return bytes;
    }

    /// Takes in the entries that were added since the last time, by any process. It steps over damage, and leaves the
    /// end before an entry that was cut short.
    void scan() {
        constexpr std::uint64_t window = 1 << 16;
        const std::uint64_t size = lseek(file_, 0, SEEK_END);
        for (std::uint64_t at = end_; at + sizeof(Entry) <= size;) {
            Entry entry;
            bytesAt(at, sizeof entry).copy(reinterpret_cast<char*>(&entry), sizeof entry);
            const std::string key = bytesAt(at + sizeof entry, std::min(entry.keyBytes, longestKey));
            if (entry.checksum != headChecksum(entry, key)) {
                at += 1 + std::min(bytesAt(at + 1, window + sizeof entryMark).find(rawBytes(entryMark)),
                                   std::size_t{window});
                continue;
            }
            const std::uint64_t body = at + sizeof entry + key.size();
            if (entry.storedBytes > size - body) return;
            entries_[key] = {entry, body};
            end_ = at = body + entry.storedBytes;
        }
    }

    void append(std::string_view bytes) {
        if (ftruncate(file_, static_cast<off_t>(end_)) != 0) cannot("write", path_);
        for (std::size_t done = 0; done < bytes.size();) {
            const ssize_t more =
                pwrite(file_, bytes.data() + done, bytes.size() - done, static_cast<off_t>(end_ + done));
            if (more < 0) cannot("write", path_);
            done += more;
        }
        // Only a crash of the machine loses what is not synced, so it is enough to do that now and then.
        const std::chrono::steady_clock::time_point now = std::chrono::steady_clock::now();
        unsynced_ = now < nextSync_;
        if (unsynced_) return;
        if (fsync(file_) != 0) cannot("write", path_);
        nextSync_ = now + std::chrono::seconds(5);
    }

    std::filesystem::path path_;
    int file_ = -1;
    std::uint64_t game_ = 0;
    std::uint64_t end_ = 0;                                           // of the last sound entry
    std::map<std::string, std::pair<Entry, std::uint64_t>> entries_;  // with the offsets of their bodies
    std::chrono::steady_clock::time_point nextSync_;
    bool unsynced_ = false;
};

}  // namespace

std::shared_ptr<Archive> checkpointFile(const std::filesystem::path& path) {
    return std::make_shared<CheckpointFile>(path);
}

}  // namespace whorl
